#include "inspect/navigation_marks.h"

#include "inspect/surface_marks.h"
#include "math/angles.h"
#include "nav/a_star.h"
#include "scenario/state_colours.h"
#include "sim/engine.h"

#include <set>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostMarkedChasers = 24; ///< Of all groups together, but at least one of each.
constexpr std::size_t mostPathCorners = 200;
constexpr std::int64_t mostSearchedNodes = 20'000;
constexpr double mostGridMarks = 3000; ///< Arrows or squares, of all groups together.

/// The nodes that a viewport shows, thinned to every `stride`-th so that marks stay few and legible.
struct NodeWindow {
    NodeWindow(const NavGrid& grid, const Viewport& viewport, double leastPixels, double most) {
        const Point extent{viewport.width / viewport.scale, viewport.height / viewport.scale};
        const NavNode first = grid.nodeAt(viewport.origin);
        const NavNode last = grid.nodeAt(viewport.origin + extent);
        left = first % grid.width();
        top = first / grid.width();
        right = last % grid.width();
        bottom = last / grid.width();
        const double byCount = std::sqrt((right - left + 1.0) * (bottom - top + 1.0) / most);
        const double bySize = leastPixels / (grid.spacing() * viewport.scale);
        stride =
            static_cast<int>(std::ceil(clamped(greater(byCount, bySize), 1, grid.width() + grid.height())));
    }

    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    int stride = 1;
};

void markField(const FlowField& field, const NodeWindow& window, Overlay& overlay) {
    const NavGrid& grid = field.grid();
    const int stride = window.stride;
    // In a sealed room the field leads only to the nearest wall, and arrows there would promise a route.
    const std::optional<NavNode> goal = grid.entryFrom(field.goal());
    const auto isJoinedToGoal = [&](NavNode node) {
        return !goal || grid.region(node) == grid.region(*goal);
    };
    Mark arrows{Mark::Shape::Arrows, Mark::Role::Working};
    // Counting from the grid's corner keeps the arrows in place while the view pans.
    for (int row = window.top / stride * stride; row <= window.bottom; row += stride) {
        for (int column = window.left / stride * stride; column <= window.right; column += stride) {
            const NavNode node = row * grid.width() + column;
            if (isJoinedToGoal(node) && field.next(node) != node) {
                const Point place = grid.place(node);
                const Point half =
                    directionOr(grid.place(field.next(node)) - place, {}) * (0.3 * stride * grid.spacing());
                arrows.points.insert(arrows.points.end(), {toVec2(place - half), toVec2(place + half)});
            }
        }
    }
    overlay.push_back(std::move(arrows));
}

/// The search that the chaser would make now.
void markSearch(const NavGrid& grid, Point from, Point goal, const NodeWindow& window, Overlay& overlay) {
    const std::optional<NavNode> entry = grid.entryFrom(from);
    if (!entry) {
        return;
    }
    const int stride = window.stride;
    Mark squares{Mark::Shape::Squares, Mark::Role::Working, {}, static_cast<float>(stride * grid.spacing())};
    const Point toMiddle = Point{1, 1} * ((stride - 1) * grid.spacing() / 2);
    std::set<NavNode> shown;
    const NavNode end = grid.nearestIn(grid.region(*entry), goal);
    for (const NavNode node : searchedNodes(grid, *entry, end, mostSearchedNodes)) {
        const int column = node % grid.width();
        const int row = node / grid.width();
        const NavNode corner = (row - row % stride) * grid.width() + column - column % stride;
        if (column >= window.left && column <= window.right && row >= window.top && row <= window.bottom &&
            shown.insert(corner).second) {
            squares.points.push_back(toVec2(grid.place(corner) + toMiddle));
        }
    }
    overlay.push_back(std::move(squares));
}

bool isBeingRouted(const Chasers& chasers, std::size_t index) {
    return !chasers.routeMode.empty() && chasers.routeMode[index] >= RouteMode::Routing &&
           isActive(chasers.status[index]);
}

