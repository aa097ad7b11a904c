#include "nav/flow_field.h"

#include <bit>
#include <limits>

namespace chaselab::internal {
namespace {

// Their ratio is the square root of 2 within 0.011%, and the longest path still fits in 32 bits.
constexpr std::uint32_t straightFlowCost = 128;
constexpr std::uint32_t diagonalFlowCost = 181;

/// For each move into a node, the moves out of it that a shortest path may need: no turn of more than
/// 90 degrees, nor from one diagonal to another.
constexpr std::array<std::uint8_t, NavGrid::moveCount> onwardMoves = [] {
    std::array<std::uint8_t, NavGrid::moveCount> table{};
    for (int in = 0; in < NavGrid::moveCount; ++in) {
        for (int out = 0; out < NavGrid::moveCount; ++out) {
            const int along =
                NavGrid::moveX[in] * NavGrid::moveX[out] + NavGrid::moveY[in] * NavGrid::moveY[out];
            table[in] |= (along > 0 || (along == 0 && in < NavGrid::firstDiagonal) ? 1 : 0) << out;
        }
    }
    return table;
}();

} // namespace

// Dijkstra's search without a heap. Nodes wait in buckets one straight move wide, so none can improve
// another of its own bucket, and their order there does not matter.
FlowField::FlowField(std::shared_ptr<const NavGrid> grid, Point goal)
    : grid_(std::move(grid)), goal_(goal), steps_(grid_->size(), noStep) {
    thread_local std::vector<std::uint32_t> table;
    table.assign(grid_->size(), std::numeric_limits<std::uint32_t>::max());
    std::uint32_t* costs = table.data();
    std::uint8_t* steps = steps_.data();
    const NavGrid& nodes = *grid_;
    const std::array<int, NavGrid::moveCount> offsets = nodes.offsets();

    std::array<std::vector<NavNode>, 4> buckets;
    for (std::uint32_t region = 1; region <= nodes.regionCount(); ++region) {
        costs[buckets[0].emplace_back(nodes.nearestIn(region, goal))] = 0;
    }
    for (std::uint32_t bucket = 0; !buckets[bucket % 4].empty() || !buckets[(bucket + 1) % 4].empty();
         ++bucket) {
        for (const NavNode node : buckets[bucket % 4]) {
            const std::uint32_t here = costs[node];
            if (here / straightFlowCost != bucket) {
                continue;
            }
            unsigned moves = nodes.moves(node) & (here == 0 ? 0xffU : onwardMoves[steps[node]]);
            for (; moves != 0; moves &= moves - 1) {
                const int move = std::countr_zero(moves);
                const NavNode next = node + offsets[move];
                const std::uint32_t cost =
                    here + (move < NavGrid::firstDiagonal ? straightFlowCost : diagonalFlowCost);
                if (const std::uint32_t old = costs[next]; cost < old) {
                    costs[next] = cost;
                    steps[next] = static_cast<std::uint8_t>(move);
                    if (cost / straightFlowCost != old / straightFlowCost) {
                        buckets[cost / straightFlowCost % 4].push_back(next);
                    }
                }
            }
        }
        buckets[bucket % 4].clear();
    }
}

std::optional<Waypoint> FlowField::waypointFrom(Point from, Point goal) const {
    const std::optional<NavNode> entry = grid_->entryFrom(from);
    if (!entry) {
        return std::nullopt;
    }
    // The way is followed only as far as it is asked for.
    std::array<NavNode, 256> way;
    std::size_t known = 0;
    NavNode last = *entry;
    std::optional<Point> end;
    const auto placeAt = [&](std::size_t index) -> std::optional<Point> {
        for (; known <= index && known < way.size() && !end; ++known) {
            if (next(last) == last) {
                end = grid_->lastPlace(last, goal);
            }
            way[known] = last = next(last);
        }
        if (index >= known) {
            return std::nullopt;
        }
        return end && index + 1 == known ? *end : grid_->place(way[index]);
    };
    const std::size_t index = furthestInView(*grid_, from, 0, placeAt);
    const Point place = placeAt(index).value_or(from);
    const bool isLast = end && index + 1 == known;
    return Waypoint{place, isLast, placeAt(index + 1).value_or(place)};
}

} // namespace chaselab::internal
