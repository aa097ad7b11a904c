#pragma once

#include "nav/route.h"

#include <atomic>
#include <cstdlib>
#include <map>
#include <mutex>

namespace chaselab::internal {

/// The quickest way to one goal from everywhere. From a region that does not hold the goal, it leads to that
/// region's nearest place.
///
/// In each region a wave spreads from the end of the way, but only as far as anyone has asked. No answer
/// depends on how far that is, so groups, threads and snapshots share a field as if it were immutable.
class FlowField {
public:
    /// It serves every grid that has the same graph.
    FlowField(NavGrid grid, Point goal);
    /// Makes it a new one, in the same memory. Nobody else may hold it.
    void restart(const NavGrid& grid, Point goal);

    /// As planRoute(), by a wave that is drawn toward the start, `entry`.
    static Route planUnevenRoute(const NavGrid& grid, Point from, NavNode entry, Point goal);

    const NavGrid& grid() const { return grid_; }
    Point goal() const { return goal_; }
    std::size_t bytes() const { return (sizeof(Cell) + (grid_.isEven() ? 0 : sizeof(float))) * grid_.size(); }

    /// The next node on the way. Where the way ends, and where the disc does not fit, it is `node` itself.
    NavNode next(NavNode node) const {
        const std::uint16_t cell = settledCell(node);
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
    /// Spreads ahead of time toward `places`, until it has taken up a `share` of the grid's nodes.
    void spreadToward(std::span<const Point> places, double share) const;

private:
    /// All that is known of a node, so that it needs no lock to read. 0: no wave has come. From the top: the
    /// last ten bits of the way's cost, which is enough to compare neighbours, or on uneven ground how the
    /// way leans from its move toward the next; then these.
    using Cell = std::atomic<std::uint16_t>;
    static constexpr unsigned costShift = 6;
    static constexpr unsigned nearEnd = 32;
    static constexpr unsigned settled = 16; ///< The cell will not change again.
    static constexpr unsigned hasMove = 8;
    static constexpr unsigned moveBits = 7; ///< The move by which the wave came.
    static constexpr int leanSteps = 512;   ///< In the 45 degrees between two moves.

    /// The nodes that wait do so by the cost of their ways, in rings so narrow that no node can improve
    /// another of its own.
    struct Wave {
        std::array<std::vector<NavNode>, 4> rings; ///< On even ground.
        std::array<std::size_t, 4> sizes{};        ///< How much of each is in use.
        /// Uneven ground has up to thousands of rings. Each is a circle in `queued_`, known by its last
        /// entry.
        std::vector<std::uint32_t> lasts;
        float firstPull = 0; ///< Toward `start_`, where it began.
        int row = 0;         ///< Where it began.
        bool hasBegun = false;
        std::size_t waiting = 0;
        std::size_t ring = 0; ///< The next to settle.
        std::size_t work = 0; ///< Nodes taken up so far.

        bool isSpent() const { return waiting == 0; }
    };

    struct Queued {
        NavNode node = 0;
        std::uint32_t next = 0;
    };

    struct FreeCells {
        void operator()(void* cells) const { std::free(cells); }
    };

    /// A waypoint, and the node that it lies at.
    struct Stage {
        Waypoint waypoint;
        NavNode node = 0;
    };

    std::uint16_t cellOf(NavNode node) const { return cells_.get()[node].load(std::memory_order_acquire); }
    std::uint16_t settledCell(NavNode node) const {
        const std::uint16_t cell = cellOf(node);
        return (cell & settled) != 0 ? cell : spreadTo(node);
    }
    std::uint16_t spreadTo(NavNode node) const;
    /// As next(), but over several steps it follows the way's true direction. `drift` starts at 0.
    NavNode nextLeaning(NavNode node, int& drift) const;
    Stage unevenStageFrom(const NavGrid& grid, Point from, NavNode entry, Point goal) const;
    void beginUnevenWave(Wave& wave, NavNode end) const;
    void enqueue(NavNode node, std::uint32_t& last) const;
    /// How many of a wave's first rings count as near its end.
    std::size_t nearRings() const;
    /// These need the lock.
    Wave& waveIn(std::uint32_t region) const;
    void settleRing(Wave& wave) const { grid_.isEven() ? settleEvenRing(wave) : settleUnevenRing(wave); }
    void settleEvenRing(Wave& wave) const;
    void settleUnevenRing(Wave& wave) const;

    NavGrid grid_;
    Point goal_;
    std::size_t capacity_ = 0; ///< Of `cells_`, and of `times_` if there are any.
    std::unique_ptr<Cell, FreeCells> cells_;
    /// On uneven ground, each way's toll, in moves. It may be read once its cell is settled.
    std::unique_ptr<float, FreeCells> times_;
    std::optional<NavNode> start_; ///< Set if only the way from here is wanted.
    mutable std::mutex mutex_;
    mutable std::map<std::uint32_t, Wave> waves_; ///< By region.
    mutable std::vector<Queued> queued_; ///< Entry 0 stands for none, and leads to those that are free.
};

} // namespace chaselab::internal