void markPath(const GroupState& state, std::size_t index, Overlay& overlay) {
    const Wayfinding& ways = state.wayfindingOf(index);
    Mark path{
        Mark::Shape::Path, Mark::Role::Aim, {state.chasers.position[index], state.chasers.waypoint[index]}};
    if (!state.chasers.routes.empty() && state.chasers.routes[index].route) {
        const std::span<const Point> points = state.chasers.routes[index].route->points;
        for (std::size_t leg = state.chasers.routes[index].leg + 1;
             leg < points.size() && path.points.size() < mostPathCorners; ++leg) {
            path.points.push_back(toVec2(points[leg]));
        }
    } else if (ways.field && state.chasers.routeMode[index] != RouteMode::Homing) {
        std::optional<Waypoint> next =
            Waypoint{toPoint(path.points.back()), state.chasers.routeMode[index] == RouteMode::LastLeg};
        while (next && !next->isLast && path.points.size() < mostPathCorners) {
            next = ways.fieldAt(next->place).waypointFrom(*ways.grid, next->place, ways.field->goal());
            path.points.push_back(next ? toVec2(next->place) : path.points.back());
        }
    }
    overlay.push_back(std::move(path));
}

/// The cone, cut short by the walls, and where the chaser last saw a target that it has lost.
void markSight(const Engine& engine, ChaserId id, const Sight& sight, Overlay& overlay) {
    const Chasers& chasers = engine.groups()[id.group].chasers;
    const Point eye = toPoint(chasers.position[id.index]);
    const WallMap* walls = engine.terrain().sightWalls().get();
    Mark cone{Mark::Shape::Area, Mark::Role::Sight};
    if (!chasers.state.empty()) {
        cone.colour = stateColours(engine.scenario().groups[id.group])[chasers.state[id.index]];
    }
    if (sight.cone < 360) {
        cone.points.push_back(toVec2(eye));
    }
    const int rays = static_cast<int>(sight.cone / (walls != nullptr ? 1.5 : 5)) + 1;
    for (int ray = 0; ray <= rays; ++ray) {
        const Point turn = unitVector(sight.cone * (static_cast<double>(ray) / rays - 0.5));
        const Point reach = rotated(toPoint(chasers.gazeOf(id.index)), turn) * sight.range;
        const std::optional<WallHit> hit = walls != nullptr ? walls->firstHit(eye, reach, 0) : std::nullopt;
        cone.points.push_back(toVec2(eye + reach * (hit ? hit->share : 1)));
    }
    overlay.push_back(std::move(cone));
    const SightState state = chasers.sight[id.index];
    if (state == SightState::GoingToLastSeen || state == SightState::Searching) {
        overlay.push_back({Mark::Shape::Cross, Mark::Role::Aim, {chasers.lastSeen[id.index]}});
    }
}

} // namespace

bool markDetour(const Engine& engine, ChaserId id, Overlay& overlay) {
    const GroupState& state = engine.groups()[id.group];
    const std::optional<Sight>& sight = state.settingsOf(id.index).sight;
    if (sight) {
        markSight(engine, id, *sight, overlay);
    }
    const bool routed = isBeingRouted(state.chasers, id.index);
    if (routed) {
        markPath(state, id.index, overlay);
    }
    return routed || markNextLink(engine, id, overlay);
}

void markNavigation(const Engine& engine, ChaserId focus, const Viewport& viewport, Overlay& overlay) {
    const GroupState& state = engine.groups()[focus.group];
    const Wayfinding& ways =
        focus.index < state.chasers.size() ? state.wayfindingOf(focus.index) : state.pursuits[0].wayfinding;
    const std::size_t groups = engine.groups().size();
    const std::size_t marked =
        std::min(state.chasers.size(), std::max<std::size_t>(mostMarkedChasers / groups, 1));
    const double most = mostGridMarks / static_cast<double>(groups);
    if (ways.navigation == Navigation::FlowField && ways.field) {
        markField(*ways.field, NodeWindow(*ways.grid, viewport, 16, most), overlay);
    } else if (ways.navigation == Navigation::AStar) {
        const auto hasRoute = [&](std::size_t i) {
            return i < state.chasers.routes.size() && state.chasers.routes[i].route &&
                   isBeingRouted(state.chasers, i) && state.chasers.routeMode[i] != RouteMode::Fleeing;
        };
        for (std::size_t i = 0; i < marked && !hasRoute(focus.index); ++i) {
            focus.index = i;
        }
        if (hasRoute(focus.index)) {
            markSearch(*ways.grid, toPoint(state.chasers.position[focus.index]),
                       state.chasers.routes[focus.index].route->goal,
                       NodeWindow(*ways.grid, viewport, 3, most), overlay);
        }
    }
    for (std::size_t i = 0; i < marked; ++i) {
        if (isActive(state.chasers.status[i])) {
            markDetour(engine, {focus.group, i}, overlay);
        }
    }
}

} // namespace chaselab::internal
