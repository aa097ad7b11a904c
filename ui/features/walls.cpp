// Showing, painting, generating and clearing walls.
#include "behaviours/behaviour.h"
#include "ui/canvas/art_picture.h"
#include "ui/canvas/wall_picture.h"
#include "ui/common/typed_box.h"
#include "ui/dialogs/generate_dialog.h"
#include "ui/tools/wall_tool.h"
#include "ui/workbench.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QToolButton>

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

/// The strip over the canvas, shown while one of the `tools` (brush, line, rectangle) is in use.
void addWallOptions(Workbench& bench, const QList<QAction*>& tools, const std::shared_ptr<WallBrush>& brush) {
    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(6, 3, 6, 3);
    const auto add = [row](auto* control, const char* name, const QString& accessibleName) {
        control->setObjectName(name);
        control->setAccessibleName(accessibleName);
        row->addWidget(control);
        return control;
    };
    for (QAction* tool : tools) {
        QToolButton* button = add(new QToolButton, "wallShape", tool->iconText());
        button->setDefaultAction(tool);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setAutoRaise(true);
    }
    row->addSpacing(12);
    QSpinBox* size = add(new WholeBox, "wallSize", Workbench::tr("Thickness in cells"));
    size->setRange(1, 64);
    size->setPrefix(Workbench::tr("Thickness "));
    QCheckBox* erase = add(new QCheckBox(Workbench::tr("Erase")), "wallErase", Workbench::tr("Erase"));
    QCheckBox* fill = add(new QCheckBox(Workbench::tr("Filled")), "wallFill", Workbench::tr("Filled"));
    fill->setChecked(brush->fills);
    row->addStretch();
    QToolButton* done = add(new QToolButton, "wallsDone", Workbench::tr("Done"));
    done->setText(Workbench::tr("Done"));

    QObject::connect(size, &QSpinBox::valueChanged, strip, [brush](int cells) { brush->size = cells; });
    QObject::connect(erase, &QCheckBox::toggled, strip, [brush](bool on) { brush->erases = on; });
    QObject::connect(fill, &QCheckBox::toggled, strip, [brush](bool on) { brush->fills = on; });
    QAction* defaultTool = tools.front()->actionGroup()->actions().constFirst();
    QObject::connect(done, &QToolButton::clicked, defaultTool, &QAction::trigger);
    for (QAction* tool : tools) {
        bench.leaveToolOnOpen(tool);
        QObject::connect(tool, &QAction::toggled, strip, [strip, fill, tools] {
            strip->setVisible(std::ranges::any_of(tools, &QAction::isChecked));
            fill->setVisible(tools.back()->isChecked());
        });
    }
    bench.addAboveCanvas(strip);
    strip->hide();
}

void addWallTools(Workbench& bench) {
    const auto brush = std::make_shared<WallBrush>();
    const auto add = [&](WallTool::Shape shape, const Command& command) {
        auto tool = std::make_unique<WallTool>(bench.document, shape, brush);
        WallTool* kept = tool.get();
        QAction* action = bench.addTool(Menu::Level, command, std::move(tool));
        QObject::connect(action, &QAction::toggled, &bench, [kept] { kept->abandon(); });
        return action;
    };
    using enum WallTool::Shape;
    addWallOptions(bench,
                   {add(Brush, {"wallBrush", Workbench::tr("Wall &Brush"),
                                Workbench::tr("Paint and erase walls"), Qt::Key_B, brickIcon(), Bar::Tools}),
                    add(Line, {"wallLine", Workbench::tr("Wall &Line"), Workbench::tr("Drag a straight wall"),
                               Qt::SHIFT | Qt::Key_L}),
                    add(Rectangle, {"wallRectangle", Workbench::tr("Wall &Rectangle"),
                                    Workbench::tr("Drag a block or a room"), Qt::SHIFT | Qt::Key_B})},
                   brush);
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
                bench.showMessage(Workbench::tr(
                    "To lead chasers round walls, choose their navigation under “Walls and crowds”."));
            }
        });
}

} // namespace

void installWalls(Workbench& bench) {
    bench.canvas.addLayer(Depth::Walls, [picture = std::make_shared<WallPicture>()](const Scene& scene) {
        const Scenario& scenario = *scene.frame.scenario;
        // Bright art shows its own walls.
        scene.painter.setOpacity(showsArt(scenario) ? 1 - 0.75 * scenario.level.art.brightness : 1);
        picture->paint(scene.painter, scene.camera, scenario.world.walls, showsArt(scenario));
        scene.painter.setOpacity(1);
    });
    addWallTools(bench);
    explainFirstWalls(bench);
    bench.menu(Menu::Level).addSeparator();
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
