#include "ui/dialogs/level_dialog.h"

#include "import/level/level_scenario.h"
#include "import/level/level_setting.h"
#include "import/level/level_starts.h"
#include "ui/common/convert.h"
#include "ui/common/typed_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>

namespace chaselab::internal::ui {

namespace {

QStringList describeShrinking(const Scenario& before, const Scenario& after) {
    for (std::size_t i = 0; i < before.groups.size(); ++i) {
        if (after.groups[i].radius != before.groups[i].radius) {
            return {LevelDialog::tr(
                        "Chasers too wide for a gap of one tile shrink: a radius of %1 px becomes %2 px.")
                        .arg(QLocale().toString(before.groups[i].radius),
                             QLocale().toString(after.groups[i].radius))};
        }
    }
    return {};
}

QString describeValue(const WallSource& source, const WallValue& value) {
    const QString name = toQt(value.name).simplified();
    const QString count = fixedNumber(static_cast<double>(value.cells), 0);
    if (source.kind != WallSource::Kind::IntGrid) {
        return (source.kind == WallSource::Kind::Tiles ? LevelDialog::tr("Tile %1 (%2)")
                                                       : LevelDialog::tr("%1 (%2)"))
            .arg(name, count);
    }
    const QString facts = LevelDialog::tr("value %1, cells: %2").arg(QString::number(value.value), count);
    return name.isEmpty() ? facts : LevelDialog::tr("%1 (%2)").arg(name, facts);
}

} // namespace

QString describeWalls(const WallGrid& grid) {
    return LevelDialog::tr("%1 × %2 cells of %3 px, %4 of them walls.")
        .arg(QString::number(grid.width()), QString::number(grid.height()), QLocale().toString(grid.cell()),
             fixedNumber(static_cast<double>(std::ranges::count(grid.cells(), 1)), 0));
}

LevelDialog::LevelDialog(std::unique_ptr<LevelFile> file, const QString& fileName, Scenario present,
                         QWidget* parent)
    : PreviewDialog(tr("Import %1").arg(fileName), tr("&Import"), parent), file_(std::move(file)),
      present_(std::move(present)), level_(addRow("level", tr("&Level"), new QComboBox)),
      sourceList_(addRow("source", tr("Take the &walls from"), new QListWidget)),
      valueList_(addRow("values", tr("Wall&s (tick here, or click the picture)"), new QListWidget)),
      cell_(addRow("cell", tr("C&ell size"), new DecimalBox)),
      targetAt_(addRow("targetAt", tr("The &target starts"), new QComboBox)),
      chasersAt_(addRow("chasersAt", tr("The &chasers start"), new QComboBox)),
      withArt_(addRow("art", {}, new QCheckBox(tr("Show the level's &art")))),
      horde_(addRow("horde", {}, new QCheckBox(tr("A &horde: bodies block one another")))),
      keep_(addRow("keep", {}, new QCheckBox(tr("&Keep the present chasers")))) {
    putLabelsAbove();
    for (const std::string& name : file_->levels()) {
        level_->addItem(toQt(name));
    }
    showRow(level_, level_->count() > 1);
    for (QListWidget* list : {sourceList_, valueList_}) {
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setSpacing(2);
        QSizePolicy policy = list->sizePolicy();
        policy.setVerticalStretch(1); // Or the form leaves it short.
        list->setSizePolicy(policy);
    }
    keep_->setToolTip(
        plainTooltip(tr("Move the open chase into this level, shrinking bodies that would not fit. "
                        "Otherwise a new chase starts, with 200 chasers.")));
    cell_->setRange(0.01, 100'000);
    cell_->setSuffix(tr(" px"));
    withArt_->setChecked(true);
    horde_->setChecked(true);
    horde_->setToolTip(plainTooltip(tr(
        "The new chasers queue at doors. Otherwise they pass through one another, and soon look like one.")));
    connect(horde_, &QCheckBox::toggled, this, &LevelDialog::refresh);
    connect(keep_, &QCheckBox::toggled, horde_, &QWidget::setDisabled);
    connect(level_, &QComboBox::currentIndexChanged, this, &LevelDialog::listSources);
    connect(sourceList_, &QListWidget::currentRowChanged, this, &LevelDialog::listValues);
    connect(valueList_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        sources_[sourceList_->currentRow()].values[valueList_->row(item)].wall =
            item->checkState() == Qt::Checked;
        guess_.reset();
        refresh();
    });
    connect(cell_, &QDoubleSpinBox::valueChanged, this, [this](double cell) {
        sources_.front().cell = cell;
        refresh();
    });
    connect(targetAt_, &QComboBox::currentIndexChanged, this, &LevelDialog::refresh);
    connect(chasersAt_, &QComboBox::currentIndexChanged, this, &LevelDialog::refresh);
    connect(withArt_, &QCheckBox::toggled, this, &LevelDialog::refresh);
    onPictureClicked([this](Point world) { pickAt(world); });
    resize(960, 600);
    connect(keep_, &QCheckBox::toggled, this, &LevelDialog::refresh);
    listSources();
    // A list that gains the focus would choose its first row, as if that were a guess.
    (sourceList_->currentRow() >= 0 ? static_cast<QWidget*>(sourceList_) : keep_)->setFocus();
}

bool LevelDialog::keepsChase() const {
    return keep_->isChecked();
}

void LevelDialog::listSources() {
    const QSignalBlocker blocker(sourceList_);
    sourceList_->clear();
    sources_.clear();
    swatches_.clear();
    markerNames_.reset();
    for (QWidget* row : std::initializer_list<QWidget*>{cell_, targetAt_, chasersAt_, withArt_}) {
        showRow(row, false);
    }
    try {
        sources_ = file_->sources(level_->currentIndex());
        places_ = file_->places(level_->currentIndex());
        art_ = file_->art(level_->currentIndex());
    } catch (const std::exception& error) {
        listValues();
        showProblem(reasonOf(error));
        return;
    }
    showRow(withArt_, art_.art.image != nullptr);
    if (const std::optional<double> cell = sources_.front().cell) { // A plain grid, which has one source.
        const QSignalBlocker quiet(cell_);
        cell_->setValue(*cell);
        showRow(cell_, true);
    }
    showRow(sourceList_, !sources_.front().cell);
    const std::optional<std::size_t> guess = guess_ = guessWallSource(sources_);
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        const QString name = sources_[index].kind == WallSource::Kind::Tiles
                                 ? tr("Tiles that you click")
                                 : toQt(sources_[index].name).simplified();
        auto* item = new QListWidgetItem(
            (index == guess && sources_.size() > 1 ? tr("%1 (best guess)").arg(name) : name) +
                QChar::LineSeparator + toQt(describe(sources_[index])),
            sourceList_);
        item->setToolTip(plainTooltip(name));
    }
    if (guess || sources_.front().cell) {
        sourceList_->setCurrentRow(static_cast<int>(guess.value_or(0)));
    }
    listValues();
}

