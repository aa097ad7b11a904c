#include "ui/analysis/sweep_dialog.h"

#include "target/skills.h"

#include "ui/analysis/heat_chart.h"
#include "ui/analysis/save_button.h"
#include "ui/analysis/variable_row.h"
#include "ui/common/convert.h"
#include "ui/common/typed_box.h"
#include "ui/document/scenario_document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QStackedWidget>

namespace chaselab::internal::ui {

SweepDialog::SweepDialog(ScenarioDocument& document, const FileController& files, QWidget* parent)
    : StudyDialog(
          document, tr("Sweep"),
          tr("See how a score changes with one parameter or two. A band shows the spread between seeds."),
          parent),
      rows_{new VariableRow(VariableRow::Need::Required, VariableRow::Steps::Asked),
            new VariableRow(VariableRow::Need::Optional, VariableRow::Steps::Asked)},
      seeds_(new WholeBox), eachSkill_(new QCheckBox(tr("Each skill"))), metric_(new MetricBox),
      group_(new QComboBox), charts_(new QStackedWidget), curves_(new CurveChart), heat_(new HeatChart),
      save_(saveButton(
          files, tr("sweep"), [this] { return static_cast<Chart*>(charts_->currentWidget())->picture(); },
          [this] { return sweepToCsv(sweep_); })) {
    auto* inputs = new QWidget;
    auto* form = new QFormLayout(inputs);
    form->setContentsMargins({});
    form->addRow(tr("Vary"), rows_[0]);
    form->addRow(tr("and"), rows_[1]);
    seeds_->setObjectName("seeds");
    seeds_->setAccessibleName(tr("Seeds"));
    seeds_->setRange(1, 1000);
    seeds_->setValue(5);
    eachSkill_->setObjectName("eachSkill");
    eachSkill_->setAccessibleName(eachSkill_->text());
    for (Chart* chart : std::initializer_list<Chart*>{curves_, heat_}) {
        chart->setAccessibleName(tr("Result of the sweep"));
        charts_->addWidget(chart);
    }
    charts_->setFrameShape(QFrame::StyledPanel);
    arrange(inputs, {new QLabel(tr("Seeds")), seeds_, eachSkill_}, charts_,
            {new QLabel(tr("Show")), metric_, group_, save_});
    connect(metric_, &QComboBox::currentIndexChanged, this, &SweepDialog::showResult);
    connect(group_, &QComboBox::currentIndexChanged, this, &SweepDialog::showResult);
    resize(720, 540);
}

void SweepDialog::followScenario() {
    for (VariableRow* row : rows_) {
        row->follow(document().scenario(), document().currentGroup());
    }
    listGroups(*group_, document());
    const Scenario& scenario = document().scenario();
    metric_->follow(scenario);
    const bool isPlayer = scenario.target.motion.kind == MotionKind::Player;
    eachSkill_->setVisible(isPlayer);
    eachSkill_->setChecked(isPlayer && eachSkill_->isChecked());
    group_->hide();
}

void SweepDialog::clearResult() {
    sweep_ = {};
    showResult();
}

void SweepDialog::study() {
    std::vector<Variable> variables;
    quantities_.clear();
    for (const VariableRow* row : rows_) {
        if (const std::optional<Variable> variable = row->variable()) {
            variables.push_back(*variable);
            quantities_.push_back(row->quantity());
        }
    }
    present_ = rows_[0]->presentValue();
    job().start(
        [scenario = document().snapshot(), variables, length = seconds(), seeds = seeds_->value(),
         eachSkill = eachSkill_->isChecked()](Job& link) {
            return runSweep(*scenario, variables, length, seeds, Executor(), link, eachSkill);
        },
        [this](Sweep sweep) {
            sweep_ = std::move(sweep);
            const QSignalBlocker quiet(group_);
            const int chosen = group_->currentIndex();
            group_->clear();
            for (const std::string& name : sweep_.groupNames) {
                group_->addItem(toQt(name));
            }
            group_->setCurrentIndex(std::clamp(chosen, 0, group_->count() - 1));
            showResult();
        });
}

void SweepDialog::showResult() {
    const Gauge& metric = metric_->gauge();
    const bool isGrid = sweep_.variables.size() == 2;
    save_->setEnabled(!sweep_.cells.empty());
    group_->setVisible(isGrid && group_->count() > 1);
    charts_->setCurrentIndex(isGrid ? 1 : 0);
    if (sweep_.cells.empty()) {
        curves_->clear(tr("The result appears here."));
    } else if (isGrid) {
        std::vector<HeatChart::Cell> cells;
        for (const SweepCell& cell : sweep_.cells) {
            cells.push_back({{cell.values[0], cell.values[1]},
                             shownSpread(cell.groups.at(group_->currentIndex()), metric)});
        }
        heat_->setCells(quantities_[0], quantities_[1], quantityOf(metric), std::move(cells));
    } else {
        std::vector<Curve> curves;
        const std::vector<Group>& groups = document().scenario().groups;
        const std::size_t skills = sweep_.groupNames.size() > groups.size() + 1 ? allSkills.size() : 1;
        const std::size_t each = sweep_.groupNames.size() / skills;
        for (std::size_t row = 0; row < sweep_.groupNames.size(); ++row) {
            if (metric.isOfWholeRun() && row % each != each - 1) {
                continue;
            }
            // A better player's curve is paler.
            const QColor colour =
                row % each < groups.size() ? QColor(groups[row % each].colour) : QColor(0xc00000);
            Curve curve{toQt(sweep_.groupNames[row]),
                        colour.lighter(100 + 50 * static_cast<int>(row / each))};
            for (const SweepCell& cell : sweep_.cells) {
                curve.samples.push_back({cell.values[0], shownSpread(cell.groups.at(row), metric)});
            }
            curves.push_back(std::move(curve));
        }
        curves_->setCurves({quantities_[0], sweep_.variables[0].from, sweep_.variables[0].to},
                           {quantityOf(metric), 0, shownFactor(metric)}, std::move(curves), true);
        curves_->setMoment(present_);
        const auto hasValue = [&metric](const SweepCell& cell) {
            return std::ranges::any_of(
                cell.groups, [&metric](const GroupMetrics& group) { return group[metric].has_value(); });
        };
        if (std::ranges::none_of(sweep_.cells, hasValue)) {
            curves_->clear(
                metric.isOfWholeRun() ? tr("No run was won. Try a wider range or longer runs.")
                : metric.isOfState()
                    ? tr("No chaser entered that state. Try a wider range or longer runs.")
                    : tr("Nothing caught the target. Try a wider range or longer runs, or show the "
                         "closest approach."));
        }
    }
}

} // namespace chaselab::internal::ui
