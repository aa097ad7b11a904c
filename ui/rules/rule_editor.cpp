#include "ui/rules/rule_editor.h"

#include "lang/rerolled_waits.h"
#include "scenario/validate.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"
#include "ui/rules/line_notes.h"
#include "ui/states/state_editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolButton>

namespace chaselab::internal::ui {

RuleEditor::RuleEditor(StateEditor& states, Playback& playback, QWidget* parent)
    : QWidget(parent), selector_(states), document_(states.document), playback_(playback),
      heading_(new QHBoxLayout), title_(headingLabel()), states_(new QComboBox), text_(new RuleText),
      status_(new RuleStatus) {
    title_->setObjectName("ruleTitle");
    title_->setWordWrap(false);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    states_->setObjectName("ruleState");
    states_->setAccessibleName(tr("The state whose rule is shown"));
    states_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tameInput(states_);
    heading_->setContentsMargins(10, 2, 4, 2);
    heading_->setSpacing(2);
    heading_->addWidget(title_, 1);
    heading_->addWidget(states_, 1);
    addRestartButton();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading_);
    column->addWidget(text_, 1);
    column->addWidget(status_);
    setFocusProxy(text_);

    pause_.setSingleShot(true);
    pause_.setInterval(450);
    connect(&pause_, &QTimer::timeout, this,
            [this] { text_->isCompleting() ? pause_.start() : showMistake(); });
    connect(text_, &QTextEdit::textChanged, this, &RuleEditor::takeTyping);
    connect(text_, &CodeEdit::hintChanged, this, &RuleEditor::showStatus);
    connect(text_, &CodeEdit::editingFinished, this, [this] {
        if (isUnfinished_ && !isChanging_) {
            handIn(false);
        }
        beforeTyping_.reset();
    });
    connect(text_, &QTextEdit::cursorPositionChanged, this, [this] {
        if (isUnfinished_ && !isChanging_ && !isAtBareReturn()) {
            handIn(false);
        }
    });
    connect(states_, &QComboBox::activated, this,
            [&states](int state) { states.select({static_cast<std::size_t>(state)}); });
    connect(&document_, &ScenarioDocument::replaced, this, [this] { id_.clear(); });
    connect(&states, &StateEditor::changed, this, &RuleEditor::follow);
    connect(&playback, &Playback::figuresChanged, this, &RuleEditor::showValues);
    follow();
}

void RuleEditor::open() {
    emit opened();
    text_->setFocus();
}

RuleSlot RuleEditor::slot() const {
    return {document_.currentGroup(), selector_.stateIndex()};
}

void RuleEditor::addButton(QWidget* button) {
    heading_->addWidget(button);
}

/// The window's own key for this is a letter, which would be typed.
void RuleEditor::addRestartButton() {
    auto* restart = new QAction(standardIcon(Icon::Restart), tr("Restart and play (Ctrl+Enter)"), this);
    restart->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(restart, &QAction::triggered, this, [this] {
        playback_.restart();
        playback_.setPlaying(true);
    });
    auto* button = new QToolButton;
    button->setDefaultAction(restart);
    button->setAccessibleName(restart->iconText());
    button->setAutoRaise(true);
    addButton(button);
}

void RuleEditor::showEvent(QShowEvent* /*event*/) {
    showValues();
}

void RuleEditor::follow() {
    const Scenario& scenario = document_.scenario();
    setEnabled(!scenario.groups.empty());
    const std::string id = scenario.groups.empty() ? "" : ruleIdAt(scenario, slot());
    const std::string source = id.empty() ? "" : editableText(scenario, id);
    text_->setVariables(id.empty() ? Variables() : scenario.groups[slot().group].body.vars);
    const bool isAnother = std::exchange(id_, id) != id;
    const bool differs = std::exchange(source_, source) != source;
    if (!isChanging_) {
        beforeTyping_.reset();
        if (isAnother || differs) {
            const QScopedValueRollback guard(isChanging_, true);
            if (isAnother) {
                text_->clear();
            }
            text_->setCode(toQt(source));
            handedIn_ = text_->toPlainText();
            isRefused_ = false;
            isUnfinished_ = false;
            showMistake();
        }
    }
    showHeading();
    showValues();
    emit followed();
}

void RuleEditor::showHeading() {
    const Scenario& scenario = document_.scenario();
    states_->clear();
    if (!id_.empty()) {
        for (const EnemyState& state : scenario.groups[slot().group].states) {
            states_->addItem(tr("%1: %2").arg(toQt(state.name), toQt(state.behaviour)));
        }
        states_->setCurrentIndex(static_cast<int>(slot().state));
    }
    states_->setVisible(states_->count() > 0);
    title_->setVisible(states_->count() == 0);
    title_->setText(id_.empty() || scenario.rules.contains(id_) ? toQt(id_)
                                                                : tr("%1 (built in)").arg(toQt(id_)));
}

void RuleEditor::takeTyping() {
    if (!isChanging_ && !id_.empty() && text_->toPlainText() != handedIn_) {
        handIn(isAtBareReturn());
    }
}

/// It is valid, and stops the chaser, but every line that returns something passes through it.
bool RuleEditor::isAtBareReturn() const {
    static const QRegularExpression bare(R"(^[^#]*\breturn\s*(#|$))");
    return bare.match(text_->textCursor().block().text()).hasMatch();
}

