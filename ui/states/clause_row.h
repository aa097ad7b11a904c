#pragma once

#include "states/plain_conditions.h"
#include "ui/common/typed_box.h"
#include "ui/states/state_editor.h"

class QComboBox;
class QToolButton;

namespace chaselab::internal::ui {

/// The plain choices for one clause of a condition, or one statement of an action.
class ClauseRow : public QWidget {
    Q_OBJECT

public:
    ClauseRow(const StateEditor& editor, Code code, bool isFirst);

    /// Emits nothing.
    void showClause(const Clause& clause, bool isRemovable);

signals:
    void edited(const chaselab::internal::Clause& clause);
    void removed();
    void typingWanted();

private:
    void choose(int index);
    void report();
    std::vector<std::string> namesOf(const PlainChoice& choice) const;

    const StateEditor& editor_;
    Code code_;
    Clause clause_;
    QComboBox* joint_;
    QComboBox* choice_;
    DecimalBox* number_;
    QComboBox* name_;
    QToolButton* remove_;
};

} // namespace chaselab::internal::ui
