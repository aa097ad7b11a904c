#pragma once

#include "editing/rule_edits.h"
#include "ui/rules/rule_status.h"

#include <QTimer>

class QComboBox;
class QHBoxLayout;

namespace chaselab::internal::ui {

class Playback;
class RuleText;
class ScenarioDocument;
class StateEditor;

/// Edits the rule of the current group, or of its selected state. Each keystroke goes to the document, as the
/// rule or as its draft, and a stretch of typing is one step there. Typing in a built-in makes a copy.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    RuleEditor(StateEditor& states, Playback& playback, QWidget* parent = nullptr);

    /// Asks to be seen, and takes the focus.
    void open();
    /// Means something only while the scenario has a group.
    RuleSlot slot() const;
    /// Goes at the end of the heading.
    void addButton(QWidget* button);

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance('0') * 56, 400}; }

signals:
    void opened();
    /// Another rule is on show, or the scenario has changed.
    void followed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addRestartButton();
    void follow();
    void showHeading();
    void takeTyping();
    bool isAtBareReturn() const;
    void handIn(bool isUnfinished);
    void showMistake();
    void showValues();
    void showStatus();
    RuleStatus::Message mistakeMessage();
    RuleStatus::Message restingMessage();

    const StateEditor& selector_;
    ScenarioDocument& document_;
    Playback& playback_;
    QHBoxLayout* heading_;
    QLabel* title_;
    QComboBox* states_;
    RuleText* text_;
    RuleStatus* status_;
    QTimer pause_; ///< A mistake is shown only once the typing pauses.
    std::string id_;
    std::string source_; ///< The document's text for what is on show.
    QString handedIn_;   ///< What is on show, as of the last keystroke.
    /// The scenario before this stretch of typing. Each valid text is applied to it, so that a half-typed
    /// name or range costs no slider its value.
    std::shared_ptr<const Scenario> beforeTyping_;
    bool isUnfinished_ =
        false; ///< The text is valid, but is held as a draft while the cursor is at a bare `return`.
    bool isRefused_ = false;  ///< As when the scenario has all the rules that it can hold.
    bool isChanging_ = false; ///< The editor itself is changing the document or the text.
};

} // namespace chaselab::internal::ui
