#include "ui/analysis/tune_dialog.h"

#include "scenario/fields.h"
#include "ui/analysis/goal_row.h"
#include "ui/analysis/variable_row.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QToolButton>

namespace chaselab::internal::ui {

namespace {

/// "Share caught: 80% against a novice, ..."
QString describeSkills(const Tuning& tuning, const Goal& goal) {
    const Quantity quantity = quantityOf(goal.metric);
    QStringList results;
    for (std::size_t i = 0; i < allSkills.size(); ++i) {
        const std::optional<Spread> spread = shownSpread(tuning.groupsBySkill[i][goal.group], goal.metric);
        results << TuneDialog::tr("%1 against %2")
                       .arg(spread                       ? quantity.text(spread->value)
                            : goal.metric.isOfWholeRun() ? TuneDialog::tr("no win")
                                                         : TuneDialog::tr("no catch"),
                            playerOfSkill(allSkills[i]));
    }
    return TuneDialog::tr("%1: %2.").arg(quantity.label, results.join(", "));
}

} // namespace

TuneDialog::TuneDialog(ScenarioDocument& document, QWidget* parent)
    : StudyDialog(document, tr("Tune"),
                  tr("Say how the chase should come out, and get the values that do it."), parent),
      verdict_(headingLabel()), details_(plainLabel()), apply_(new QPushButton(tr("&Apply"))) {
    auto* inputs = new QWidget;
    auto* column = new QVBoxLayout(inputs);
    column->setContentsMargins(0, 0, 0, 8);
    variables_ =
        addList(*column, tr("Vary"), "addVariable", tr("Add a Parameter"), [this] { addVariable(); });
    goals_ = addList(*column, tr("Goals"), "addGoal", tr("Add a Goal"), [this] { addGoal(); });

    auto* result = new QFrame;
    result->setFrameShape(QFrame::StyledPanel);
    result->setBackgroundRole(QPalette::Base);
    result->setAutoFillBackground(true);
    result->setMinimumHeight(8 * fontMetrics().lineSpacing());
    verdict_->setObjectName("verdict");
    details_->setObjectName("details");
    details_->setAlignment(Qt::AlignTop);
    details_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* lines = new QVBoxLayout(result);
    lines->addWidget(verdict_);
    lines->addWidget(details_, 1);
    apply_->setObjectName("apply");
    connect(apply_, &QPushButton::clicked, this, &TuneDialog::apply);
    arrange(inputs, {}, result, {apply_});
    addVariable();
    addGoal();
    resize(640, 440);
    variables_->itemAt(0)->widget()->setFocus();
}

QBoxLayout* TuneDialog::addList(QBoxLayout& column, const QString& heading, const QString& name,
                                const QString& addText, const std::function<void()>& add) {
    constexpr int mostRows = 4; // So that the dialog fits a small screen.
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(standardIcon(Icon::Add));
    button->setText(addText);
    button->setAccessibleName(addText);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(heading), 1);
    top->addWidget(button);
    auto* list = new QVBoxLayout;
    column.addLayout(top);
    column.addLayout(list);
    connect(button, &QToolButton::clicked, this, [button, list, add] {
        add();
        button->setEnabled(list->count() < mostRows);
        connect(list->itemAt(list->count() - 1)->widget(), &QObject::destroyed, button,
                [button] { button->setEnabled(true); });
    });
    return list;
}

/// Every row but the first can be removed.
void TuneDialog::addRow(QBoxLayout& list, QWidget* row) {
    auto* remove = new QToolButton;
    remove->setObjectName("removeRow");
    remove->setIcon(standardIcon(Icon::Close));
    remove->setAccessibleName(tr("Remove this row"));
    remove->setToolTip(remove->accessibleName());
    remove->setAutoRaise(true);
    remove->setEnabled(list.count() > 0);
    connect(remove, &QToolButton::clicked, row, &QObject::deleteLater);
    // A result beside a different question would be taken for its answer.
    const auto dropResult = [this] {
        job().cancel();
        clearResult();
    };
    connect(remove, &QToolButton::clicked, this, dropResult);
    for (const QComboBox* box : row->findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentIndexChanged, this, dropResult);
    }
    for (const QDoubleSpinBox* box : row->findChildren<QDoubleSpinBox*>()) {
        connect(box, &QDoubleSpinBox::valueChanged, this, dropResult);
    }
    dropResult();
    row->layout()->addWidget(remove);
    list.addWidget(row);
    tabInOrder(*layout());
}

void TuneDialog::addVariable() {
    auto* row =
        new VariableRow(variables_->count() == 0 ? VariableRow::Need::Required : VariableRow::Need::Optional,
                        VariableRow::Steps::NotAsked);
    addRow(*variables_, row);
    row->follow(document().scenario(), document().currentGroup());
    if (variables_->count() == 1 && tunesAShot()) {
        row->choose(groupPrefix(document().currentGroup()) + "turn_rate");
    }
}

