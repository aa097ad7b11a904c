#include "ui/states/transition_form.h"

#include "lang/rule_error.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/rules/condition_edit.h"
#include "ui/states/clause_row.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

constexpr std::size_t mostClauseRows = 4;
constexpr QRgb conditionMistakeColour = 0xe5484d;

} // namespace

TransitionForm::TransitionForm(StateEditor& editor)
    : editor_(editor), origin_(headingLabel()), destination_(new QComboBox), more_(new QToolButton),
      text_(new ConditionEdit), mistake_(plainLabel()) {
    origin_->setWordWrap(false);
    destination_->setObjectName("destination");
    destination_->setAccessibleName(tr("The state that it goes to"));
    destination_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    more_->setObjectName("addClause");
    more_->setIcon(standardIcon(Icon::Add));
    more_->setAutoRaise(true);
    more_->setAccessibleName(tr("Add an “and” or an “or”"));
    more_->setToolTip(more_->accessibleName());
    text_->setObjectName("conditionText");
    text_->setAccessibleName(tr("The condition as text"));
    text_->setToolTip(tr("Any expression of the rule language that is true or false"));
    mistake_->setObjectName("conditionMistake");
    QPalette red = mistake_->palette();
    red.setColor(QPalette::WindowText, QColor(conditionMistakeColour));
    mistake_->setPalette(red);
    tameInput(destination_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 8, 8);
    column->setSpacing(4);
    auto* top = new QHBoxLayout;
    column->addLayout(top);
    top->addWidget(origin_);
    top->addWidget(destination_, 1);
    top->addWidget(headingLabel(tr("when")));
    for (std::size_t i = 0; i < mostClauseRows; ++i) {
        auto* row = rows_.emplace_back(new ClauseRow(i == 0));
        column->addWidget(row);
        connect(row, &ClauseRow::edited, this, [this, i](const Clause& clause) {
            editClauses([&](std::vector<Clause>& clauses) { clauses.at(i) = clause; });
        });
        connect(row, &ClauseRow::removed, this, [this, i] {
            editClauses(
                [i](std::vector<Clause>& clauses) { clauses.erase(clauses.begin() + static_cast<int>(i)); });
        });
        connect(row, &ClauseRow::typingWanted, text_, qOverload<>(&QWidget::setFocus));
    }
    auto* bottom = new QHBoxLayout;
    column->addLayout(bottom);
    bottom->addWidget(text_, 1);
    bottom->addWidget(more_);
    column->addWidget(mistake_);
    setFocusProxy(destination_);

    // The chase need not hear of the 1 and the 10 on the way to 100.
    typing_.setSingleShot(true);
    typing_.setInterval(500);
    const auto commitTyped = [this] {
        typing_.stop();
        commit(text_->toPlainText().toStdString());
    };
    connect(&typing_, &QTimer::timeout, this, commitTyped);
    connect(text_, &QTextEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(text_, &ConditionEdit::editingFinished, this, [this, commitTyped] {
        if (typing_.isActive()) {
            commitTyped();
        }
    });
    connect(destination_, &QComboBox::activated, &editor, &StateEditor::setDestination);
    connect(more_, &QToolButton::clicked, this, [this] {
        editClauses(
            [](std::vector<Clause>& clauses) { clauses.push_back(clausesOf("state_time > 1").front()); });
    });
    connect(&editor, &StateEditor::changed, this, &TransitionForm::follow);
    follow();
}

void TransitionForm::follow() {
    const Transition* transition = editor_.transition();
    if (transition == nullptr) {
        typing_.stop();
        shownText_.reset();
        hide();
        return;
    }
    origin_->setText(
        tr("%1 goes to").arg(fontMetrics().elidedText(toQt(editor_.state()->name), Qt::ElideRight, 80)));
    destination_->clear();
    for (const EnemyState& state : editor_.states()) {
        destination_->addItem(toQt(state.name));
    }
    destination_->setCurrentText(toQt(transition->to));
    if (shownPart_ != editor_.selection() || shownText_ != transition->when) {
        shownPart_ = editor_.selection();
        shownText_ = transition->when;
        if (text_->toPlainText() != toQt(transition->when)) {
            text_->setCode(toQt(transition->when));
        }
        typing_.stop();
        showMistake({});
    }
    const std::vector<Clause> clauses = clausesOf(transition->when);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        if (i < clauses.size()) {
            rows_[i]->showClause(clauses[i], editor_.states(), clauses.size() == 1);
        }
        rows_[i]->setVisible(i < clauses.size());
    }
    more_->setEnabled(clauses.size() < rows_.size());
    show();
}

void TransitionForm::editClauses(const std::function<void(std::vector<Clause>&)>& change) {
    if (const Transition* transition = editor_.transition();
        transition != nullptr && shownText_ == transition->when) {
        std::vector<Clause> clauses = clausesOf(transition->when);
        change(clauses);
        commit(conditionOf(clauses));
    }
}

void TransitionForm::commit(const std::string& text) {
    try {
        editor_.setCondition(text);
        showMistake({});
    } catch (const lang::RuleError& error) {
        showMistake(toQt(error.cause()));
    } catch (const InputError& error) {
        showMistake(reasonOf(error));
    }
}

void TransitionForm::showMistake(const QString& cause) {
    mistake_->setText(cause);
    mistake_->setVisible(!cause.isEmpty());
}

} // namespace chaselab::internal::ui
