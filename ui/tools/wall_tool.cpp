#include "ui/tools/wall_tool.h"

#include "scenario/terrain_edits.h"
#include "ui/canvas/key_steering.h"
#include "ui/canvas/wall_picture.h"
#include "ui/document/scenario_document.h"
#include "world/kinds.h"

namespace chaselab::internal::ui {

namespace {

/// Where cells are large enough to aim at one by one.
void paintCellLines(const Scene& scene, const WallGrid& grid) {
    constexpr double leastCellOnScreen = 8;
    if (grid.cell() * scene.camera.zoom < leastCellOnScreen) {
        return;
    }
    const auto onGrid = [&](QPointF inPane) {
        const GridCell cell = gridCellAt(grid, scene.camera.toWorld(inPane));
        return GridCell{std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)};
    };
    const GridCell first = onGrid({0, 0});
    const GridCell last = onGrid(QPointF(scene.camera.pane.width(), scene.camera.pane.height()));
    const auto corner = [&](int column, int row) {
        return scene.camera.toPane(Point{column * grid.cell(), row * grid.cell()});
    };
    scene.painter.setPen(QPen(QColor(255, 255, 255, 22), 0));
    for (int column = first.x; column <= last.x + 1; ++column) {
        scene.painter.drawLine(corner(column, first.y), corner(column, last.y + 1));
    }
    for (int row = first.y; row <= last.y + 1; ++row) {
        scene.painter.drawLine(corner(first.x, row), corner(last.x + 1, row));
    }
}

} // namespace

QString WallTool::hint() const {
    return shape_ == Shape::Door
               ? tr("Drag to draw a door. Click one to open or shut it, and right-click to remove it.")
               : tr("Drag to paint, right-drag to erase. With keys: arrows move, Enter starts and ends.");
}

bool WallTool::press(const Pointer& pointer) {
    const bool left = pointer.button == Qt::LeftButton;
    if ((!left && pointer.button != Qt::RightButton) || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        return false;
    }
    abandon();
    cursor_ = gridCellAt(grid(), pointer.world);
    if (shape_ == Shape::Door && !left) {
        return workDoor(true);
    }
    begin(left && !brush_->erases);
    return true;
}

void WallTool::drag(const Pointer& pointer) {
    moveTo(gridCellAt(grid(), pointer.world));
}

void WallTool::release(const Pointer& /*pointer*/) {
    finish();
}

bool WallTool::keyPress(const QKeyEvent& event) {
    // W, A, S and D are left to steer the target.
    const bool isArrow = event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down;
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if ((!isArrow && !isEnter) || event.modifiers().testFlag(Qt::ControlModifier) ||
        (stroke_ && !byKeyboard_)) {
        return false;
    }
    const WallGrid walls = grid();
    if (!std::exchange(byKeyboard_, true)) {
        cursor_ = {walls.width() / 2, walls.height() / 2};
    }
    if (isArrow) {
        const Point step =
            KeySteering::directionOf(event.key()) * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
        moveTo({std::clamp(cursor_.x + static_cast<int>(step.x), 0, walls.width() - 1),
                std::clamp(cursor_.y + static_cast<int>(step.y), 0, walls.height() - 1)});
    } else if (stroke_) {
        finish();
    } else {
        begin(!brush_->erases);
    }
    return true;
}

void WallTool::paint(const Scene& scene) const {
    const WallGrid walls = grid();
    scene.painter.setRenderHint(QPainter::Antialiasing, false);
    paintCellLines(scene, walls);
    if (!stroke_ && !byKeyboard_) {
        return;
    }
    const auto inPane = [&](const GridBox& box) {
        return QRectF(
            scene.camera.toPane(Point{box.from.x * walls.cell(), box.from.y * walls.cell()}),
            scene.camera.toPane(Point{(box.to.x + 1) * walls.cell(), (box.to.y + 1) * walls.cell()}));
    };
    if (stroke_ && shape_ != Shape::Brush) {
        const QRectF onGrid = inPane({{0, 0}, {walls.width() - 1, walls.height() - 1}});
        for (const GridBox& box : boxes(stroke_->from)) {
            const QRgb colour = brush_->kind.name == "wall" ? 0x8b98b5 : colourOfKind(brush_->kind);
            scene.painter.fillRect(inPane(box) & onGrid, QColor(shape_ == Shape::Door ? doorColour
                                                                : stroke_->paints     ? colour
                                                                                      : 0x4a2226));
        }
    }
    scene.painter.setPen(QPen(Qt::white, 1));
    scene.painter.setBrush(Qt::NoBrush);
    scene.painter.drawRect(inPane(boxes(cursor_).front()));
}

