#pragma once

#include "ui/tools/waypoint_tool.h"

namespace chaselab::internal::ui {

class StateEditor;

/// Adds, moves and removes the points of one patrol route. The first point makes the route.
class RouteTool : public WaypointTool {
    Q_DECLARE_TR_FUNCTIONS(RouteTool)

public:
    explicit RouteTool(const StateEditor& editor);

    /// Of the route to edit, which need not exist yet.
    std::string name;

    QString hint() const override;

protected:
    std::span<const Point> points() const override;
    std::vector<Point>& pointsToEdit(Scenario& scenario) const override;

private:
    const StateEditor& editor_;
};

} // namespace chaselab::internal::ui
