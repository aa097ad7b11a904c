#include "ui/terrain/terrain_bar.h"

#include "ui/common/convert.h"
#include "ui/common/typed_box.h"
#include "ui/document/scenario_document.h"
#include "ui/terrain/kind_tiles.h"
#include "ui/terrain/terrain_dialog.h"
#include "world/kinds.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>

namespace chaselab::internal::ui {
namespace {

std::vector<TerrainKind> paletteOf(const World& world) {
    std::vector<TerrainKind> palette{kindOfCell(world, WallGrid::wallCell)};
    for (const StandardKind& standard : standardKinds()) {
        if (const std::optional<std::uint8_t> own = cellNamed(world, standard.kind.name)) {
            palette.push_back(kindOfCell(world, *own));
        } else if (world.gravity > 0 || !fillsOneCell(standard.kind)) {
            palette.push_back(standard.kind);
        }
    }
    for (const auto& entry : world.terrain) {
        if (std::ranges::count(palette, entry.second) == 0) {
            palette.push_back(entry.second);
        }
    }
    return palette;
}

QString whatKindDoes(const TerrainKind& kind) {
    QStringList effects;
    const auto add = [&effects](bool applies, const QString& text) {
        if (applies) {
            effects << text;
        }
    };
    add(kind.speed == 0, TerrainBar::tr("Stops bodies."));
    add(kind.speed != 0 && kind.speed != 1,
        TerrainBar::tr("Bodies move at %1% of their speed.").arg(100 * kind.speed));
    add(kind.hides, TerrainBar::tr("Blocks sight."));
    add(kind.damage > 0, TerrainBar::tr("Takes %1 health a second.").arg(kind.damage));
    add(kind.cost > 0, TerrainBar::tr("Paths shun it."));
    add(kind.oneWay, TerrainBar::tr("Is passed from below, and stood on."));
    add(kind.climb, TerrainBar::tr("Can be climbed."));
    return effects.join(' ');
}

} // namespace

TerrainBar::TerrainBar(ScenarioDocument& document, const QList<QAction*>& tools,
                       std::shared_ptr<WallBrush> brush)
    : document_(document), brush_(std::move(brush)), kinds_(new QComboBox), doors_(new QComboBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 6, 3);
    const auto add = [row](auto* control, const char* name, const QString& accessibleName) {
        control->setObjectName(name);
        control->setAccessibleName(accessibleName);
        row->addWidget(control);
        return control;
    };
    const auto addButton = [&add](const char* name, const QString& text) {
        QToolButton* button = add(new QToolButton, name, text);
        button->setText(text);
        return button;
    };
    for (QAction* tool : tools) {
        QToolButton* button = add(new QToolButton, "wallShape", tool->iconText());
        button->setDefaultAction(tool);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setAutoRaise(true);
    }
    row->addSpacing(8);
    for (QComboBox* list : {add(kinds_, "wallKind", tr("Kind of ground")), add(doors_, "door", tr("Door"))}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list->setMinimumContentsLength(8);
        list->setMaxVisibleItems(20);
        tameInput(list);
    }
    brush_->chooseDoor = [this](const std::string& name) { doors_->setCurrentText(toQt(name)); };
    doors_->setPlaceholderText(tr("No doors"));
    QToolButton* settings = addButton("terrainSettingsButton", tr("Settings…"));
    settings_ = settings;
    QSpinBox* size = add(new WholeBox, "wallSize", tr("Thickness in cells"));
    size->setRange(1, 64);
    size->setPrefix(tr("Thickness "));
    QCheckBox* erase = add(new QCheckBox(tr("Erase")), "wallErase", tr("Erase"));
    QCheckBox* fill = add(new QCheckBox(tr("Filled")), "wallFill", tr("Filled"));
    fill->setChecked(brush_->fills);
    row->addStretch();

