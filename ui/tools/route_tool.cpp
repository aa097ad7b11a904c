#include "ui/tools/route_tool.h"

#include "states/route_editing.h"
#include "ui/document/scenario_document.h"
#include "ui/states/state_editor.h"

namespace chaselab::internal::ui {

RouteTool::RouteTool(const StateEditor& editor) : WaypointTool(editor.document), editor_(editor) {}

QString RouteTool::hint() const {
    return tr("Click to add a point to the route, drag to move one, right-click to remove one.");
}

std::span<const Point> RouteTool::points() const {
    const auto& routes = editor_.document.scenario().routes;
    const auto route = routes.find(name);
    return route != routes.end() ? route->second.points : std::span<const Point>();
}

std::vector<Point>& RouteTool::pointsToEdit(Scenario& scenario) const {
    if (!scenario.routes.contains(name)) {
        addRoute(scenario, name, editor_.walker());
    }
    return scenario.routes[name].points;
}

} // namespace chaselab::internal::ui
