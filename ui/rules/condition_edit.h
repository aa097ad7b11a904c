#pragma once

#include "params/param_spec.h"
#include "ui/rules/code_edit.h"

#include <functional>

namespace chaselab::internal::ui {

/// One line that is true or false, such as a state's `when`. It checks itself as it is typed: see mistake().
/// Enter emits editingFinished() too. For Code::Statements it is a few lines, and Enter starts another.
class ConditionEdit : public CodeEdit {
    Q_OBJECT

public:
    explicit ConditionEdit(Code code = Code::Condition);

    /// Throws a lang::RuleError for a mistake. At first it knows no scenario.
    std::function<void(const std::string&)> checker;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {sizeHint().width() / 3, sizeHint().height()}; }

protected:
    bool takeKey(const QKeyEvent& key) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void check();

    bool isOneLine_;
};

} // namespace chaselab::internal::ui
