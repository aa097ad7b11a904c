#include "ui/analysis/tick_rate_dialog.h"

#include "ui/analysis/timeline_slider.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/document/scenario_document.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace chaselab::internal::ui {

namespace {

QString tickRateCellText(const GroupMetrics& metrics) {
    const std::optional<double> median = metrics.valueOf(Metric::MedianCatch);
    if (!median) {
        return TickRateDialog::tr("no catch");
    }
    return TickRateDialog::tr("%1% caught\nmedian %2 s")
        .arg(fixedNumber(100 * metrics.valueOf(Metric::ShareCaught).value_or(0), 0), fixedNumber(*median, 2));
}

} // namespace

TickRateDialog::TickRateDialog(ScenarioDocument& document, QWidget* parent)
    : StudyDialog(document, tr("Tick-Rate Check"),
                  tr("Would this chase come out the same in a game that runs faster or slower?"), parent),
      verdict_(headingLabel()), table_(new QTableWidget) {
    QStringList headings{tr("Group")};
    for (const int rate : checkedTickRates) {
        headings << tr("%1 ticks/s").arg(rate);
    }
    headings << tr("Outcome");
    verdict_->setObjectName("verdict");
    table_->setAccessibleName(tr("Outcome at each tick rate"));
    table_->setColumnCount(static_cast<int>(headings.size()));
    table_->setHorizontalHeaderLabels(headings);
    table_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance('0') * 15);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTabKeyNavigation(false);
    auto* result = new QWidget;
    auto* column = new QVBoxLayout(result);
    column->setContentsMargins({});
    column->addWidget(verdict_);
    column->addWidget(table_, 1);
    arrange(nullptr, {}, result, {});
    resize(760, 360);
}

void TickRateDialog::open() {
    StudyDialog::open();
    run();
}

void TickRateDialog::clearResult() {
    verdict_->clear();
    table_->setRowCount(0);
}

void TickRateDialog::study() {
    job().start([scenario = document().snapshot(), length = seconds()](
                    Job& link) { return checkTickRates(*scenario, length, Executor(), link); },
                [this](const std::vector<TickRateOutcome>& outcomes) { showResult(outcomes); });
}

void TickRateDialog::showResult(const std::vector<TickRateOutcome>& outcomes) {
    const QIcon sign = drawnIcon([](QPainter& painter) { paintFindingSign(painter, {10, 10}); });
    bool holds = true;
    table_->setRowCount(static_cast<int>(outcomes.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const std::vector<Group>& groups = document().scenario().groups;
        const bool isTarget = row == std::ssize(groups);
        const Group group = isTarget ? Group{.name = "target", .colour = 0xff0000} : groups.at(row);
        const TickRateOutcome& outcome = outcomes[row];
        int column = 0;
        table_->setItem(row, column++,
                        new QTableWidgetItem(swatchIcon(QColor(group.colour)), toQt(group.name)));
        for (const GroupMetrics& metrics : outcome.metrics) {
            table_->setItem(
                row, column++,
                new QTableWidgetItem(
                    isTarget ? tr("wins %1%")
                                   .arg(fixedNumber(100 * metrics.valueOf(Metric::WinRate).value_or(0), 0))
                             : tickRateCellText(metrics)));
        }
        table_->setItem(row, column,
                        outcome.warning.empty() ? new QTableWidgetItem(tr("Holds"))
                                                : new QTableWidgetItem(sign, toQt(outcome.warning)));
        holds = holds && outcome.warning.empty();
    }
    verdict_->setText(holds ? tr("The outcome holds at every rate")
                            : tr("The outcome depends on the tick rate"));
}

} // namespace chaselab::internal::ui
