#include "ui/states/clause_row.h"

#include "editing/encounter_parts.h"
#include "params/limits.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/document/scenario_document.h"
#include "ui/panels/number_inputs.h"

#include <QComboBox>
#include <QGridLayout>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

const ParamSpec& clauseNumberSpec() {
    static const ParamSpec spec{.range = {0, limits::coordinate}, .usual = {0, 10}};
    return spec;
}

} // namespace

ClauseRow::ClauseRow(const StateEditor& editor, Code code, bool isFirst)
    : editor_(editor), code_(code), joint_(new QComboBox(this)), choice_(new QComboBox(this)),
      number_(new NumberBox(clauseNumberSpec(), this)), name_(new QComboBox(this)),
      remove_(new QToolButton(this)) {
    const bool isAction = code == Code::Statements;
    const QString stem = isAction ? "action" : "condition";
    joint_->setAccessibleName(tr("And or or"));
    joint_->addItems({tr("and"), tr("or")});
    joint_->setHidden(isFirst || isAction);
    choice_->setObjectName(stem + "Choice");
    choice_->setAccessibleName(isAction ? tr("Action") : tr("Condition"));
    choice_->setMaxVisibleItems(30);
    number_->setObjectName(stem + "Number");
    number_->setAccessibleName(isAction ? tr("The action's number") : tr("The condition's number"));
    name_->setObjectName(stem + "Name");
    name_->setAccessibleName(tr("Which one"));
    for (QComboBox* box : {choice_, name_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    remove_->setIcon(standardIcon(Icon::Close));
    remove_->setAutoRaise(true);
    remove_->setAccessibleName(isAction ? tr("Remove this action") : tr("Remove this part of the condition"));
    remove_->setToolTip(remove_->accessibleName());
    setFocusProxy(choice_);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(joint_, 0, 0);
    grid->addWidget(choice_, 0, 1);
    grid->addWidget(number_, 0, 2);
    grid->addWidget(remove_, 0, 3);
    grid->addWidget(name_, 1, 1);

    for (QComboBox* box : {joint_, choice_, name_}) {
        tameInput(box);
    }
    connect(choice_, &QComboBox::activated, this, &ClauseRow::choose);
    connect(joint_, &QComboBox::activated, this, [this](int index) {
        clause_.isAlternative = index == 1;
        emit edited(Clause(clause_));
    });
    connect(name_, &QComboBox::activated, this, [this] {
        if (name_->currentData().isValid()) {
            clause_.name = name_->currentData().toString().toStdString();
            report();
        } else {
            emit typingWanted();
        }
    });
    connect(number_, &QDoubleSpinBox::valueChanged, this, [this](double number) {
        clause_.number = number;
        report();
    });
    connect(remove_, &QToolButton::clicked, this, &ClauseRow::removed);
}

std::vector<std::string> ClauseRow::namesOf(const PlainChoice& choice) const {
    return namesFor(choice.blank(), editor_.document.scenario(), *editor_.group());
}

void ClauseRow::showClause(const Clause& clause, bool isRemovable) {
    clause_ = clause;
    const PlainChoice* choice = clause.choice;
    const QSignalBlocker quiet(number_);
    const Scenario& scenario = editor_.document.scenario();
    joint_->setCurrentIndex(clause.isAlternative ? 1 : 0);
    choice_->clear();
    for (const PlainChoice& each : plainChoices(code_)) {
        const bool isPossible = each.blank() == Blank::None
                                    ? each.id != "jump" || scenario.world.gravity > 0
                                    : each.blank() == Blank::Shots || !namesOf(each).empty();
        if (isPossible || &each == choice) {
            choice_->addItem(translated(std::string(each.label)), toQt(each.id));
        }
    }
    choice_->addItem(tr("as typed below"));
    choice_->setCurrentIndex(choice != nullptr ? choice_->findData(toQt(choice->id)) : choice_->count() - 1);
    number_->setVisible(choice != nullptr && choice->hasNumber());
    name_->setVisible(choice != nullptr && choice->blank() != Blank::None);
    remove_->setVisible(isRemovable);
    if (choice == nullptr) {
        return;
    }
    number_->setSuffix(choice->unit.empty() ? QString() : ' ' + translated(std::string(choice->unit)));
    number_->setSingleStep(choice->unit.empty() ? 1 : choice->usual < 10 ? 0.1 : 5);
    number_->setValue(clause.number);
    name_->clear();
    for (const std::string& name : namesOf(*choice)) {
        const bool isNew = choice->blank() == Blank::Shots && name == freeGroupName(scenario, "shots");
        name_->addItem(isNew                             ? tr("a new group of shots")
                       : choice->blank() == Blank::State ? tr("is in %1").arg(toQt(name))
                                                         : toQt(name),
                       toQt(name));
    }
    if (name_->findData(toQt(clause.name)) < 0) {
        name_->addItem(toQt(clause.name), toQt(clause.name));
    }
    if (choice->blank() == Blank::Signal) {
        name_->addItem(tr("as typed below"));
    }
    name_->setCurrentIndex(name_->findData(toQt(clause.name)));
}

void ClauseRow::choose(int index) {
    const std::span<const PlainChoice> choices = plainChoices(code_);
    const auto choice =
        std::ranges::find(choices, choice_->itemData(index).toString().toStdString(), &PlainChoice::id);
    if (choice == choices.end()) {
        emit typingWanted();
        return;
    }
    const PlainChoice* old = std::exchange(clause_.choice, &*choice);
    if (old == nullptr || old->unit != choice->unit || (choice->unit.empty() && old != &*choice)) {
        clause_.number = choice->usual;
    }
    if (const std::vector<std::string> names = namesOf(*choice);
        !names.empty() && (old == nullptr || old->blank() != choice->blank())) {
        // Mates are seldom counted in the state that they all start in.
        clause_.name = names[choice->blank() == Blank::State && names.size() > 1 ? 1 : 0];
    }
    report();
}

void ClauseRow::report() {
    if (clause_.choice != nullptr) {
        Clause clause = chosenClause(*clause_.choice, clause_.number, clause_.name);
        clause.isAlternative = clause_.isAlternative;
        emit edited(clause);
    }
}

} // namespace chaselab::internal::ui
