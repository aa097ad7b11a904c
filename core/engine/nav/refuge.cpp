#include "nav/refuge.h"

#include "parallel/per_thread.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostEscapeNodes = 2500;
/// A pixel of distance from the threat is worth this many of walking. Above 1, a cornered body breaks out.
constexpr double worthOfDistance = 2;

/// The tables of a search, which a thread keeps for its next.
struct EscapeSearch {
    struct Visit {
        NavNode node = 0;
        NavNode from = 0;
        double cost = 0;
    };

    void start(std::size_t nodes) {
        for (const Visit& visit : visits) {
            numbers[visit.node] = 0;
        }
        numbers.resize(greater(numbers.size(), nodes));
        visits.clear();
        waiting.clear();
    }

    Visit& at(NavNode node) { return visits[numbers[node] - 1]; }

    void offer(const Visit& visit) {
        if (numbers[visit.node] == 0) {
            visits.push_back(visit);
            numbers[visit.node] = static_cast<std::uint16_t>(visits.size());
        } else if (visit.cost < at(visit.node).cost) {
            at(visit.node) = visit;
        } else {
            return;
        }
        waiting.emplace_back(visit.cost, visit.node);
        std::push_heap(waiting.begin(), waiting.end(), std::greater());
    }

    std::vector<Visit> visits;
    std::vector<std::uint16_t> numbers; ///< Of each node's visit, from 1.
    std::vector<std::pair<double, NavNode>> waiting;
};

} // namespace

Route planEscape(const NavGrid& grid, const Escape& escape) {
    const std::optional<NavNode> entry = grid.entryFrom(escape.from);
    if (!entry) {
        return {escape.threat, {escape.from}};
    }
    const double danger = 2 * escape.reach + 2 * grid.spacing();
    const float ownToll = greater(grid.walls().tollAt(escape.from), 1);
    const NavNode kept = escape.refuge ? grid.nodeAt(*escape.refuge) : -1;
    const double loyalty = 3 * grid.spacing() + 0.2 * length(escape.from - escape.threat);
    auto& search = ownOfThread<EscapeSearch>();
    search.start(grid.size());
    search.offer({*entry, *entry, 0});
    std::pair<double, NavNode> best{-1e18, *entry};
    while (!search.waiting.empty() && search.visits.size() < mostEscapeNodes) {
        std::pop_heap(search.waiting.begin(), search.waiting.end(), std::greater());
        const auto [cost, node] = search.waiting.back();
        search.waiting.pop_back();
        if (cost > search.at(node).cost) {
            continue;
        }
        const double gap = length(grid.place(node) - escape.threat);
        best = std::max(best, {worthOfDistance * gap - cost + (node == kept ? loyalty : 0), node});
        const double toll = grid.spacing() * (1 + 8 * greater(1 - gap / danger, 0));
        for (unsigned moves = grid.moves()[node]; moves != 0; moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const NavNode next = node + grid.offsets()[move];
            // By the root, mud is still worth crossing to get away. Ground that hurts counts in full.
            const double worse = greater(grid.tollAt(next) / ownToll, 1);
            const bool hurts = worse > 1 && grid.walls().profile().damage[grid.ground()[next]] > 0;
            const double ground = hurts ? worse : std::sqrt(worse);
            search.offer(
                {next, node, cost + toll * ground * (move < NavGrid::firstDiagonal ? 1 : std::sqrt(2.0))});
        }
    }
    Recycled<Point> way{grid.place(best.second)};
    for (NavNode node = best.second; node != *entry; node = search.at(node).from) {
        way.push_back(grid.place(search.at(node).from));
    }
    std::ranges::reverse(way);
    // A node of this search costs several of A*'s.
    Route route{.goal = escape.threat, .work = 3 * std::ssize(search.visits)};
    Point from = escape.from;
    for (std::size_t index = 0; route.points.empty() || index + 1 < way.size();) {
        const auto isInView = [&](std::size_t i) {
            return i < way.size() && keepsClear(from, way[i], escape.threat, danger) &&
                   grid.hasWayWithin(from, way[i],
                                     greater(grid.walls().tollAt(from), grid.walls().tollAt(way[i])));
        };
        index = furthestAccepted(std::min(index + 1, way.size() - 1), isInView);
        from = route.points.emplace_back(way[index]);
    }
    return route;
}

std::optional<Point> findCover(const Terrain& terrain, const NavGrid* grid, Point from, double radius,
                               Point threat, double range) {
    const WallMap& walls = *terrain.walls();
    const WallMap& screens = *terrain.sightWalls();
    constexpr int rings = 12;
    range = lesser(range, length(walls.size()));
    // Spots lie on the centres of cells, so that asking again finds the same one.
    const double spacing = walls.cell() * greater(std::floor(range / (rings * walls.cell())), 1);
    const auto snapped = [&](double at) { return std::floor(at / spacing) * spacing + walls.cell() / 2; };
    const Point middle{snapped(from.x), snapped(from.y)};
    const auto regionOf = [grid](Point place) {
        const std::optional<NavNode> entry = grid != nullptr ? grid->entryFrom(place) : std::nullopt;
        return entry ? grid->region(*entry) : 0;
    };
    const auto hides = [&](Point spot) {
        const Point side = perpendicular(directionOr(spot - threat, {})) * radius;
        return !screens.hasClearWay(threat, spot, 0) && !screens.hasClearWay(threat, spot + side, 0) &&
               !screens.hasClearWay(threat, spot - side, 0);
    };
    std::optional<Point> best;
    double least = 1e18;
    for (int ring = 0; (ring - 1) * spacing <= lesser(range, least); ++ring) {
        for (int row = -ring; row <= ring; ++row) {
            for (int column = -ring; column <= ring; column += std::abs(row) == ring ? 1 : 2 * ring) {
                const Point spot = middle + Point{column * spacing, row * spacing};
                // It would rather not run toward the threat to get there.
                const double cost =
                    length(spot - from) + 2 * greater(length(from - threat) - length(spot - threat), 0);
                if (cost < least && length(spot - from) <= range && walls.isClear(spot, radius) &&
                    terrain.damageAt(spot) == 0 && hides(spot) && regionOf(spot) == regionOf(from)) {
                    best = spot;
                    least = cost;
                }
            }
        }
    }
    return best;
}

} // namespace chaselab::internal