void LevelDialog::listValues() {
    const QSignalBlocker blocker(valueList_);
    valueList_->clear();
    if (sourceList_->currentRow() >= 0) {
        const WallSource& source = sources_[sourceList_->currentRow()];
        for (const WallValue& value : source.values) {
            auto* item = new QListWidgetItem(describeValue(source, value), valueList_);
            item->setCheckState(value.wall ? Qt::Checked : Qt::Unchecked);
        }
    }
    showRow(valueList_, valueList_->count() > 0);
    refresh();
}

void LevelDialog::listStarts(const LevelPlaces& places) {
    const std::vector<Marker>& markers = places.markers;
    std::vector<std::string> names(markers.size());
    std::ranges::transform(markers, names.begin(), &Marker::name);
    if (std::exchange(markerNames_, names) == names) {
        return;
    }
    const QSignalBlocker quietTarget(targetAt_);
    const QSignalBlocker quietChasers(chasersAt_);
    targetAt_->clear();
    targetAt_->addItem(tr("In the open"));
    for (const Marker& marker : markers) {
        targetAt_->addItem(tr("At %1").arg(toQt(labelOfMarker(marker)).simplified()));
    }
    if (const std::optional<Point> player = guessTargetPlace(markers, walls_.grid)) {
        targetAt_->setCurrentIndex(
            static_cast<int>(std::ranges::find(markers, *player, &Marker::position) - markers.begin()) + 1);
    }
    chasersAt_->clear();
    chasersAt_->addItem(tr("All over the level"));
    const std::optional<std::string> enemies = guessChaserKind(markers);
    for (const auto& [kind, count] : markerKinds(markers)) {
        chasersAt_->addItem(tr("At %1 (%2)").arg(toQt(kind).simplified(), QString::number(count)),
                            toQt(kind));
        if (kind == enemies) {
            chasersAt_->setCurrentIndex(chasersAt_->count() - 1);
        }
    }
    firstRoute_ = chasersAt_->count();
    for (const LevelRoute& route : places.routes) {
        chasersAt_->addItem(tr("As a guard that patrols %1").arg(toQt(route.name)), toQt(route.name));
    }
    showRow(targetAt_, targetAt_->count() > 1);
    showRow(chasersAt_, chasersAt_->count() > 1);
}

