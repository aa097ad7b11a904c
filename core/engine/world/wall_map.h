#pragma once

#include "math/vec2.h"
#include "world/bit_rows.h"
#include "world/profile.h"
#include "world/wall_strokes.h"

#include <chaselab/wall_grid.h>

#include <optional>

namespace chaselab::internal {

/// Where a moving disc first meets a wall.
struct WallHit {
    double share = 0; ///< Of the step, from 0 to 1.
    Point normal;     ///< A unit vector, out of the wall.
};

/// What a straight line pays for the ground under it.
struct Crossing {
    double toll = 0;         ///< In all: its length in px, on the best ground.
    float dearest = 0;       ///< The largest toll of a cell.
    bool entersWall = false; ///< From open ground. If so, no disc can follow it.
};

/// Exact questions about discs among the cells of a grid, inside a solid border. Here a wall is any cell that
/// stops the profile's body, or a shut door. Immutable.
class WallMap {
public:
    /// The border runs from (0,0) to `size`, which must not reach past the grid.
    WallMap(WallGrid grid, Point size, const Profile& profile = {}, std::span<const GridBox> shutDoors = {});
    /// A map with all of `doors` shut, mended where some are `open`.
    WallMap(const std::shared_ptr<const WallMap>& shut, std::span<const GridBox> doors,
            const std::vector<bool>& open);

    /// The kinds of the cells. It knows nothing of the profile or the doors: ask isWall() what is solid.
    const WallGrid& grid() const { return grid_; }
    std::span<const std::uint8_t> cells() const { return cells_; }
    const Profile& profile() const { return profile_; }
    /// The map that this one was mended from, or null; and the places where the two differ.
    const std::shared_ptr<const WallMap>& mendedFrom() const { return shut_; }
    const WallMap& withDoorsShut() const { return shut_ ? *shut_ : *this; }
    std::span<const GridBox> openings() const { return openings_; }
    /// Everything outside the grid is.
    bool isWall(int column, int row) const {
        return !grid_.contains(column, row) || clearance_[row * grid_.width() + column] == 0;
    }
    /// A bit for each cell, set for a wall.
    const BitRows& wallBits() const { return wallBits_; }
    double cell() const { return grid_.cell(); }
    Point size() const { return size_; }
    /// Overlaps this small, in px, are the rounding of 32-bit positions and do not count. So a disc passes
    /// through a gap of exactly its own width.
    double slack() const { return slack_; }
    /// The radius that a body collides with. Even a point has a little, or it would slip between cells.
    double solidRadius(double radius) const { return greater(radius, 4 * slack_); }
    std::size_t bytes() const { return 2 * clearance_.size(); }

    /// The column and the row of the grid's cell nearest to a coordinate.
    int columnAt(double x) const { return static_cast<int>(clamped(x * perCell_, 0, grid_.width() - 1)); }
    int rowAt(double y) const { return static_cast<int>(clamped(y * perCell_, 0, grid_.height() - 1)); }

    int cellNumberAt(Point point) const { return rowAt(point.y) * grid_.width() + columnAt(point.x); }
    std::uint8_t cellAt(Point point) const { return cells_[cellNumberAt(point)]; }
    float tollAt(Point point) const { return profile_.toll[cellAt(point)]; }
    /// Walls cost nothing here. It gives up at the first cell that is dearer than `limit`.
    Crossing crossing(Point from, Point to, float limit = 1e9F) const;

    /// No wall cell is nearer to `point` than this, along either axis. One look-up; often an underestimate.
    double roomAt(Point point) const { return (clearance_[cellNumberAt(point)] - 1) * cell(); }

    /// Calls `visit(column, row)` for each wall cell in the box from `low` to `high`, row by row. The
    /// border is not made of cells.
    template <class Visit>
    void forEachWallIn(Point low, Point high, const Visit& visit) const {
        const int first = columnAt(low.x);
        const int last = columnAt(high.x);
        for (int row = rowAt(low.y), lastRow = rowAt(high.y); row <= lastRow; ++row) {
            const std::uint8_t* clearances = &clearance_[static_cast<std::size_t>(row) * grid_.width()];
            for (int column = first; column <= last; column += greater<int>(clearances[column], 1)) {
                if (clearances[column] == 0) {
                    visit(column, row);
                }
            }
        }
    }

    /// A quick test that a disc is clear all along a short step. False proves nothing.
    bool isSurelyFree(Point centre, Point step, double radius) const {
        const double solid = solidRadius(radius);
        const Point end = centre + step;
        const Point low{lesser(centre.x, end.x) - solid, lesser(centre.y, end.y) - solid};
        const Point high{greater(centre.x, end.x) + solid, greater(centre.y, end.y) + solid};
        if (!(low.x >= 0 && low.y >= 0 && high.x <= size_.x && high.y <= size_.y)) {
            return false;
        }
        const int left = columnAt(low.x);
        const int right = columnAt(high.x);
        const int top = rowAt(low.y);
        const int bottom = rowAt(high.y);
        if (right - left <= 1 && bottom - top <= 1) {
            // The usual case, with no branch for the walls to make unpredictable.
            const std::uint8_t* upper = &clearance_[static_cast<std::size_t>(top) * grid_.width()];
            const std::uint8_t* lower = &clearance_[static_cast<std::size_t>(bottom) * grid_.width()];
            return lesser(lesser(upper[left], upper[right]), lesser(lower[left], lower[right])) != 0;
        }
        bool free = true;
        if (roomAt(centre) < solid + greater(std::abs(step.x), std::abs(step.y))) {
            forEachWallIn(low, high, [&free](int /*column*/, int /*row*/) { free = false; });
        }
        return free;
    }

    /// The nearest point of a wall cell or of the border, if one is nearer than `range`.
    std::optional<Point> nearestWall(Point point, double range) const;
    bool isClear(Point centre, double radius) const;
    /// What a disc that starts clear meets first.
    std::optional<WallHit> firstHit(Point centre, Point step, double radius) const;
    /// Whether a disc that is clear at `from` can go straight to `to`. With radius 0: whether it sees it.
    bool hasClearWay(Point from, Point to, double radius) const { return !firstHit(from, to - from, radius); }
    /// Where a disc that starts clear ends up, sliding along what it meets.
    Point slide(Point centre, Point step, double radius) const;
    /// Slides a clear disc toward `goal` for as long as that brings it nearer.
    Point approach(Point centre, Point goal, double radius) const;

private:
    void markDoor(GridBox door, bool isOpen);

    WallGrid grid_;
    std::span<const std::uint8_t> cells_; ///< Those of `grid_`, which its copies share.
    Profile profile_;
    std::shared_ptr<const WallMap> shut_;
    std::vector<GridBox> openings_;
    Point size_;
    double perCell_;
    double slack_;
    /// For each cell, the king's moves to the nearest wall cell, up to 254. They are counted with every door
    /// shut, which is never too many, so a door changes only its own cells.
    std::vector<std::uint8_t> clearance_;
    BitRows wallBits_;
};

} // namespace chaselab::internal
