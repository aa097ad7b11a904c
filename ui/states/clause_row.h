#pragma once

#include "states/plain_conditions.h"
#include "ui/common/typed_box.h"

#include <chaselab/scenario.h>

class QComboBox;
class QToolButton;

namespace chaselab::internal::ui {

/// The plain choices for one clause of a condition.
class ClauseRow : public QWidget {
    Q_OBJECT

public:
    explicit ClauseRow(bool isFirst);

    /// Emits nothing.
    void showClause(const Clause& clause, std::span<const EnemyState> states, bool isOnlyOne);

signals:
    void edited(const chaselab::internal::Clause& clause);
    void removed();
    void typingWanted();

private:
    void choose(int index);
    void report();

    Clause clause_;
    QComboBox* joint_;
    QComboBox* choice_;
    DecimalBox* number_;
    QComboBox* state_;
    QToolButton* remove_;
};

} // namespace chaselab::internal::ui
