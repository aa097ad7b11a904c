#include "ui/terrain/door_tool.h"

#include "scenario/terrain_edits.h"
#include "ui/canvas/wall_picture.h"
#include "ui/document/scenario_document.h"
#include "world/kinds.h"

namespace chaselab::internal::ui {

QString DoorTool::hint() const {
    return tr("Drag to draw a door. Click one to open or shut it, and right-click to remove it.");
}

bool DoorTool::press(const Pointer& pointer) {
    const World& world = document_.scenario().world;
    const std::string name = doorAt(world, pointer.world);
    if (!name.empty() && pointer.button == Qt::RightButton) {
        document_.edit(tr("Remove Door"), [&name](Scenario& scenario) { removeDoor(scenario, name); });
        return true;
    }
    if (!pointer.isPlainLeft()) {
        return false;
    }
    if (name.empty()) {
        from_ = to_ = gridCellAt(gridOf(world), pointer.world);
    } else {
        const bool opens = !world.doors.at(name).open;
        document_.edit(opens ? tr("Open Door") : tr("Shut Door"),
                       [&](Scenario& scenario) { scenario.world.doors.at(name).open = opens; });
        choose_(name);
    }
    return true;
}

void DoorTool::drag(const Pointer& pointer) {
    to_ = gridCellAt(gridOf(document_.scenario().world), pointer.world);
}

void DoorTool::release(const Pointer& /*pointer*/) {
    if (!from_) {
        return;
    }
    const Door door = drawnDoor();
    from_.reset();
    std::string name;
    if (door.from.x < door.to.x && door.from.y < door.to.y &&
        document_.edit(tr("Add Door"), [&](Scenario& scenario) {
            ensureGrid(scenario.world);
            name = addDoor(scenario.world, door);
        })) {
        choose_(name);
    }
}

void DoorTool::paint(const Scene& scene) const {
    scene.painter.setRenderHint(QPainter::Antialiasing, false);
    paintCellLines(scene, gridOf(document_.scenario().world));
    if (from_) {
        const Door door = drawnDoor();
        scene.painter.fillRect(QRectF(scene.camera.toPane(door.from), scene.camera.toPane(door.to)),
                               QColor(doorColour));
    }
}

Door DoorTool::drawnDoor() const {
    const WallGrid grid = gridOf(document_.scenario().world);
    const auto corner = [&grid](int column, int row) {
        return Point{std::clamp(column, 0, grid.width()) * grid.cell(),
                     std::clamp(row, 0, grid.height()) * grid.cell()};
    };
    const auto [from, to] = boxBetween(from_.value_or(to_), to_);
    return {corner(from.x, from.y), corner(to.x + 1, to.y + 1)};
}

} // namespace chaselab::internal::ui
