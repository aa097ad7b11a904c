#include "ui/states/clause_form.h"

#include "behaviours/behaviour.h"
#include "lang/rerolled_waits.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/document/scenario_document.h"
#include "ui/rules/condition_edit.h"
#include "ui/states/clause_row.h"

#include <QBoxLayout>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

constexpr std::size_t mostClauseRows = 4;
constexpr QRgb conditionMistakeColour = 0xe5484d;

} // namespace

ClauseForm::ClauseForm(StateEditor& editor, Code code)
    : editor_(editor), code_(code), title_(headingLabel({}, this)), rowColumn_(new QVBoxLayout),
      more_(new QToolButton), text_(new ConditionEdit(code)), mistake_(plainLabel()) {
    more_->setObjectName(isAction() ? "addAction" : "addClause");
    more_->setIcon(standardIcon(Icon::Add));
    more_->setAutoRaise(true);
    more_->setAccessibleName(isAction() ? tr("Add an action") : tr("Add an “and” or an “or”"));
    more_->setToolTip(more_->accessibleName());
    text_->setObjectName(isAction() ? "actionText" : "conditionText");
    text_->setAccessibleName(isAction() ? tr("The actions as text") : tr("The condition as text"));
    text_->setToolTip(isAction() ? tr("Any statements of the rule language")
                                 : tr("Any expression of the rule language that is true or false"));
    text_->checker = [this](const std::string& text) { editor_.checkText(code_, text); };
    mistake_->setObjectName(isAction() ? "actionMistake" : "conditionMistake");
    QPalette red = mistake_->palette();
    red.setColor(QPalette::WindowText, QColor(conditionMistakeColour));
    mistake_->setPalette(red);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* line = new QHBoxLayout;
    line->addWidget(isAction() ? static_cast<QWidget*>(title_) : text_, 1);
    line->addWidget(more_);
    column->addLayout(rowColumn_);
    column->insertLayout(isAction() ? 0 : 1, line);
    if (isAction()) {
        column->addWidget(text_);
        more_->setText(tr("Action"));
        more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    column->addWidget(mistake_);
    title_->setVisible(isAction());
    while (rows_.size() < mostClauseRows) {
        addRow();
    }

    // The chase need not hear of the 1 and the 10 on the way to 100.
    typing_.setSingleShot(true);
    typing_.setInterval(500);
    const auto commitTyped = [this] {
        typing_.stop();
        // Highlighting counts as a change of the text too, even while nothing is selected.
        if (editor_.text(code_) != nullptr) {
            commit(text_->toPlainText().toStdString());
        }
    };
    connect(&typing_, &QTimer::timeout, this, commitTyped);
    connect(text_, &QTextEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(text_, &ConditionEdit::editingFinished, this, [this, commitTyped] {
        if (typing_.isActive()) {
            commitTyped();
        }
    });
    connect(more_, &QToolButton::clicked, this, &ClauseForm::addClause);
    connect(&editor, &StateEditor::changed, this, &ClauseForm::follow);
    follow();
}

void ClauseForm::addRow() {
    const auto place = std::ssize(rows_);
    auto* row = rows_.emplace_back(new ClauseRow(editor_, code_, place == 0));
    rowColumn_->addWidget(row);
    connect(row, &ClauseRow::edited, this, [this, place](const Clause& clause) {
        editClauses([&](std::vector<Clause>& clauses) { clauses.at(place) = clause; });
    });
    connect(row, &ClauseRow::removed, this, [this, place] {
        editClauses([place](std::vector<Clause>& clauses) { clauses.erase(clauses.begin() + place); });
    });
    connect(row, &ClauseRow::typingWanted, text_, [this] {
        text_->show();
        text_->setFocus();
    });
}

void ClauseForm::addClause() {
    // A signal changes nothing in the chase, so it is a safe start.
    const char* start = isAction() ? "signal(\"effect\")" : "state_time > 1";
    editClauses([&](std::vector<Clause>& clauses) { clauses.push_back(clausesOf(start, code_).front()); });
    if (const std::size_t count = shownText_ ? clausesOf(*shownText_, code_).size() : 0;
        count > 0 && count <= rows_.size()) {
        rows_[count - 1]->setFocus();
    }
}

void ClauseForm::follow() {
    const std::string* text = editor_.text(code_);
    if (text == nullptr) {
        typing_.stop();
        shownText_.reset();
        hide();
        return;
    }
    const std::vector<Clause> clauses = clausesOf(*text, code_);
    const bool isNewPart = shownPart_ != editor_.selection() || !shownText_;
    title_->setText(editor_.transition() != nullptr ? tr("On the way") : tr("On entering"));
    text_->setVariables(editor_.group()->body.vars);
    if (isNewPart || shownText_ != *text) {
        shownPart_ = editor_.selection();
        shownText_ = *text;
        if (text_->toPlainText() != toQt(*text)) {
            text_->setCode(toQt(*text));
        }
        typing_.stop();
        showMistake({});
    }
    // An action's text stays out of the way while the choices say all of it.
    const bool needsText =
        !isAction() || clauses.size() >= rows_.size() ||
        std::ranges::any_of(clauses, [](const Clause& clause) { return clause.choice == nullptr; });
    text_->setVisible(needsText || (!isNewPart && text_->hasFocus()));
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (i < clauses.size()) {
            rows_[i]->showClause(clauses[i], isAction() || clauses.size() > 1);
        }
        rows_[i]->setVisible(i < clauses.size());
    }
    more_->setEnabled(clauses.size() < rows_.size());
    show();
}

void ClauseForm::editClauses(const std::function<void(std::vector<Clause>&)>& change) {
    if (const std::string* text = editor_.text(code_); text != nullptr && shownText_ == *text) {
        std::vector<Clause> clauses = clausesOf(*text, code_);
        change(clauses);
        commit(textOf(clauses, code_));
    }
}

void ClauseForm::commit(const std::string& text) {
    try {
        editor_.setText(code_, text);
        showMistake({});
    } catch (const lang::RuleError& error) {
        showMistake(toQt(error.cause()));
    } catch (const InputError& error) {
        showMistake(reasonOf(error));
    }
}

/// With no mistake to show, it warns of what runs but is unlikely to be meant.
void ClauseForm::showMistake(const QString& cause) {
    const std::string* text = cause.isEmpty() && !isAction() ? editor_.text(code_) : nullptr;
    const std::optional<lang::RuleError> wait =
        text != nullptr ? lang::rerolledWaitIn(compileText(code_, *text, editor_.group()->body.vars)->tree())
                        : std::nullopt;
    mistake_->setText(wait ? toQt(wait->cause()) : cause);
    mistake_->setVisible(!mistake_->text().isEmpty());
}

} // namespace chaselab::internal::ui
