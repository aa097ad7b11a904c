#include "nav/route.h"

#include "nav/a_star.h"
#include "nav/flow_field.h"

namespace chaselab::internal {

double Route::lengthLeft(Point from, std::size_t leg) const {
    double total = 0;
    for (; leg < points.size(); from = points[leg++]) {
        total += length(points[leg] - from);
    }
    return total;
}

Route planRoute(const NavGrid& grid, Point from, Point goal) {
    const std::optional<NavNode> entry = grid.entryFrom(from);
    if (!entry) {
        return {goal, {goal}};
    }
    if (!grid.isEven()) {
        return FlowField::planUnevenRoute(grid, from, *entry, goal);
    }
    const GridPath path = findPath(grid, *entry, grid.nearestIn(grid.region(*entry), goal));
    const Point end = grid.lastPlace(path.nodes.back(), goal);
    const std::size_t count = path.nodes.size();
    const auto placeAt = [&](std::size_t index) -> std::optional<Point> {
        if (index < count) {
            return grid.place(path.nodes[index]);
        }
        return index == count ? std::optional(end) : std::nullopt;
    };
    // Smoothing a node costs about as much as searching one.
    Route route{.goal = goal, .work = path.work + std::ssize(path.nodes)};
    for (std::size_t index = 0; index < count;) {
        index = furthestInView(grid, from, index + 1, placeAt);
        from = route.points.emplace_back(placeAt(index).value_or(end));
    }
    return route;
}

} // namespace chaselab::internal
