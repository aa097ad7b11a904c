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

/// The kinds of scenario, as bits. Each shows the figures that say most about it.
enum ScoredIn : unsigned { InChase = 1, InEncounter = 2, InFight = 4, OutsideFight = InChase | InEncounter };

/// A column of figures.
struct ScoreColumn {
    Metric metric;
    QString heading;
    QString help;
    QString form;
    int decimals = 0;
    unsigned shown = OutsideFight;
};

/// From the second column on.
const std::vector<ScoreColumn>& scoreColumns() {
    const auto tr = [](const char* text) { return Scoreboard::tr(text); };
    static const std::vector<ScoreColumn> columns{
        {Metric::ShareCaught, tr("Have caught"),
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
        {Metric::Alive, tr("Alive"), tr("How many have not expired"), "%1", 0, InEncounter | InFight},
        {Metric::HitsPerMinute, tr("Hits a minute"),
         tr("All the group's catches so far, over the time so far"), "%1", 1, InEncounter},
        {Metric::Health, tr("Health"), tr("The mean health of those that are alive"), "%1", 0, InFight},
        {Metric::Hits, tr("Hits dealt"), tr("How many of its blows have landed"), "%1", 0, InFight},
        {Metric::DamageDealt, tr("Damage dealt"), tr("The health that it has taken from others"), "%1", 0,
         InFight},
        {Metric::Kills, tr("Kills"), tr("How many it has killed"), "%1", 0, InFight},
        {Metric::HitsTaken, tr("Hits taken"), tr("How many blows have landed on it"), "%1", 0, InFight},
        {Metric::DamageTaken, tr("Damage taken"), tr("The health that it has lost"), "%1", 0, InFight},
        {Metric::Deaths, tr("Deaths"), tr("How many of it have been killed"), "%1", 0, InFight}};
    return columns;
}

const ScoreColumn& scoreColumn(int column) {
    return scoreColumns().at(column - 1);
}

/// In a fight, the target has the row after the groups'.
const Score& scoreOfRow(const Frame& frame, std::size_t group) {
    return group == frame.groups.size() && frame.fight.target ? *frame.fight.target
                                                              : frame.groups[group].score;
}

QString nameOfRow(const Frame& frame, std::size_t group) {
    return group < frame.groups.size() ? toQt(frame.scenario->groups[group].name) : "target";
}

std::optional<double> scoreFigure(const Frame& frame, std::size_t group, int column) {
    return metricOf(scoreOfRow(frame, group), scoreColumn(column).metric, frame.time);
}

QString scoreText(const Frame& frame, std::size_t group, int column) {
    const Score& score = scoreOfRow(frame, group);
    const ScoreColumn& shown = scoreColumn(column);
    const std::optional<double> figure = scoreFigure(frame, group, column);
    if (!figure) {
        return QStringLiteral("–");
    }
    // The share is rounded down, so that 100% means every one.
    return shown.form.arg(
        shown.metric == Metric::ShareCaught
            ? QString::number(100 * score.caught / std::max<std::size_t>(score.count - score.underway, 1))
            : fixedNumber(*figure, shown.decimals));
}

/// Groups with no figure yet come last, in either direction. With no column, the scenario's order holds.
std::vector<std::size_t> rankedGroups(const Frame& frame, int column, Qt::SortOrder order) {
    std::vector<std::size_t> groups(frame.groups.size() + (frame.fight.target ? 1 : 0));
    std::iota(groups.begin(), groups.end(), 0);
    if (column < 0 || column > std::ssize(scoreColumns())) {
        return groups;
    }
    const double sign = order == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(groups, [&](std::size_t a, std::size_t b) {
        if (column == Scoreboard::nameColumn) {
            return sign * nameOfRow(frame, a).localeAwareCompare(nameOfRow(frame, b)) < 0;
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
            if (groupOfRow_[row] < document_.scenario().groups.size()) {
                document_.setCurrentGroup(groupOfRow_[row]);
            }
        }
    });
}

int Scoreboard::columnOf(Metric metric) {
    const std::vector<ScoreColumn>& columns = scoreColumns();
    return static_cast<int>(std::ranges::find(columns, metric, &ScoreColumn::metric) - columns.begin()) + 1;
}

QSize Scoreboard::sizeHint() const {
    const int rows = std::clamp(
        static_cast<int>(document_.scenario().groups.size()) + (isFight(document_.scenario()) ? 1 : 0), 2, 6);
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
    const ScoredIn kind = frame.fight.target ? InFight : isEncounter(*frame.scenario) ? InEncounter : InChase;
    for (int column = 1; column < columnCount(); ++column) {
        setColumnHidden(column, (scoreColumn(column).shown & kind) == 0);
    }
    setRowCount(static_cast<int>(groupOfRow_.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const std::size_t index = groupOfRow_[row];
        const Group* group = index < frame.groups.size() ? &frame.scenario->groups[index] : nullptr;
        for (int column = 0; column < columnCount(); ++column) {
            if (item(row, column) == nullptr) {
                setItem(row, column, new QTableWidgetItem);
                item(row, column)
                    ->setTextAlignment(Qt::Alignment(horizontalHeaderItem(column)->textAlignment()));
            }
            item(row, column)
                ->setText(column == nameColumn ? nameOfRow(frame, index) : scoreText(frame, index, column));
        }
        item(row, nameColumn)
            ->setIcon(group != nullptr ? swatchIcon(QColor(group->colour), group->hidden)
                                       : swatchIcon(Qt::red, false));
        if (index == document_.currentGroup() && row != currentRow()) {
            setCurrentCell(row, nameColumn, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        }
    }
}

} // namespace chaselab::internal::ui
