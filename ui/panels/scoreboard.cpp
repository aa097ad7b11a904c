#include "ui/panels/scoreboard.h"

#include "analysis/metrics.h"
#include "scenario/groups.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"

#include <QHeaderView>

#include <numeric>

namespace chaselab::internal::ui {

namespace {

std::optional<double> scoreFigure(const Frame& frame, std::size_t group, int column) {
    constexpr std::array metrics{Metric::ShareCaught, Metric::FirstCatch, Metric::MedianCatch,
                                 Metric::Closest,     Metric::Distance,   Metric::Turning,
                                 Metric::Spawned,     Metric::Alive,      Metric::HitsPerMinute};
    return metricOf(frame.groups[group].score, metrics.at(column - Scoreboard::Caught), frame.time);
}

QString scoreText(const Frame& frame, std::size_t group, int column) {
    const Score& score = frame.groups[group].score;
    const std::optional<double> figure = scoreFigure(frame, group, column);
    if (!figure) {
        return QStringLiteral("–");
    }
    switch (column) {
    case Scoreboard::Caught:
        // Rounded down, so that 100% means every one.
        return Scoreboard::tr("%1%").arg(
            QString::number(100 * score.caught / std::max<std::size_t>(score.count, 1)));
    case Scoreboard::FirstCatch:
    case Scoreboard::MedianCatch:
        return Scoreboard::tr("%1 s").arg(fixedNumber(*figure, 2));
    case Scoreboard::Turning:
        return Scoreboard::tr("%1°").arg(fixedNumber(*figure, 0));
    case Scoreboard::Spawned:
    case Scoreboard::Alive:
        return fixedNumber(*figure, 0);
    case Scoreboard::HitsPerMinute:
        return fixedNumber(*figure, 1);
    default:
        return Scoreboard::tr("%1 px").arg(fixedNumber(*figure, column == Scoreboard::Closest ? 1 : 0));
    }
}

/// Groups with no figure yet come last, in either direction. With no column, the scenario's order holds.
std::vector<std::size_t> rankedGroups(const Frame& frame, int column, Qt::SortOrder order) {
    std::vector<std::size_t> groups(frame.groups.size());
    std::iota(groups.begin(), groups.end(), 0);
    if (column < 0 || column >= Scoreboard::ColumnCount) {
        return groups;
    }
    const double sign = order == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(groups, [&](std::size_t a, std::size_t b) {
        if (column == Scoreboard::Name) {
            return sign * toQt(frame.scenario->groups[a].name)
                              .localeAwareCompare(toQt(frame.scenario->groups[b].name)) <
                   0;
        }
        const std::optional<double> first = scoreFigure(frame, a, column);
        const std::optional<double> second = scoreFigure(frame, b, column);
        return first && (!second || sign * *first < sign * *second);
    });
    return groups;
}

} // namespace

Scoreboard::Scoreboard(ScenarioDocument& document, Playback& playback, QWidget* parent)
    : QTableWidget(0, ColumnCount, parent), document_(document), playback_(playback) {
    setAccessibleName(tr("Scoreboard"));
    const std::pair<QString, QString> headings[ColumnCount] = {
        {tr("Group"), tr("Click a heading to sort by it")},
        {tr("Caught"), tr("The share of the group, the dead too, that has caught its target at least once")},
        {tr("First catch"), tr("The time of the first catch, in seconds")},
        {tr("Median catch"), tr("The median time to a first catch, among the chasers that caught")},
        {tr("Closest"), tr("The least distance between a chaser's centre and the target's, in pixels")},
        {tr("Travelled"), tr("The mean distance that a chaser has covered, in pixels")},
        {tr("Turned"), tr("The mean angle that a chaser has turned through, either way, in degrees")},
        {tr("Spawned"), tr("How many chasers the group has had, the dead too")},
        {tr("Alive"), tr("How many have not expired")},
        {tr("Hits a minute"), tr("All the group's catches so far, over the time so far")}};
    for (int column = 0; column < ColumnCount; ++column) {
        auto* heading = new QTableWidgetItem(headings[column].first);
        heading->setToolTip(plainTooltip(headings[column].second));
        heading->setTextAlignment(Qt::AlignVCenter | (column == Name ? Qt::AlignLeft : Qt::AlignRight));
        setHorizontalHeaderItem(column, heading);
    }
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);

    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSectionResizeMode(Name, QHeaderView::ResizeToContents);
    header->setMaximumSectionSize(fontMetrics().horizontalAdvance('0') * 30);
    for (int column = Caught; column < ColumnCount; ++column) {
        header->resizeSection(column, std::max(fontMetrics().horizontalAdvance(headings[column].first) + 28,
                                               fontMetrics().horizontalAdvance("000,000 px") + 8));
    }
    // A table's headings cannot be reached by keyboard, but its context menu can.
    setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < ColumnCount; ++column) {
        addAction(tr("Sort by %1").arg(headings[column].first), this, [header, column] {
            const bool reverse = header->sortIndicatorSection() == column &&
                                 header->sortIndicatorOrder() == Qt::AscendingOrder;
            header->setSortIndicator(column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }

    connect(header, &QHeaderView::sortIndicatorChanged, this, &Scoreboard::follow);
    connect(&playback, &Playback::figuresChanged, this, &Scoreboard::follow);
    connect(&document, &ScenarioDocument::currentGroupChanged, this, &Scoreboard::follow);
    connect(this, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0 && row < std::ssize(groupOfRow_)) {
            scrollToItem(item(row, Name));
            document_.setCurrentGroup(groupOfRow_[row]);
        }
    });
}

QSize Scoreboard::sizeHint() const {
    const int rows = std::clamp(static_cast<int>(document_.scenario().groups.size()), 2, 6);
    return {600, horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() + 2};
}

void Scoreboard::showEvent(QShowEvent* event) {
    QTableWidget::showEvent(event);
    follow();
}

void Scoreboard::follow() {
    if (!isVisible()) {
        return;
    }
    const Frame& frame = playback_.frame();
    const QSignalBlocker quiet(this);
    groupOfRow_ = rankedGroups(frame, horizontalHeader()->sortIndicatorSection(),
                               horizontalHeader()->sortIndicatorOrder());
    // An encounter's figures take the place of two that say little about chasers that come and go.
    const bool encounter = isEncounter(*frame.scenario);
    for (int column = Distance; column < ColumnCount; ++column) {
        setColumnHidden(column, encounter != (column >= Spawned));
    }
    setRowCount(static_cast<int>(groupOfRow_.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const std::size_t index = groupOfRow_[row];
        const Group& group = frame.scenario->groups[index];
        for (int column = 0; column < ColumnCount; ++column) {
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)
                    ->setTextAlignment(Qt::Alignment(horizontalHeaderItem(column)->textAlignment()));
            }
            item(row, column)->setText(column == Name ? toQt(group.name) : scoreText(frame, index, column));
        }
        item(row, Name)->setIcon(swatchIcon(QColor(group.colour), group.hidden));
        if (index == document_.currentGroup() && row != currentRow()) {
            setCurrentCell(row, Name, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        }
    }
}

} // namespace chaselab::internal::ui