    connect(addButton("wallsDone", tr("Done")), &QToolButton::clicked, this, &TerrainBar::done);
    connect(settings, &QToolButton::clicked, this, &TerrainBar::showSettings);
    connect(kinds_, &QComboBox::activated, this, &TerrainBar::chooseKind);
    connect(size, &QSpinBox::valueChanged, this, [this](int cells) { brush_->size = cells; });
    connect(erase, &QCheckBox::toggled, this, [this](bool on) { brush_->erases = on; });
    connect(fill, &QCheckBox::toggled, this, [this](bool on) { brush_->fills = on; });
    connect(&document, &ScenarioDocument::replaced, this, [this] { chooseKind(0); });
    connect(&document, &ScenarioDocument::changed, this, &TerrainBar::follow);
    for (QAction* tool : tools) {
        connect(tool, &QAction::toggled, this, [this, tools, size, erase, fill] {
            setVisible(std::ranges::any_of(tools, &QAction::isChecked));
            const bool drawsDoors = tools.back()->isChecked();
            for (QWidget* control : std::initializer_list<QWidget*>{kinds_, size, erase}) {
                control->setVisible(!drawsDoors);
            }
            doors_->setVisible(drawsDoors);
            fill->setVisible(tools[2]->isChecked());
            follow();
        });
    }
    follow();
}

void TerrainBar::follow() {
    const World& world = document_.scenario().world;
    if (symbol_ && world.terrain.contains(*symbol_)) {
        brush_->kind = world.terrain.at(*symbol_);
    }
    if (std::vector<TerrainKind> palette = paletteOf(world); palette != palette_) {
        palette_ = std::move(palette);
        kinds_->clear();
        for (const TerrainKind& kind : palette_) {
            kinds_->addItem(kindIcon(kind), toQt(kind.name));
            kinds_->setItemData(kinds_->count() - 1, plainTooltip(whatKindDoes(kind)), Qt::ToolTipRole);
        }
        kinds_->addItem(tr("New Kind…"));
    }
    const auto chosen = std::ranges::find(palette_, brush_->kind.name, &TerrainKind::name);
    kinds_->setCurrentIndex(chosen != palette_.end() ? static_cast<int>(chosen - palette_.begin()) : 0);
    brush_->kind = palette_[kinds_->currentIndex()];
    kinds_->setToolTip(plainTooltip(whatKindDoes(brush_->kind)));
    const std::optional<std::uint8_t> cell = cellNamed(world, brush_->kind.name);
    symbol_ = cell ? std::optional(static_cast<char>(*cell)) : std::nullopt;

    const QString door = doors_->currentText();
    doors_->clear();
    for (const auto& entry : world.doors) {
        doors_->addItem(toQt(entry.first));
    }
    doors_->setCurrentIndex(std::max(doors_->findText(door), 0));
    settings_->setEnabled(kinds_->isHidden() ? !world.doors.empty() : kinds_->currentIndex() > 0);
}

void TerrainBar::chooseKind(int row) {
    const bool isNew = row >= std::ssize(palette_);
    symbol_.reset();
    brush_->kind = isNew ? TerrainKind{.speed = 0.5} : palette_[row];
    for (int number = 1; isNew && (number == 1 || cellNamed(document_.scenario().world, brush_->kind.name));
         ++number) {
        brush_->kind.name = "ground " + std::to_string(number);
    }
    if (isNew) {
        showSettings();
    }
    follow();
}

void TerrainBar::showSettings() {
    if (dialog_) {
        dialog_->close();
    }
    std::uint8_t cell = 0;
    if (kinds_->isHidden()) {
        dialog_ = showDoorSettings(document_, doors_->currentText().toStdString(), window());
    } else if (document_.edit(tr("Add Kind of Ground"), [&](Scenario& scenario) {
                   cell = addKind(scenario.world.terrain, brush_->kind);
               })) {
        dialog_ = showKindSettings(document_, static_cast<char>(cell), window());
    }
}

} // namespace chaselab::internal::ui
