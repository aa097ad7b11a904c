#pragma once

#include "nav/open_nodes.h"
#include "nav/regions.h"
#include "world/shared_cache.h"

#include <atomic>

namespace chaselab::internal {

class FlowField;
class NavGrids;
class SideGraphs;

/// The graph that all the radii search which pass the same gaps. It is worked out when it is first needed,
/// so not at all for chasers that have a clear way. Safe on any thread.
class NavGraph {
public:
    struct Tables {
        OpenNodes open;
        std::vector<std::uint8_t> moves;
        Regions regions;
        std::vector<std::uint8_t> ground; ///< Only with half cells on uneven ground, and not if mended.
    };

    /// `radius` is the widest of them. With `shut`, the graph with all doors shut, it only mends that one.
    NavGraph(std::shared_ptr<const WallMap> walls, double radius,
             std::shared_ptr<const NavGraph> shut = nullptr)
        : walls_(std::move(walls)), radius_(radius), shut_(std::move(shut)) {}

    const WallMap& walls() const { return *walls_; }
    double radius() const { return radius_; }
    const Tables& tables() const {
        const Tables* ready = ready_.load(std::memory_order_acquire);
        return ready != nullptr ? *ready : workOut();
    }

    /// On uneven ground, the kind that each node stands on.
    std::span<const std::uint8_t> ground() const {
        const std::vector<std::uint8_t>& own = (shut_ ? *shut_ : *this).tables().ground;
        return own.empty() ? walls_->cells() : std::span(own);
    }

private:
    const Tables& workOut() const;

    std::shared_ptr<const WallMap> walls_;
    double radius_;
    std::shared_ptr<const NavGraph> shut_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<const Tables> tables_;
    mutable std::atomic<const Tables*> ready_ = nullptr;
};

/// The places where a disc of one radius can stand, and the moves between them. Immutable, and cheap to copy.
class NavGrid : public Lattice {
public:
    /// With a graph of its own. NavGrids shares them.
    NavGrid(const std::shared_ptr<const WallMap>& walls, double radius);
    NavGrid(std::shared_ptr<const NavGraph> graph, double radius);
    NavGrid(const NavGrids& grids, const std::shared_ptr<const WallMap>& walls, double radius);

    const WallMap& walls() const { return graph_->walls(); }
    double radius() const { return radius_; }
    /// Grids with the same one have the same nodes, moves and regions.
    const NavGraph* graph() const { return graph_.get(); }
    /// Roughly, of the graph once it is worked out.
    std::size_t bytes() const { return 2 * size(); }

    /// For each node, bit m is set if move m is allowed from it. A diagonal never cuts a corner.
    std::span<const std::uint8_t> moves() const { return graph_->tables().moves; }
    bool fitsAt(NavNode node) const { return graph_->tables().open.bits.at(columnOf(node), rowOf(node)); }
    /// Two nodes are joined by a path if they have the same region. 0: the disc does not fit there.
    std::uint32_t region(NavNode node) const {
        return graph_->tables().regions.at(columnOf(node), rowOf(node));
    }

    bool isEven() const { return walls().profile().isEven(); }
    std::span<const std::uint8_t> ground() const { return graph_->ground(); }
    float tollAt(NavNode node) const { return isEven() ? 1 : walls().profile().toll[ground()[node]]; }

    Point place(NavNode node) const {
        return graph_->tables().open.nudged.empty() ? pointAt(columnOf(node), rowOf(node))
                                                    : nudgedPlace(node);
    }
    /// Where a disc at `point` joins the grid, if it can.
    std::optional<NavNode> entryFrom(Point point) const {
        const int column = columnAt(point.x);
        const int row = rowAt(point.y);
        if (graph_->tables().open.bits.at(column, row)) {
            return row * width() + column;
        }
        return entryBeside(point);
    }
    /// Of several as near, the first.
    NavNode nearestIn(std::uint32_t region, Point point) const;
    /// Whether a disc at `from` has some way to within `reach` of `goal`. It looks at a few nodes round the
    /// goal, and makes no search.
    bool leadsTo(Point from, Point goal, double reach) const;
    /// How near to `goal` a disc gets in a straight line from `node`.
    Point lastPlace(NavNode node, Point goal) const;
    bool hasClearWay(Point from, Point to) const { return walls().hasClearWay(from, to, radius_); }
    /// Whether the straight way is clear, and meets no ground that is dearer than `toll`.
    bool hasWayWithin(Point from, Point to, float toll) const {
        return hasClearWay(from, to) && (isEven() || walls().crossing(from, to, toll).dearest <= toll);
    }
    /// Whether the straight way is clear, and in no respect worse than the one by `corner`.
    bool isShortcut(Point from, Point corner, Point to) const;

private:
    Point nudgedPlace(NavNode node) const;
    std::optional<NavNode> entryBeside(Point point) const;

    std::shared_ptr<const NavGraph> graph_;
    double radius_;
};

/// The grids of one world, and its latest fields. Safe on any thread.
class NavGrids {
public:
    NavGrids();

    /// The same service for bodies under gravity.
    const SideGraphs& side() const { return *side_; }
    std::shared_ptr<const NavGrid> get(const std::shared_ptr<const WallMap>& walls, double radius) const;
    std::shared_ptr<const NavGraph> graphOf(const std::shared_ptr<const WallMap>& walls, double widest) const;
    /// One of the latest, if it is the same as a new one would be. A new one has the memory of one that
    /// nobody holds any more.
    std::shared_ptr<const FlowField> fieldToward(Point goal, const NavGrid& grid) const;

private:
    /// A graph keeps its walls, so their address is not used again while it lives.
    SharedCache<std::pair<std::uintptr_t, double>, NavGraph> graphs_;
    SharedCache<std::pair<std::uintptr_t, double>, NavGrid> grids_;
    mutable std::mutex mutex_;                                  ///< For the fields.
    mutable std::array<std::shared_ptr<FlowField>, 16> fields_; ///< The one last asked for is first.
    std::shared_ptr<const SideGraphs> side_;
};

} // namespace chaselab::internal
