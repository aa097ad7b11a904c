#pragma once

#include "nav/route.h"

#include <atomic>
#include <cstdlib>
#include <map>
#include <mutex>

namespace chaselab::internal {

/// The way to one goal from everywhere. From a region that does not hold the goal, it leads to that
/// region's nearest place.
///
/// In each region a wave spreads from the end of the way, but only as far as anyone has asked. No answer
/// depends on how far that is, so groups, threads and snapshots share a field as if it were immutable.
class FlowField {
public:
    /// It serves every grid that has the same graph.
    FlowField(NavGrid grid, Point goal);

    const NavGrid& grid() const { return grid_; }
    Point goal() const { return goal_; }
    std::size_t bytes() const { return sizeof(Cell) * grid_.size(); }

    /// The next node on the way. Where the way ends, and where the disc does not fit, it is `node` itself.
    NavNode next(NavNode node) const {
        std::uint16_t cell = cellOf(node);
        if ((cell & settled) == 0) {
            cell = spreadTo(node);
        }
        return (cell & hasMove) != 0 ? node - grid_.offsets()[cell & moveBits] : node;
    }

    /// The furthest place on the way that a disc of `grid`'s radius can go straight to from `from`. `goal` is
    /// where the goal is by now. Empty if the disc is off the grid.
    std::optional<Waypoint> waypointFrom(const NavGrid& grid, Point from, Point goal) const;

    /// Whether the way from `from` is so short that it costs little to find.
    bool isNear(Point from) const;
    /// Does ahead of time a `share`, up to 1, of the work that was asked of `older`, which has the same
    /// graph.
    void catchUpWith(const FlowField& older, double share) const;

private:
    /// All that is known of a node, so that it needs no lock to read. 0: no wave has come. From the top: the
    /// last ten bits of the way's cost, which is enough to compare neighbours; then these.
    using Cell = std::atomic<std::uint16_t>;
    static constexpr unsigned costShift = 6;
    static constexpr unsigned nearEnd = 32;
    static constexpr unsigned settled = 16; ///< The cell will not change again.
    static constexpr unsigned hasMove = 8;
    static constexpr unsigned moveBits = 7; ///< The move by which the wave came.

    struct Wave {
        /// The nodes that wait, by the cost of their ways, in rings one straight move wide.
        std::array<std::vector<NavNode>, 4> rings;
        std::array<std::size_t, 4> sizes{};
        std::size_t ring = 0; ///< The next to settle.
        std::size_t work = 0; ///< Nodes taken up so far.

        bool isSpent() const { return sizes[ring % 4] + sizes[(ring + 1) % 4] == 0; }
    };

    struct FreeCells {
        void operator()(Cell* cells) const { std::free(cells); }
    };

    std::uint16_t cellOf(NavNode node) const { return cells_.get()[node].load(std::memory_order_relaxed); }
    std::uint16_t spreadTo(NavNode node) const;
    /// These two need the lock.
    Wave& waveIn(std::uint32_t region) const;
    void settleRing(Wave& wave) const;

    NavGrid grid_;
    Point goal_;
    std::unique_ptr<Cell, FreeCells> cells_;
    mutable std::mutex mutex_;
    mutable std::map<std::uint32_t, Wave> waves_; ///< By region.
};

} // namespace chaselab::internal
