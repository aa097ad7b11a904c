#pragma once

#include "nav/open_nodes.h"
#include "nav/regions.h"
#include "world/radius_cache.h"

#include <atomic>

namespace chaselab::internal {

/// The graph that all the radii search which pass the same gaps. It is worked out when it is first needed,
/// so not at all for chasers that have a clear way. Safe on any thread.
class NavGraph {
public:
    struct Tables {
        OpenNodes open;
        std::vector<std::uint8_t> moves;
        Regions regions;
    };

    /// `radius` is the widest of them.
    NavGraph(std::shared_ptr<const WallMap> walls, double radius)
        : walls_(std::move(walls)), radius_(radius) {}

    const WallMap& walls() const { return *walls_; }
    double radius() const { return radius_; }
    const Tables& tables() const {
        const Tables* ready = ready_.load(std::memory_order_acquire);
        return ready != nullptr ? *ready : workOut();
    }

private:
    const Tables& workOut() const;

    std::shared_ptr<const WallMap> walls_;
    double radius_;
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

    const WallMap& walls() const { return graph_->walls(); }
    double radius() const { return radius_; }
    /// Grids with the same one have the same nodes, moves and regions.
    const NavGraph* graph() const { return graph_.get(); }
    /// Roughly, of the graph once it is worked out.
    std::size_t bytes() const { return 2 * size(); }

    /// For each node, bit m is set if move m is allowed from it. A diagonal never cuts a corner.
    std::span<const std::uint8_t> moves() const { return graph_->tables().moves; }
    bool fitsAt(NavNode node) const {
        return moves()[node] != 0 || graph_->tables().open.bits.at(node % width(), node / width());
    }
    /// Two nodes are joined by a path if they have the same region. 0: the disc does not fit there.
    std::uint32_t region(NavNode node) const {
        return graph_->tables().regions.at(node % width(), node / width());
    }

    Point place(NavNode node) const;
    /// Where a disc at `point` joins the grid, if it can.
    std::optional<NavNode> entryFrom(Point point) const;
    /// Of several as near, the first.
    NavNode nearestIn(std::uint32_t region, Point point) const;
    /// How near to `goal` a disc gets in a straight line from `node`.
    Point lastPlace(NavNode node, Point goal) const;
    bool hasClearWay(Point from, Point to) const { return walls().hasClearWay(from, to, radius_); }

private:
    std::shared_ptr<const NavGraph> graph_;
    double radius_;
};

/// The grids of one set of walls. Safe on any thread.
class NavGrids {
public:
    std::shared_ptr<const NavGrid> get(const std::shared_ptr<const WallMap>& walls, double radius) const;

private:
    RadiusCache<NavGraph> graphs_;
};

} // namespace chaselab::internal
