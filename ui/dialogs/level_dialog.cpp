#include "ui/dialogs/level_dialog.h"

#include "import/level/level_scenario.h"
#include "import/level/level_setting.h"
#include "import/level/level_starts.h"
#include "ui/common/convert.h"
#include "ui/common/typed_box.h"
#include "ui/dialogs/level_parts.h"
#include "world/kinds.h"

#include <QCheckBox>
#include <QComboBox>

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
      parts_(addRow("parts", tr("&Walls, doors and ground"), new LevelParts)),
      clickRole_(addRow("clickRole", tr("A click in the &picture makes a tile"), new QComboBox)),
      cell_(addRow("cell", tr("C&ell size"), new DecimalBox)),
      targetAt_(addRow("targetAt", tr("The &target starts"), new QComboBox)),
      chasersAt_(addRow("chasersAt", tr("The &chasers start"), new QComboBox)),
      sideView_(addRow("sideView", {}, new QCheckBox(tr("&Side view: bodies fall and jump")))),
      withArt_(addRow("art", {}, new QCheckBox(tr("Show the level's &art")))),
      horde_(addRow("horde", {}, new QCheckBox(tr("A &horde: bodies block one another")))),
      keep_(addRow("keep", {}, new QCheckBox(tr("&Keep the present chasers")))) {
    putLabelsAbove();
    for (const std::string& name : file_->levels()) {
        level_->addItem(toQt(name));
    }
    showRow(level_, level_->count() > 1);
    clickRole_->addItems(parts_->roles());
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
    connect(level_, &QComboBox::currentIndexChanged, this, &LevelDialog::startLevel);
    connect(parts_, &LevelParts::chosen, this, &LevelDialog::choose);
    connect(cell_, &QDoubleSpinBox::valueChanged, this, [this](double cell) {
        choices_.cell = cell;
        retake();
    });
    connect(sideView_, &QCheckBox::toggled, this, &LevelDialog::retake);
    connect(targetAt_, &QComboBox::currentIndexChanged, this, &LevelDialog::refresh);
    connect(chasersAt_, &QComboBox::currentIndexChanged, this, &LevelDialog::refresh);
    connect(withArt_, &QCheckBox::toggled, this, &LevelDialog::refresh);
    onPictureClicked([this](Point world) { pickAt(world); });
    resize(1000, 640);
    connect(keep_, &QCheckBox::toggled, this, &LevelDialog::refresh);
    startLevel();
    parts_->setFocus();
}

bool LevelDialog::keepsChase() const {
    return keep_->isChecked();
}

void LevelDialog::startLevel() {
    choices_ = {};
    swatches_.clear();
    markerNames_.reset();
    parts_->list({});
    places_ = file_->places(level_->currentIndex());
    art_ = file_->art(level_->currentIndex());
    for (QWidget* row : std::initializer_list<QWidget*>{targetAt_, chasersAt_}) {
        showRow(row, false);
    }
    showRow(withArt_, art_.art.image != nullptr);
    retake();
    const std::optional<double> cell = shown_.sources.empty() ? std::nullopt : shown_.sources.front().cell;
    const QSignalBlocker quiet(cell_);
    cell_->setValue(cell.value_or(0));
    showRow(cell_, cell.has_value());
    showRow(clickRole_, clickedSource() != nullptr);
    sideView_->setChecked(!shown_.whySideView.empty());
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
    if (const std::optional<Point> player = guessTargetPlace(markers, shown_.walls.grid)) {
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

const WallSource* LevelDialog::clickedSource() const {
    for (const std::size_t index : shown_.wallSources) {
        if (shown_.sources[index].kind == WallSource::Kind::IntGrid) {
            return &shown_.sources[index];
        }
    }
    const auto last =
        std::find_if(shown_.sources.rbegin(), shown_.sources.rend(), std::mem_fn(&WallSource::isClickable));
    return last != shown_.sources.rend() ? &*last : nullptr;
}

/// A second click takes the role away again.
void LevelDialog::pickAt(Point world) {
    const WallSource* source = clickedSource();
    if (source == nullptr) {
        return;
    }
    const Point place = shown_.walls.toLevel(world);
    std::optional<int> number;
    try {
        number = file_->valueAt(shown_.index, *source, place);
    } catch (const std::exception& error) {
        showProblem(reasonOf(error));
    }
    const auto value = std::ranges::find_if(
        source->values, [number](const WallValue& known) { return known.value == number; });
    if (value != source->values.end()) {
        const World ground{.terrain = shown_.walls.terrain};
        const std::string& now =
            value->role.isTaken() ? value->role.name() : kindOfCell(ground, shown_.walls.cellAt(place)).name;
        choose(toQt(spellingOf(*source, *value)),
               toQt(now) == clickRole_->currentText() ? "floor" : clickRole_->currentText());
    }
}

void LevelDialog::choose(const QString& source, const QString& role) {
    const std::string spelling = source.toStdString();
    const auto whole = std::ranges::find(shown_.sources, spelling, &WallSource::name);
    for (std::size_t place = 0; whole != shown_.sources.end() && place < whole->values.size(); ++place) {
        choices_.kinds.erase(spellingOf(*whole, whole->values[place]));
    }
    choices_.kinds[spelling] = role.toStdString();
    retake();
}

void LevelDialog::retake() {
    choices_.sideView = sideView_->isChecked();
    try {
        shown_ = takeLevel(file_, level_->currentIndex(), choices_);
    } catch (const std::exception& error) {
        shown_ = {};
        try { // The rows stay, so that the choice at fault can be taken back.
            shown_.sources = file_->sources(level_->currentIndex());
        } catch (const std::exception&) {
            shown_.sources.clear();
        }
        parts_->list(shown_.sources);
        showProblem(reasonOf(error));
        return;
    }
    parts_->list(shown_.sources);
    refresh();
}

void LevelDialog::refresh() {
    if (shown_.file) {
        preview([this] { return outcome(); });
    }
}

PreviewDialog::Outcome LevelDialog::outcome() {
    const ImportedLevel& level = shown_;
    const LevelPlaces places = placesInWorld(places_, level.walls);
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
    if (const WallSource* source = clickedSource(); source != nullptr && !outcome.scenario.level.art.image) {
        if (!swatches_.contains(source->name)) {
            swatches_[source->name] = file_->swatches(level.index, *source);
        }
        outcome.standIn = artInWorld(swatches_[source->name], level.walls);
    }

    outcome.unfinished = level.wallSources.empty();
    outcome.remarks << (outcome.unfinished
                            ? tr("It is not clear where the walls are. Click the tiles that are "
                                 "walls, or make a row of the list wall.")
                            : describeWalls(level.walls.grid));
    if (!level.whySideView.empty()) {
        outcome.remarks << tr("It looks like a side view, since %1.").arg(toQt(level.whySideView));
    }
    if (keepsChase()) {
        outcome.remarks << describeShrinking(present_, outcome.scenario);
    }
    for (const std::vector<std::string>& notes : {level.walls.notes, places.notes, art_.notes}) {
        for (const std::string& note : notes) {
            outcome.remarks << toQt(note);
        }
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
