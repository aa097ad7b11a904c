#include "nav/route.h"

#include "nav/a_star.h"
#include "nav/flow_field.h"
#include "parallel/per_thread.h"
#include "parallel/unshared.h"

namespace chaselab::internal {
namespace {

/// The routes that one thread has made.
class RouteStock {
public:
    const std::shared_ptr<Route>& take() {
        for (std::size_t left = routes_.size(); left > 0; --left) {
            next_ = (next_ + 1) % routes_.size();
            if (isUnshared(routes_[next_])) {
                return routes_[next_];
            }
        }
        constexpr std::size_t mostKept = 16'384;
        constexpr std::size_t usualCorners = 32;
        routes_.resize(routes_.size() < mostKept ? routes_.size() : 0);
        next_ = routes_.size();
        // With many to spare, a search for one is short.
        while (routes_.size() < 2 * next_ + 8) {
            routes_.emplace_back(std::make_shared<Route>())->points.reserve(usualCorners);
        }
        return routes_[next_];
    }

private:
    std::vector<std::shared_ptr<Route>> routes_;
    std::size_t next_ = 0;
};

} // namespace

std::shared_ptr<Route> newRoute(Point goal) {
    std::shared_ptr<Route> route = ownOfThread<RouteStock>().take();
    route->goal = goal;
    route->points.clear();
    route->work = 0;
    return route;
}

std::shared_ptr<Route> straightRoute(Point goal, Point end) {
    std::shared_ptr<Route> route = newRoute(goal);
    route->points.push_back(end);
    return route;
}

double Route::lengthLeft(Point from, std::size_t leg) const {
    double total = 0;
    for (; leg < points.size(); from = points[leg++]) {
        total += length(points[leg] - from);
    }
    return total;
}

std::shared_ptr<Route> planRoute(const NavGrid& grid, Point from, Point goal) {
    const std::optional<NavNode> entry = grid.entryFrom(from);
    if (!entry) {
        return straightRoute(goal, goal);
    }
    if (!grid.isEven()) {
        return FlowField::planUnevenRoute(grid, from, *entry, goal);
    }
    const GridPath& path = findPath(grid, *entry, grid.nearestIn(grid.region(*entry), goal));
    const Point end = grid.lastPlace(path.nodes.back(), goal);
    const std::size_t count = path.nodes.size();
    const auto placeAt = [&](std::size_t index) -> std::optional<Point> {
        if (index < count) {
            return grid.place(path.nodes[index]);
        }
        return index == count ? std::optional(end) : std::nullopt;
    };
    std::shared_ptr<Route> route = newRoute(goal);
    // Smoothing a node costs about as much as searching one.
    route->work = path.work + std::ssize(path.nodes);
    for (std::size_t index = 0; index < count;) {
        index = furthestInView(grid, from, index + 1, placeAt);
        from = route->points.emplace_back(placeAt(index).value_or(end));
    }
    return route;
}

double nearestApproach(const NavGrid& grid, Point from, Point goal) {
    const std::optional<NavNode> entry = grid.entryFrom(from);
    const Point end = entry ? grid.lastPlace(grid.nearestIn(grid.region(*entry), goal), goal) : from;
    return lesser(length(goal - end), length(goal - from));
}

} // namespace chaselab::internal
