#pragma once

#include "ui/rules/code_edit.h"

namespace chaselab::internal::ui {

/// One line that is true or false, such as a state's `when`. It checks itself as it is typed: see mistake().
/// Enter emits editingFinished() too.
class ConditionEdit : public CodeEdit {
    Q_OBJECT

public:
    explicit ConditionEdit(QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {sizeHint().width() / 3, sizeHint().height()}; }

protected:
    bool takeKey(const QKeyEvent& key) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void check();
};

} // namespace chaselab::internal::ui
