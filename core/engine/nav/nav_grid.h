#pragma once

#include "world/radius_cache.h"
#include "world/wall_map.h"

#include <array>
#include <unordered_map>

namespace chaselab::internal {

/// A place that a search can visit: row * width + column.
using NavNode = std::int32_t;

/// The places where a disc of one radius can stand, and the moves between them. For a disc no wider than
/// a cell they are the centres of the floor cells. For a wider one they lie half a cell apart, so that
/// the middle of every gap is one of them. Immutable.
class NavGrid {
public:
    /// Moves 0 to 3 are straight, and 4 to 7 diagonal. A diagonal never cuts a corner.
    static constexpr int moveCount = 8;
    static constexpr int firstDiagonal = 4;
    static constexpr std::array<int, moveCount> moveX{1, 0, -1, 0, 1, -1, -1, 1};
    static constexpr std::array<int, moveCount> moveY{0, 1, 0, -1, 1, 1, -1, -1};

    NavGrid(std::shared_ptr<const WallMap> walls, double radius);

    const WallMap& walls() const { return *walls_; }
    double radius() const { return radius_; }
    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t size() const { return moves_.size(); }
    /// Between neighbouring nodes, in px.
    double spacing() const { return spacing_; }
    std::size_t bytes() const { return 5 * size() + sizeof(NavNode) * rims_.size(); }

    /// Bit m is set if move m is allowed from `node`.
    std::uint8_t moves(NavNode node) const { return moves_[node]; }
    /// What each move adds to a node.
    const std::array<int, moveCount>& offsets() const { return offsets_; }
    /// Two nodes are joined by a path if they have the same region. 0: the disc does not fit there.
    std::uint32_t region(NavNode node) const { return regions_[node]; }
    std::uint32_t regionCount() const { return static_cast<std::uint32_t>(rimEnds_.size() - 1); }

    Point place(NavNode node) const;
    /// The node whose square holds `point`, whether or not the disc fits there.
    NavNode nodeAt(Point point) const;
    /// Where a disc at `point` joins the grid, if it can.
    std::optional<NavNode> entryFrom(Point point) const;
    NavNode nearestIn(std::uint32_t region, Point point) const;
    /// How near to `goal` a disc gets in a straight line from `node`.
    Point lastPlace(NavNode node, Point goal) const;
    bool hasClearWay(Point from, Point to) const { return walls_->hasClearWay(from, to, radius_); }

private:
    void openFloorCells(std::vector<std::uint8_t>& open) const;
    void openClearPlaces(std::vector<std::uint8_t>& open) const;
    void openSlantedGaps(std::vector<std::uint8_t>& open);
    void openGap(Point middle, Point through, std::vector<std::uint8_t>& open);
    void findMoves(const std::vector<std::uint8_t>& open);
    void findRegions(const std::vector<std::uint8_t>& open);

    std::shared_ptr<const WallMap> walls_;
    double radius_;
    bool halfCells_;
    double spacing_;
    double origin_; ///< Of node 0, on both axes.
    int width_;
    int height_;
    std::array<int, moveCount> offsets_{};
    std::vector<std::uint8_t> moves_;
    std::vector<std::uint32_t> regions_;
    std::vector<NavNode> rims_;        ///< The nodes that lack a move, region by region.
    std::vector<std::size_t> rimEnds_; ///< Region r has those from rimEnds_[r - 1] up to rimEnds_[r].
    std::unordered_map<NavNode, Point> nudged_; ///< Nodes moved onto the centre line of a tight gap.
};

/// The grids of one set of walls.
using NavGrids = RadiusCache<NavGrid>;

} // namespace chaselab::internal
