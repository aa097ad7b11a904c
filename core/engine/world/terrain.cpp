#include "world/terrain.h"

namespace chaselab::internal {
namespace {

/// Pushes a disc out of the walls that it overlaps. Fails if its centre is buried or it is wedged.
std::optional<Point> pushedOutOfWalls(const WallMap& walls, Point centre, double radius) {
    const double solid = walls.solidRadius(radius);
    constexpr int mostPushes = 6;
    for (int push = 0; push < mostPushes; ++push) {
        const std::optional<Point> wall = walls.nearestWall(centre, solid - walls.slack());
        if (!wall) {
            return centre;
        }
        if (*wall == centre) {
            break;
        }
        centre = *wall + directionOr(centre - *wall, {}) * solid;
    }
    return std::nullopt;
}

} // namespace

Terrain::Terrain(const World& world)
    : size_(world.size), solid_(world.edges == Edges::Solid || !world.walls.empty()),
      wraps_(world.edges == Edges::Wrap && !solid_) {
    const WallGrid& grid = world.walls;
    if (!grid.empty()) {
        const Point extent{grid.width() * grid.cell(), grid.height() * grid.cell()};
        size_ = world.edges == Edges::Solid ? Point{lesser(size_.x, extent.x), lesser(size_.y, extent.y)}
                                            : extent;
        floor_ = walls_ = std::make_shared<const WallMap>(grid, size_);
    } else if (solid_) {
        constexpr int cells = 24;
        floor_ = std::make_shared<const WallMap>(
            WallGrid(cells + 1, cells + 1, greater(size_.x, size_.y) / cells), size_);
    }
}

bool Terrain::isClear(Point centre, double radius) const {
    return walls_ ? walls_->isClear(centre, radius) : nearestClear(centre, radius) == centre;
}

Point Terrain::nearestClear(Point centre, double radius) const {
    if (!walls_) {
        return solid_ ? insideBorder(centre, radius, size_) : centre;
    }
    if (walls_->isClear(centre, radius)) {
        return centre;
    }
    const Point inside = insideBorder(centre, walls_->solidRadius(radius), size_);
    if (const std::optional<Point> pushed = pushedOutOfWalls(*walls_, inside, radius)) {
        return *pushed;
    }
    const std::optional<Point> place =
        clearPlaces_.get(*walls_, widestAlike(*walls_, radius))->nearest(inside);
    return place ? walls_->approach(*place, inside, radius) : inside;
}

Point Terrain::slide(Point centre, Point step, double radius) const {
    if (!walls_) {
        return nearestClear(centre + step, radius);
    }
    if (!walls_->isClear(centre, radius)) {
        centre = nearestClear(centre, radius);
        if (!walls_->isClear(centre, radius)) {
            return centre;
        }
    }
    return walls_->slide(centre, step, radius);
}

} // namespace chaselab::internal
