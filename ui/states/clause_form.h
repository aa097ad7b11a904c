#pragma once

#include "states/plain_conditions.h"
#include "ui/states/state_editor.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace chaselab::internal::ui {

class ClauseRow;
class ConditionEdit;

/// Edits the condition or the action of the selected part of the graph, both as plain choices and as text.
class ClauseForm : public QWidget {
    Q_OBJECT

public:
    ClauseForm(StateEditor& editor, Code code);

private:
    bool isAction() const { return code_ == Code::Statements; }
    void addRow();
    void addClause();
    void follow();
    void editClauses(const std::function<void(std::vector<Clause>&)>& change);
    /// Or says why it cannot, and leaves the last good text running.
    void commit(const std::string& text);
    void showMistake(const QString& cause);

    StateEditor& editor_;
    Code code_;
    QLabel* title_;
    QBoxLayout* rowColumn_;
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
