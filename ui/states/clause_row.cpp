#include "ui/states/clause_row.h"

#include "params/limits.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/panels/number_inputs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

const ParamSpec& clauseNumberSpec() {
    static const ParamSpec spec{.range = {0, limits::coordinate}, .usual = {0, 10}};
    return spec;
}

} // namespace

ClauseRow::ClauseRow(bool isFirst)
    : joint_(new QComboBox(this)), choice_(new QComboBox(this)),
      number_(new NumberBox(clauseNumberSpec(), this)), state_(new QComboBox(this)),
      remove_(new QToolButton(this)) {
    joint_->setAccessibleName(tr("And or or"));
    joint_->addItems({tr("and"), tr("or")});
    joint_->setHidden(isFirst);
    choice_->setObjectName("conditionChoice");
    choice_->setAccessibleName(tr("Condition"));
    choice_->setMaxVisibleItems(20);
    for (const ConditionChoice& choice : conditionChoices()) {
        choice_->addItem(translated(std::string(choice.label)), toQt(choice.id));
    }
    choice_->addItem(tr("as typed below"));
    number_->setObjectName("conditionNumber");
    number_->setAccessibleName(tr("The condition's number"));
    state_->setAccessibleName(tr("The mate's state"));
    for (QComboBox* box : {choice_, state_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    remove_->setIcon(standardIcon(Icon::Close));
    remove_->setAutoRaise(true);
    remove_->setAccessibleName(tr("Remove this part of the condition"));
    remove_->setToolTip(remove_->accessibleName());

    auto* row = new QHBoxLayout;
    row->addWidget(joint_);
    row->addWidget(choice_, 1);
    row->addWidget(number_);
    row->addWidget(remove_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(state_);

    for (QComboBox* box : {joint_, choice_, state_}) {
        tameInput(box);
    }
    connect(choice_, &QComboBox::activated, this, &ClauseRow::choose);
    connect(joint_, &QComboBox::activated, this, [this](int index) {
        clause_.isAlternative = index == 1;
        emit edited(Clause(clause_));
    });
    connect(state_, &QComboBox::activated, this, &ClauseRow::report);
    connect(number_, &QDoubleSpinBox::valueChanged, this, [this](double number) {
        clause_.number = number;
        report();
    });
    connect(remove_, &QToolButton::clicked, this, &ClauseRow::removed);
}

void ClauseRow::showClause(const Clause& clause, std::span<const EnemyState> states, bool isOnlyOne) {
    clause_ = clause;
    const ConditionChoice* choice = clause.choice;
    const QSignalBlocker quiet(number_);
    joint_->setCurrentIndex(clause.isAlternative ? 1 : 0);
    choice_->setCurrentIndex(choice != nullptr ? choice_->findData(toQt(choice->id)) : choice_->count() - 1);
    number_->setVisible(choice != nullptr && !choice->unit.empty());
    if (choice != nullptr) {
        number_->setSuffix(' ' + translated(std::string(choice->unit)));
        number_->setSingleStep(choice->usual < 10 ? 0.1 : 5);
        number_->setValue(clause.number);
    }
    state_->clear();
    for (const EnemyState& state : states) {
        state_->addItem(tr("is in %1").arg(toQt(state.name)), toQt(state.name));
    }
    const int named = state_->findData(toQt(clause.state));
    state_->setCurrentIndex(named >= 0 ? named : std::min(1, state_->count() - 1));
    state_->setVisible(choice != nullptr && choice->hasState());
    remove_->setVisible(!isOnlyOne);
}

void ClauseRow::choose(int index) {
    if (index >= std::ssize(conditionChoices())) {
        emit typingWanted();
        return;
    }
    const ConditionChoice& choice = conditionChoices()[index];
    if (clause_.choice == nullptr || clause_.choice->unit != choice.unit) {
        clause_.number = choice.usual;
    }
    clause_.choice = &choice;
    report();
}

void ClauseRow::report() {
    if (clause_.choice != nullptr) {
        Clause clause =
            chosenClause(*clause_.choice, clause_.number, state_->currentData().toString().toStdString());
        clause.isAlternative = clause_.isAlternative;
        emit edited(clause);
    }
}

} // namespace chaselab::internal::ui