/// What matters for a homing shot is how often it hits, and its turn rate decides that.
bool TuneDialog::tunesAShot() const {
    const Group& group = document().scenario().groups.at(document().currentGroup());
    return group.turnRate && group.lifetime;
}

void TuneDialog::addGoal() {
    auto* row =
        new GoalRow((goals_->count() == 0) == tunesAShot() ? Metric::ShareCaught : Metric::MedianCatch);
    addRow(*goals_, row);
    row->follow(document());
    const Scenario& scenario = document().scenario();
    if (scenario.target.motion.kind != MotionKind::Player || goals_->count() > 2) {
        return;
    }
    const bool isFirst = goals_->count() == 1;
    const Skill skill = isFirst ? Skill::Novice : Skill::Expert;
    if (!scenario.end.win.empty() || !scenario.target.motion.goals.empty()) {
        row->askForShare(Metric::WinRate, skill, Goal::Relation::Equal, isFirst ? 30 : 90);
    } else if (tunesAShot()) {
        row->askForShare(Metric::ShareCaught, skill,
                         isFirst ? Goal::Relation::AtLeast : Goal::Relation::AtMost, isFirst ? 80 : 20);
    }
}

void TuneDialog::followScenario() {
    for (VariableRow* row : findChildren<VariableRow*>()) {
        row->follow(document().scenario(), document().currentGroup());
    }
    for (GoalRow* row : findChildren<GoalRow*>()) {
        row->follow(document());
    }
}

void TuneDialog::clearResult() {
    verdict_->hide();
    details_->setForegroundRole(QPalette::PlaceholderText);
    details_->setText(tr("The result appears here."));
    apply_->setEnabled(false);
}

void TuneDialog::study() {
    question_ = {};
    for (const VariableRow* row : findChildren<VariableRow*>()) {
        if (const std::optional<Variable> variable = row->variable()) {
            question_.variables.push_back(*variable);
            question_.quantities.push_back(row->quantity());
            question_.oldValues.push_back(row->presentValue());
        }
    }
    for (const GoalRow* row : findChildren<GoalRow*>()) {
        question_.goals.push_back(row->goal());
        question_.goalTexts << row->description();
    }
    job().start([scenario = document().snapshot(), variables = question_.variables, goals = question_.goals,
                 length = seconds()](
                    Job& link) { return tune(*scenario, variables, goals, length, Executor(), link); },
                [this](const Tuning& tuning) { showResult(tuning); });
}

void TuneDialog::showResult(const Tuning& tuning) {
    values_ = tuning.values;
    QStringList lines;
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const Quantity& quantity = question_.quantities[i];
        const std::optional<double> old = question_.oldValues[i];
        lines << tr("%1: %2 (now %3)")
                     .arg(quantity.label, quantity.text(values_[i]), old ? quantity.text(*old) : tr("off"));
    }
    lines << QString();
    for (std::size_t i = 0; i < tuning.goals.size(); ++i) {
        const Gauge& metric = question_.goals[i].metric;
        const GoalOutcome& outcome = tuning.goals[i];
        lines << (outcome.met ? tr("%1: met, with %2") : tr("%1: not met, with %2"))
                     .arg(question_.goalTexts[static_cast<qsizetype>(i)],
                          outcome.value        ? quantityOf(metric).text(*outcome.value * shownFactor(metric))
                          : metric.isOfState() ? tr("no chaser entering it")
                          : metric.isOfWholeRun() ? tr("no win")
                                                  : tr("no catch"));
        if (outcome.value && outcome.tolerance > 0) {
            const auto shown = [&](double side) {
                const double end = std::max(question_.goals[i].value + side * outcome.tolerance, 0.0);
                return quantityOf(metric).text(end * shownFactor(metric));
            };
            lines.last() += tr(" (%1 to %2 counts as met)").arg(shown(-1), shown(1));
        }
    }
    if (!tuning.groupsBySkill.empty()) {
        lines << QString() << describeSkills(tuning, question_.goals.front());
    }
    lines << (tuning.confirmingSeeds > 1
                  ? tr("Measured on %1 seeds that the search did not use.").arg(tuning.confirmingSeeds)
                  : tr("Nothing in this chase is random, so it comes out the same on every seed."));
    verdict_->setText(tuning.met ? tr("These values meet the goals")
                                 : tr("No values in these ranges met the goals. These came nearest"));
    verdict_->show();
    details_->setForegroundRole(QPalette::Text);
    details_->setText(lines.join('\n'));
    apply_->setEnabled(true);
}

void TuneDialog::apply() {
    const bool applied = document().edit(
        tr("Tune"),
        [this](Scenario& scenario) {
            for (std::size_t i = 0; i < values_.size(); ++i) {
                setVariable(scenario, question_.variables[i].path, values_[i]);
            }
        },
        Run::Restarts);
    if (applied) {
        accept();
    }
}

} // namespace chaselab::internal::ui
