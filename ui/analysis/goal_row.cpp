#include "ui/analysis/goal_row.h"

#include "ui/analysis/study_dialog.h"
#include "ui/document/scenario_document.h"
#include "ui/panels/number_inputs.h"

#include <QBoxLayout>
#include <QComboBox>

namespace chaselab::internal::ui {

QString playerOfSkill(Skill skill) {
    const std::array players{GoalRow::tr("a novice"), GoalRow::tr("an average player"),
                             GoalRow::tr("an expert")};
    return players.at(static_cast<std::size_t>(skill));
}

GoalRow::GoalRow(Metric metric)
    : metric_(new MetricBox), group_(new QComboBox), skill_(new QComboBox), relation_(new QComboBox),
      value_(new NumberBox({})) {
    skill_->setObjectName("skill");
    skill_->setAccessibleName(tr("Player"));
    skill_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    relation_->setObjectName("relation");
    relation_->setAccessibleName(tr("Relation"));
    relation_->addItems({tr("about"), tr("at most"), tr("at least")}); // As Goal::Relation.
    value_->setObjectName("goalValue");
    value_->setAccessibleName(tr("Goal"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(metric_, 1);
    row->addWidget(group_);
    row->addWidget(skill_);
    row->addWidget(relation_);
    row->addWidget(value_);
    metric_->setCurrentIndex(static_cast<int>(metric));
    connect(metric_, &QComboBox::currentIndexChanged, this, &GoalRow::suggestValue);
    suggestValue();
}

void GoalRow::askForShare(Metric share, Skill skill, Goal::Relation relation, double percent) {
    metric_->setCurrentIndex(static_cast<int>(share));
    skill_->setCurrentIndex(static_cast<int>(skill));
    relation_->setCurrentIndex(static_cast<int>(relation));
    value_->setValue(percent);
}

void GoalRow::follow(const ScenarioDocument& document) {
    listGroups(*group_, document);
    metric_->follow(document.scenario());
    const Motion& motion = document.scenario().target.motion;
    if (motion.kind != MotionKind::Player) {
        skill_->clear();
    } else if (skill_->count() == 0) {
        for (const Skill skill : allSkills) {
            skill_->addItem(tr("against %1").arg(playerOfSkill(skill)));
        }
        skill_->setCurrentIndex(static_cast<int>(motion.skill));
    }
    skill_->setVisible(skill_->count() > 0);
    group_->setVisible(group_->count() > 1 && !metric_->gauge().isOfWholeRun());
}

void GoalRow::suggestValue() {
    const Gauge& metric = metric_->gauge();
    const QString unit = quantityOf(metric).unit;
    group_->setVisible(group_->count() > 1 && !metric.isOfWholeRun());
    value_->setRange(0, metric.isShare() ? 100 : 1e9);
    value_->setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    value_->setValue(metric.isShare() ? 70 : metric.unit() == "s" ? 4 : 10);
}

Goal GoalRow::goal() const {
    const Gauge& metric = metric_->gauge();
    return {static_cast<std::size_t>(group_->currentIndex()), metric,
            static_cast<Goal::Relation>(relation_->currentIndex()), value_->value() / shownFactor(metric),
            skill_->count() > 0 ? std::optional(static_cast<Skill>(skill_->currentIndex())) : std::nullopt};
}

QString GoalRow::description() const {
    const Quantity quantity = quantityOf(goal().metric);
    QString subject = group_->count() > 1 && !goal().metric.isOfWholeRun()
                          ? tr("%1 of %2").arg(quantity.label, group_->currentText())
                          : quantity.label;
    if (skill_->count() > 0) {
        subject = tr("%1 %2").arg(subject, skill_->currentText());
    }
    return tr("%1 %2 %3").arg(subject, relation_->currentText(), quantity.text(value_->value()));
}

} // namespace chaselab::internal::ui