void RuleEditor::handIn(bool isUnfinished) {
    const QScopedValueRollback guard(isChanging_, true);
    isUnfinished_ = isUnfinished;
    handedIn_ = text_->toPlainText();
    const std::string text = handedIn_.toStdString();
    if (beforeTyping_) {
        document_.resumeGesture();
    } else {
        beforeTyping_ = document_.snapshot();
        document_.beginGesture();
    }
    isRefused_ = !document_.edit(tr("Edit Rule"), [&, place = slot()](Scenario& scenario) {
        if (!isUnfinished && !mistakeIn(document_.scenario(), id_, text)) {
            scenario = *beforeTyping_;
        }
        if (!scenario.rules.contains(ruleIdAt(scenario, place))) {
            copyRuleAt(scenario, place);
        }
        if (isUnfinished) {
            scenario.drafts[ruleIdAt(scenario, place)] = text;
        } else {
            rewriteRuleAt(scenario, place, text);
        }
    });
    document_.endGesture();
    text_->setMistake(std::nullopt);
    pause_.start();
    showStatus();
}

void RuleEditor::showMistake() {
    pause_.stop();
    text_->setMistake(id_.empty() ? std::nullopt
                                  : mistakeIn(document_.scenario(), id_, handedIn_.toStdString()));
    showStatus();
}

void RuleEditor::showValues() {
    if (!isVisible()) {
        return;
    }
    const Frame& frame = playback_.frame();
    std::optional<LineNotes> notes;
    if (frame.selected && !id_.empty()) {
        notes.emplace();
        // The frame has the rule that ran, which is an older one in the past or while the text is broken.
        const RuleTrace& trace = frame.selected->rule;
        if (trace.behaviour == id_ && frame.selected->id.group == slot().group) {
            const RuleSlot place{slot().group, frame.stay ? frame.stay->state : 0};
            notes = lineNotes(trace, *findBehaviour(*frame.scenario, id_), paramsAt(*frame.scenario, place),
                              text_->toPlainText().toStdString());
        }
    }
    text_->setNotes(std::move(notes));
    showStatus();
}

void RuleEditor::showStatus() {
    const QString hint = text_->hint();
    // Whoever is still inside a call needs its arguments, and no word of its open bracket.
    const bool isMidway =
        text_->isCompleting() || (!hint.isEmpty() && text_->mistakeCursor().selectedText() == "(");
    status_->display(text_->mistake() && !isMidway ? mistakeMessage()
                     : hint.isEmpty()              ? restingMessage()
                                                   : RuleStatus::Message{hint});
}

RuleStatus::Message RuleEditor::mistakeMessage() {
    static const QRegularExpression suggestion(R"re(did you mean "([\w.]+)"\?)re");
    const std::optional<lang::RuleError>& mistake = text_->mistake();
    if (!mistake) {
        return {};
    }
    const QString meant = suggestion.match(toQt(mistake->cause())).captured(1);
    return {tr("Line %1: %2\nThe last good rule keeps running.")
                .arg(mistake->span().line)
                .arg(asSentence(mistake->cause())),
            true, meant.isEmpty() ? tr("Show") : tr("Use %1").arg(meant), [this, meant] {
                QTextCursor wrong = text_->mistakeCursor();
                text_->setFocus();
                text_->setTextCursor(wrong);
                if (!meant.isEmpty()) {
                    wrong.insertText(wrong.selectedText().startsWith('"') ? '"' + meant + '"' : meant);
                    showMistake();
                }
            }};
}

RuleStatus::Message RuleEditor::restingMessage() {
    if (id_.empty()) {
        return {};
    }
    const Scenario& scenario = document_.scenario();
    if (isRefused_) {
        return {tr("The scenario cannot take this text, so it is neither run nor saved."), true};
    }
    if (const std::optional<lang::RuleError> stray = unknownStateInRule(scenario, id_);
        stray && !scenario.drafts.contains(id_)) {
        return {tr("Line %1: %2\nThe rule runs, but this counts nobody.")
                    .arg(stray->span().line)
                    .arg(asSentence(stray->cause())),
                true};
    }
    if (const auto wait = lang::rerolledWaitIn(findBehaviour(scenario, id_)->rule->tree());
        wait && !scenario.drafts.contains(id_)) {
        return {tr("Line %1: %2.").arg(wait->span().line).arg(toQt(wait->cause())), true};
    }
    const QString state = !scenario.rules.contains(id_)   ? tr("Type here, and it becomes your own copy.")
                          : scenario.drafts.contains(id_) ? tr("The last good rule keeps running.")
                                                          : tr("The chase runs this as you type.");
    const std::optional<LineNotes>& notes = text_->notes();
    const QString keys = tr("Ctrl+Space lists the names. Alt+Up raises a number.");
    if (!notes) {
        return {state + '\n' + keys, false, tr("Show Values"),
                [this] { playback_.runner().selectNeighbour(slot().group, true); }};
    }
    for (const auto& [line, note] : *notes) {
        if (note.kind == LineNote::Kind::NotFinite) {
            return {tr("Line %1 gives a value that is not finite, so this chaser stands still. Look for a "
                       "division "
                       "by zero, or the root of a negative number.")
                        .arg(line),
                    true};
        }
    }
    return {state + '\n' +
            (notes->empty() ? tr("The selected chaser is not running it now.")
                            : tr("The values are the selected chaser's. Faint lines did not run.")) +
            '\n' + keys};
}

} // namespace chaselab::internal::ui
