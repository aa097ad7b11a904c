// Showing, painting, generating and clearing walls, other ground and doors.
#include "behaviours/behaviour.h"
#include "scenario/terrain_edits.h"
#include "ui/canvas/art_picture.h"
#include "ui/canvas/wall_picture.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/panels/side_panel.h"
#include "ui/terrain/terrain_bar.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

QIcon brickIcon() {
    return drawnIcon([](QPainter& painter) {
        painter.drawRect(QRectF(2.75, 4.25, 14.5, 12));
        painter.drawLines(QList<QLineF>{{3, 8.25, 17, 8.25},
                                        {3, 12.25, 17, 12.25},
                                        {10, 4.5, 10, 8},
                                        {6.75, 8.5, 6.75, 12},
                                        {13.25, 8.5, 13.25, 12},
                                        {10, 12.5, 10, 16}});
    });
}

void addWallTools(Workbench& bench) {
    const auto brush = std::make_shared<WallBrush>();
    QList<QAction*> tools;
    const auto addShape = [&](WallTool::Shape shape, const Command& command) {
        auto tool = std::make_unique<WallTool>(bench.document, shape, brush);
        WallTool* kept = tool.get();
        QAction* action = tools.emplace_back(bench.addTool(Menu::Level, command, std::move(tool)));
        bench.leaveToolOnOpen(action);
        QObject::connect(action, &QAction::toggled, &bench, [kept] { kept->abandon(); });
    };
    using enum WallTool::Shape;
    addShape(Brush, {"wallBrush", Workbench::tr("&Brush"),
                     Workbench::tr("Paint walls, water and other ground, and draw doors"), Qt::Key_B,
                     brickIcon(), Bar::Tools});
    addShape(Line, {"wallLine", Workbench::tr("&Line"), Workbench::tr("Drag a straight wall"),
                    Qt::SHIFT | Qt::Key_L});
    addShape(Rectangle, {"wallRectangle", Workbench::tr("&Rectangle"),
                         Workbench::tr("Drag a block, a pool or a room"), Qt::SHIFT | Qt::Key_B});
    addShape(Door, {"doorTool", Workbench::tr("&Door"), Workbench::tr("Draw doors, and open or shut them")});
    auto* bar = new TerrainBar(bench.document, tools, brush);
    QObject::connect(bar, &TerrainBar::done, tools.front()->actionGroup()->actions().constFirst(),
                     &QAction::trigger);
    bench.addAboveCanvas(bar);
    tabInOrder(*bar->layout(), &bench.canvas);
    bar->hide();
}

/// Draws the level, as it is or as the selected group finds it.
void addLevelPicture(Workbench& bench) {
    QAction* asGroup = bench.addToggle(
        Menu::Level,
        {"levelAsGroup", Workbench::tr("Show as This Group &Finds It"),
         Workbench::tr("Draw all that stops the selected group as wall, and fade what it does not mind")},
        [&bench](bool /*on*/) { bench.canvas.update(); });
    asGroup->setIconText(Workbench::tr("Show the Level as It Finds It"));
    const auto follow = [&bench, asGroup] {
        const Scenario& scenario = bench.document.scenario();
        const auto isOwn = [](const Group& group) { return !group.body.terrain.empty(); };
        asGroup->setEnabled(!scenario.world.walls.empty() && !scenario.groups.empty() &&
                            (!scenario.world.terrain.empty() || std::ranges::any_of(scenario.groups, isOwn)));
        asGroup->setChecked(asGroup->isChecked() && asGroup->isEnabled());
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, asGroup, follow);
    QObject::connect(&bench.document, &ScenarioDocument::currentGroupChanged, &bench.canvas,
                     qOverload<>(&QWidget::update));
    follow();
    bench.panel.addButton(Page::Chasers, asGroup);
    bench.canvas.addLayer(
        Depth::Walls, [&bench, asGroup, picture = std::make_shared<WallPicture>()](const Scene& scene) {
            const Scenario& scenario = *scene.frame.scenario;
            const std::size_t group = bench.document.currentGroup();
            WallStyle style{.overArt = showsArt(scenario)};
            if (asGroup->isChecked() && !scene.thumbnail && group < scenario.groups.size()) {
                style.seenBy = scenario.groups[group].body;
            }
            // Bright art shows its own walls.
            scene.painter.setOpacity(style.overArt && !style.seenBy ? 1 - 0.75 * scenario.level.art.brightness
                                                                    : 1);
            picture->paint(scene.painter, scene.camera, scenario.world, style, scene.frame.doorsOpen);
            scene.painter.setOpacity(1);
        });
}

void askToGenerateLevel(Workbench& bench) {
    auto* dialog = new GenerateDialog(bench.document.scenario(), &bench.window);
    QObject::connect(dialog, &QDialog::accepted, &bench, [&bench, dialog] {
        if (bench.document.edit(
                Workbench::tr("Generate Level"),
                [dialog](Scenario& scenario) { scenario = dialog->scenario(); }, Run::Restarts)) {
            bench.canvas.fit();
        }
    });
    dialog->open();
}

/// The grid itself stays if a group moves from cell to cell.
void removeAllWalls(Scenario& scenario) {
    while (!scenario.world.doors.empty()) {
        removeDoor(scenario, scenario.world.doors.begin()->first);
    }
    WallGrid& walls = scenario.world.walls;
    const bool needsGrid = std::ranges::any_of(scenario.groups, [&scenario](const Group& group) {
        return std::ranges::any_of(behavioursOf(scenario, group), &Behaviour::needsWalls);
    });
    walls = needsGrid ? WallGrid(walls.width(), walls.height(), walls.cell()) : WallGrid();
}

/// Chasers that are stuck behind a first wall look broken, unless the user knows why.
void explainFirstWalls(Workbench& bench) {
    QObject::connect(
        &bench.document, &ScenarioDocument::changed, &bench, [&bench, hadWalls = false]() mutable {
            const Scenario& scenario = bench.document.scenario();
            const bool hasWalls = !scenario.world.walls.empty();
            const auto goesStraight = [&scenario](const Group& group) {
                return group.navigation == Navigation::Direct &&
                       std::ranges::none_of(behavioursOf(scenario, group), &Behaviour::needsWalls);
            };
            if (!std::exchange(hadWalls, hasWalls) && hasWalls && bench.document.isModified() &&
                std::ranges::any_of(scenario.groups, goesStraight)) {
                bench.showMessage(
                    Workbench::tr("To lead chasers round walls, choose their navigation under Movement."));
            }
        });
}

} // namespace

void installWalls(Workbench& bench) {
    addWallTools(bench);
    explainFirstWalls(bench);
    bench.menu(Menu::Level).addSeparator();
    addLevelPicture(bench);
    bench.addCommand(
        Menu::Level,
        {"generateLevel", Workbench::tr("&Generate…"), Workbench::tr("Make a maze or rooms from a seed")},
        [&bench] { askToGenerateLevel(bench); });
    QAction* clear = bench.addCommand(Menu::Level, {"clearWalls", Workbench::tr("&Clear Walls")}, [&bench] {
        bench.document.edit(Workbench::tr("Clear Walls"), removeAllWalls);
    });
    const auto follow = [&bench, clear] {
        clear->setEnabled(!bench.document.scenario().world.walls.empty());
    };
    QObject::connect(&bench.document, &ScenarioDocument::changed, clear, follow);
    follow();
}

} // namespace chaselab::internal::ui