void WallTool::abandon() {
    if (std::exchange(byKeyboard_, false) && stroke_) {
        stroke_.reset();
        document_.endGesture();
    }
}

WallGrid WallTool::grid() const {
    return gridOf(document_.scenario().world);
}

std::vector<GridBox> WallTool::boxes(GridCell from) const {
    if (shape_ == Shape::Brush || shape_ == Shape::Line) {
        return lineOfBoxes(from, cursor_, brush_->size);
    }
    const GridBox box = boxBetween(from, cursor_);
    return brush_->fills || shape_ == Shape::Door ? std::vector{box} : frameOfBoxes(box, brush_->size);
}

void WallTool::begin(bool paints) {
    if (shape_ == Shape::Door && workDoor(false)) {
        return;
    }
    stroke_ = Stroke{cursor_, paints};
    document_.beginGesture();
    if (shape_ == Shape::Brush) {
        apply();
    }
}

void WallTool::moveTo(GridCell cell) {
    if (std::exchange(cursor_, cell) != cell && stroke_ && shape_ == Shape::Brush) {
        apply();
    }
}

void WallTool::finish() {
    if (shape_ != Shape::Brush) {
        apply();
    }
    stroke_.reset();
    document_.endGesture();
}

void WallTool::apply() {
    if (!stroke_) {
        return;
    }
    const Stroke stroke = *std::exchange(stroke_, Stroke{cursor_, stroke_->paints});
    if (shape_ == Shape::Door) {
        drawDoor(boxes(stroke.from).front());
        return;
    }
    document_.edit(stroke.paints ? tr("Paint the Level") : tr("Erase the Level"), [&](Scenario& scenario) {
        World world = scenario.world;
        ensureGrid(world);
        const WallGrid before = world.walls;
        const std::uint8_t cell = stroke.paints ? addKind(world.terrain, brush_->kind) : WallGrid::floorCell;
        for (const GridBox& box : boxes(stroke.from)) {
            fillWallBox(world.walls, box, cell);
        }
        if (world.walls != before) {
            scenario.world = std::move(world);
        }
    });
}

bool WallTool::workDoor(bool removes) {
    const World& world = document_.scenario().world;
    const std::string name = doorAt(world, Point{cursor_.x + 0.5, cursor_.y + 0.5} * grid().cell());
    if (name.empty()) {
        return false;
    }
    if (removes) {
        document_.edit(tr("Remove Door"), [&name](Scenario& scenario) { removeDoor(scenario, name); });
    } else {
        const bool opens = !world.doors.at(name).open;
        document_.edit(opens ? tr("Open Door") : tr("Shut Door"),
                       [&](Scenario& scenario) { scenario.world.doors.at(name).open = opens; });
        brush_->chooseDoor(name);
    }
    return true;
}

void WallTool::drawDoor(const GridBox& box) {
    const WallGrid walls = grid();
    const auto corner = [&walls](int column, int row) {
        return Point{std::clamp(column, 0, walls.width()) * walls.cell(),
                     std::clamp(row, 0, walls.height()) * walls.cell()};
    };
    const Door door{corner(box.from.x, box.from.y), corner(box.to.x + 1, box.to.y + 1)};
    std::string name;
    if (door.from.x < door.to.x && door.from.y < door.to.y &&
        document_.edit(tr("Add Door"), [&](Scenario& scenario) {
            ensureGrid(scenario.world);
            name = addDoor(scenario.world, door);
        })) {
        brush_->chooseDoor(name);
    }
}

} // namespace chaselab::internal::ui
