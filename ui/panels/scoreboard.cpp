#include "ui/panels/scoreboard.h"

#include "scenario/groups.h"
#include "ui/common/convert.h"
#include "ui/common/icons.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"

#include <QHeaderView>

#include <numeric>

namespace chaselab::internal::ui {

namespace {

/// A column of figures.
struct ScoreColumn {
    /// An encounter's figures take the place of two that say little about chasers that come and go.
    enum class Shown { Always, InChase, InEncounter };

    Metric metric;
    QString heading;
    QString help;
    QString form;
    int decimals = 0;
    Shown shown = Shown::Always;
};

/// From the second column on.
const std::vector<ScoreColumn>& scoreColumns() {
    using enum ScoreColumn::Shown;
    const auto tr = [](const char* text) { return Scoreboard::tr(text); };
    static const std::vector<ScoreColumn> columns{
        {Metric::ShareCaught, tr("Caught"),
         tr("The share of the group, the dead too, that has caught its target at least once"), tr("%1%")},
        {Metric::FirstCatch, tr("First catch"), tr("The time of the first catch, in seconds"), tr("%1 s"), 2},
        {Metric::MedianCatch, tr("Median catch"),
         tr("The median time to a first catch, among the chasers that caught"), tr("%1 s"), 2},
        {Metric::Closest, tr("Closest"),
         tr("The least distance between a chaser's centre and the target's, in pixels"), tr("%1 px"), 1},
        {Metric::Distance, tr("Travelled"), tr("The mean distance that a chaser has covered, in pixels"),
         tr("%1 px"), 0, InChase},
        {Metric::Turning, tr("Turned"),
         tr("The mean angle that a chaser has turned through, either way, in degrees"), tr("%1°"), 0,
         InChase},
        {Metric::Spawned, tr("Spawned"), tr("How many chasers the group has had, the dead too"), "%1", 0,
         InEncounter},
        {Metric::Alive, tr("Alive"), tr("How many have not expired"), "%1", 0, InEncounter},
        {Metric::HitsPerMinute, tr("Hits a minute"),
         tr("All the group's catches so far, over the time so far"), "%1", 1, InEncounter}};
    return columns;
}

const ScoreColumn& scoreColumn(int column) {
    return scoreColumns().at(column - 1);
}

std::optional<double> scoreFigure(const Frame& frame, std::size_t group, int column) {
    return metricOf(frame.groups[group].score, scoreColumn(column).metric, frame.time);
}

QString scoreText(const Frame& frame, std::size_t group, int column) {
    const Score& score = frame.groups[group].score;
    const ScoreColumn& shown = scoreColumn(column);
    const std::optional<double> figure = scoreFigure(frame, group, column);
    if (!figure) {
        return QStringLiteral("–");
    }
    // The share is rounded down, so that 100% means every one.
    return shown.form.arg(shown.metric == Metric::ShareCaught
                              ? QString::number(100 * score.caught / std::max<std::size_t>(score.count - score.underway, 1))
                              : fixedNumber(*figure, shown.decimals));
}

/// Groups with no figure yet come last, in either direction. With no column, the scenario's order holds.
std::vector<std::size_t> rankedGroups(const Frame& frame, int column, Qt::SortOrder order) {
    std::vector<std::size_t> groups(frame.groups.size());
    std::iota(groups.begin(), groups.end(), 0);
    if (column < 0 || column > std::ssize(scoreColumns())) {
        return groups;
    }
    const double sign = order == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(groups, [&](std::size_t a, std::size_t b) {
        if (column == Scoreboard::nameColumn) {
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
    : QTableWidget(0, static_cast<int>(scoreColumns().size()) + 1, parent), document_(document),
      playback_(playback) {
    setAccessibleName(tr("Scoreboard"));
    for (int column = 0; column < columnCount(); ++column) {
        const bool isName = column == nameColumn;
        auto* heading = new QTableWidgetItem(isName ? tr("Group") : scoreColumn(column).heading);
        heading->setToolTip(
            plainTooltip(isName ? tr("Click a heading to sort by it") : scoreColumn(column).help));
        heading->setTextAlignment(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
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
    header->setSectionResizeMode(nameColumn, QHeaderView::ResizeToContents);
    header->setMaximumSectionSize(fontMetrics().horizontalAdvance('0') * 30);
    for (int column = 1; column < columnCount(); ++column) {
        header->resizeSection(column,
                              std::max(fontMetrics().horizontalAdvance(scoreColumn(column).heading) + 28,
                                       fontMetrics().horizontalAdvance("000,000 px") + 8));
    }
    // A table's headings cannot be reached by keyboard, but its context menu can.
    setContextMenuPolicy(Qt::ActionsContextMenu);
    for (int column = 0; column < columnCount(); ++column) {
        addAction(tr("Sort by %1").arg(horizontalHeaderItem(column)->text()), this, [header, column] {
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
            scrollToItem(item(row, nameColumn));
            document_.setCurrentGroup(groupOfRow_[row]);
        }
    });
}

int Scoreboard::columnOf(Metric metric) {
    const std::vector<ScoreColumn>& columns = scoreColumns();
    return static_cast<int>(std::ranges::find(columns, metric, &ScoreColumn::metric) - columns.begin()) + 1;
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
    const auto hidden =
        isEncounter(*frame.scenario) ? ScoreColumn::Shown::InChase : ScoreColumn::Shown::InEncounter;
    for (int column = 1; column < columnCount(); ++column) {
        setColumnHidden(column, scoreColumn(column).shown == hidden);
    }
    setRowCount(static_cast<int>(groupOfRow_.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const std::size_t index = groupOfRow_[row];
        const Group& group = frame.scenario->groups[index];
        for (int column = 0; column < columnCount(); ++column) {
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)
                    ->setTextAlignment(Qt::Alignment(horizontalHeaderItem(column)->textAlignment()));
            }
            item(row, column)
                ->setText(column == nameColumn ? toQt(group.name) : scoreText(frame, index, column));
        }
        item(row, nameColumn)->setIcon(swatchIcon(QColor(group.colour), group.hidden));
        if (index == document_.currentGroup() && row != currentRow()) {
            setCurrentCell(row, nameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        }
    }
}

} // namespace chaselab::internal::ui
