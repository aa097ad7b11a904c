#include "ui/analysis/goal_row.h"

#include "ui/analysis/study_dialog.h"
#include "ui/panels/number_inputs.h"

#include <QBoxLayout>
#include <QComboBox>

namespace chaselab::internal::ui {

GoalRow::GoalRow(Metric metric)
    : metric_(metricBox()), group_(new QComboBox), relation_(new QComboBox), value_(new NumberBox({})) {
    relation_->setObjectName("relation");
    relation_->setAccessibleName(tr("Relation"));
    relation_->addItems({tr("about"), tr("at most"), tr("at least")}); // As Goal::Relation.
    value_->setObjectName("goalValue");
    value_->setAccessibleName(tr("Goal"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(metric_, 1);
    row->addWidget(group_);
    row->addWidget(relation_);
    row->addWidget(value_);
    metric_->setCurrentIndex(static_cast<int>(metric));
    connect(metric_, &QComboBox::currentIndexChanged, this, &GoalRow::suggestValue);
    suggestValue();
}

void GoalRow::follow(const ScenarioDocument& document) {
    listGroups(*group_, document);
}

void GoalRow::suggestValue() {
    const auto metric = static_cast<Metric>(metric_->currentIndex());
    const QString unit = quantityOf(metric).unit;
    value_->setRange(0, metric == Metric::ShareCaught ? 100 : 1e9);
    value_->setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    value_->setValue(metric == Metric::ShareCaught ? 70 : infoOf(metric).unit == "s" ? 4 : 10);
}

Goal GoalRow::goal() const {
    const auto metric = static_cast<Metric>(metric_->currentIndex());
    return {static_cast<std::size_t>(group_->currentIndex()), metric,
            static_cast<Goal::Relation>(relation_->currentIndex()), value_->value() / shownFactor(metric)};
}

QString GoalRow::description() const {
    const Quantity quantity = quantityOf(goal().metric);
    const QString subject =
        group_->count() > 1 ? tr("%1 of %2").arg(quantity.label, group_->currentText()) : quantity.label;
    return tr("%1 %2 %3").arg(subject, relation_->currentText(), quantity.text(value_->value()));
}

} // namespace chaselab::internal::ui
