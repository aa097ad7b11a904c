#pragma once

#include "states/plain_conditions.h"
#include "ui/states/state_editor.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace chaselab::internal::ui {

class ClauseRow;
class ConditionEdit;

/// Edits the selected transition: where it leads, and its condition, both as plain choices and as text.
class TransitionForm : public QWidget {
    Q_OBJECT

public:
    explicit TransitionForm(StateEditor& editor);

private:
    void follow();
    void editClauses(const std::function<void(std::vector<Clause>&)>& change);
    /// Or says why it cannot, and leaves the last good condition running.
    void commit(const std::string& text);
    void showMistake(const QString& cause);

    StateEditor& editor_;
    QLabel* origin_;
    QComboBox* destination_;
    std::vector<ClauseRow*> rows_;
    QToolButton* more_;
    ConditionEdit* text_;
    QLabel* mistake_;
    QTimer typing_;
    /// What the text box was last filled from. While these stay the same, it keeps what is being typed.
    GraphPart shownPart_;
    std::optional<std::string> shownText_;
};

} // namespace chaselab::internal::ui