std::optional<std::size_t> LevelDialog::shownSource() const {
    if (sourceList_->currentRow() >= 0) {
        return sourceList_->currentRow();
    }
    const bool hasTiles = !sources_.empty() && sources_.back().kind == WallSource::Kind::Tiles;
    return hasTiles ? std::optional(sources_.size() - 1) : std::nullopt;
}

void LevelDialog::pickAt(Point world) {
    const std::size_t shown = shownSource().value_or(0);
    const std::size_t row = sources_.at(shown).isClickable() ? shown : sources_.size() - 1;
    const std::vector<WallValue>& values = sources_[row].values;
    std::optional<int> value;
    try {
        value = file_->valueAt(level_->currentIndex(), sources_[row], walls_.toLevel(world));
    } catch (const std::exception& error) {
        showProblem(reasonOf(error));
    }
    const auto found =
        std::ranges::find_if(values, [value](const WallValue& known) { return known.value == value; });
    if (found != values.end()) {
        sourceList_->setCurrentRow(static_cast<int>(row));
        QListWidgetItem* item = valueList_->item(static_cast<int>(found - values.begin()));
        valueList_->setCurrentItem(item);
        item->setCheckState(found->wall ? Qt::Unchecked : Qt::Checked);
    }
}

void LevelDialog::refresh() {
    if (const std::optional<std::size_t> source = shownSource()) {
        preview([this, index = *source] { return outcomeOf(index); });
    } else {
        showProblem(
            tr("It is not clear where this level's walls are. Choose from the list to see each candidate."));
    }
}

PreviewDialog::Outcome LevelDialog::outcomeOf(std::size_t source) {
    const auto index = static_cast<std::size_t>(level_->currentIndex());
    walls_ = file_->walls(index, sources_[source]);
    const ImportedLevel level{file_, index, sources_[source], source == guess_, walls_};
    const LevelPlaces places = placesInWorld(places_, walls_);
    listStarts(places);
    const int marker = targetAt_->currentIndex() - 1;
    const std::optional<Point> target =
        marker >= 0 ? std::optional(places.markers.at(marker).position) : std::nullopt;
    Outcome outcome{chaseInLevel(level, places,
                                 withArt_->isChecked() ? std::optional(art_.art) : std::nullopt, target,
                                 keepsChase() ? std::optional(present_) : std::nullopt)};
    startChasers(outcome.scenario);
    if (!keepsChase() && horde_->isChecked() && outcome.scenario.groups[0].count > 1) {
        outcome.scenario = asHorde(std::move(outcome.scenario));
    }
    if (!outcome.scenario.level.art.image) {
        if (!swatches_.contains(source)) {
            swatches_[source] = file_->swatches(index, level.source);
        }
        outcome.standIn = artInWorld(swatches_[source], walls_);
    }

    outcome.unfinished = sourceList_->currentRow() < 0;
    if (outcome.unfinished ||
        (level.source.kind == WallSource::Kind::Tiles && wallValuesOf(level.source).empty())) {
        outcome.remarks << (outcome.unfinished ? tr("It is not clear where the walls are. Click the tiles "
                                                    "that are walls, or choose from the list.")
                                               : tr("Click the tiles that are walls."));
    } else {
        outcome.remarks << describeWalls(walls_.grid);
    }
    if (keepsChase()) {
        outcome.remarks << describeShrinking(present_, outcome.scenario);
    }
    const std::vector<std::string> doubts =
        level.guessed ? doubtsAboutGuess(level.source, walls_.grid) : std::vector<std::string>();
    for (const std::vector<std::string>& notes : {doubts, walls_.notes, places.notes, art_.notes}) {
        for (const std::string& note : notes) {
            outcome.remarks << toQt(note);
        }
    }
    if (!file_->warnings().empty() && art_.notes.empty()) {
        outcome.remarks
            << tr("Not read, and not needed for these walls: %1").arg(toQt(file_->warnings().front()));
    }
    return outcome;
}

void LevelDialog::startChasers(Scenario& scenario) const {
    const std::string name = chasersAt_->currentData().toString().toStdString();
    if (scenario.groups.empty() || chasersAt_->currentIndex() <= 0) {
        return;
    }
    if (!keepsChase()) { // A few can be as large as the player.
        scenario.groups[0].radius = scenario.target.radius;
    }
    if (chasersAt_->currentIndex() < firstRoute_) {
        startGroupAt(scenario, 0, name);
    } else if (scenario.routes.contains(name)) {
        startGroupOnRoute(scenario, 0, name);
        scenario.view.navigation = true; // Its cone of sight.
    }
}

} // namespace chaselab::internal::ui
