#include "crowd/wall_planes.h"

#include "world/wall_map.h"

namespace chaselab::internal {
namespace {

/// The way from a body's centre to the nearest point of each solid thing within its reach.
class WallOffsets {
public:
    WallOffsets(const WallMap* walls, const World& world, Vec2 centre, float reach)
        : reachSquared_(reach * reach) {
        if (walls == nullptr) {
            const Vec2 size = toVec2(world.size);
            add({-centre.x, 0});
            add({0, -centre.y});
            add({size.x - centre.x, 0});
            add({0, size.y - centre.y});
        } else {
            addCells(*walls, centre, reach);
        }
    }

    /// The nearest that does not lie behind the plane through `hiding`; zero if there is none.
    Vec2 nearestBeside(Vec2 hiding) const {
        Vec2 nearest;
        float least = reachSquared_;
        for (std::size_t i = 0; i < count_; ++i) {
            const Vec2 offset{x_[i], y_[i]};
            const bool hidden = dot(offset, hiding) > 0.999F * lengthSquared(hiding);
            if (!hidden && lengthSquared(offset) < least) {
                least = lengthSquared(offset);
                nearest = offset;
            }
        }
        return nearest;
    }

private:
    /// A body that spans more cells than this looks at a sample of them.
    static constexpr int mostAcross = 12;

    void add(Vec2 offset) {
        x_[count_] = offset.x;
        y_[count_] = offset.y;
        count_ += lengthSquared(offset) < reachSquared_ ? 1 : 0;
    }

    void addCells(const WallMap& walls, Vec2 centre, float reach) {
        const auto cell = static_cast<float>(walls.cell());
        const auto cellAt = [perPixel = 1 / cell](float place, int cells) {
            return static_cast<int>(clamped(place * perPixel + 1, 0, static_cast<float>(cells + 1))) - 1;
        };
        const int left = cellAt(centre.x - reach, walls.grid().width());
        const int right = cellAt(centre.x + reach, walls.grid().width());
        const int top = cellAt(centre.y - reach, walls.grid().height());
        const int bottom = cellAt(centre.y + reach, walls.grid().height());
        const int skip = greater(right - left, bottom - top) / mostAcross + 1;
        for (int row = top; row <= bottom; row += skip) {
            for (int column = left; column <= right; column += skip) {
                if (walls.isWall(column, row)) {
                    const Vec2 corner =
                        Vec2{static_cast<float>(column), static_cast<float>(row)} * cell - centre;
                    add({clamped(0.0F, corner.x, corner.x + cell), clamped(0.0F, corner.y, corner.y + cell)});
                }
            }
        }
    }

    float reachSquared_;
    std::size_t count_ = 0;
    std::array<float, std::size_t{mostAcross} * mostAcross> x_;
    std::array<float, std::size_t{mostAcross} * mostAcross> y_;
};

/// The tangents to a door's two posts meet in a wedge, which would halt a body short of a door that it
/// only just fits. So between two such points it may go on through, and the walls guide it in.
void openPinch(Vec2 post, Vec2 otherPost, float radius, WallPlanes& planes) {
    const float width = length(post - otherPost);
    if (dot(planes[0].normal, planes[1].normal) < -0.5F && width > 1.999F * radius) {
        planes[0].normal = (post - otherPost) / width;
        planes[1].normal = -planes[0].normal;
    }
}

} // namespace

WallPlanes wallPlanesOf(const CrowdBody& body, const WallMap* walls, const World& world) {
    const WallOffsets offsets(walls, world, body.position,
                              body.radius + lesser(length(body.wish), longestStride * body.radius));
    const Vec2 nearest = offsets.nearestBeside({});
    if (nearest == Vec2{}) {
        return {};
    }
    const std::array<Vec2, wallPlaneCount> found{nearest, offsets.nearestBeside(nearest)};
    WallPlanes planes;
    for (std::size_t index = 0; index < wallPlaneCount; ++index) {
        if (const Vec2 offset = found[index]; offset != Vec2{}) {
            planes[index] = {directionOr(offset, {}), greater(length(offset) - body.radius, 0)};
        }
    }
    if (found[1] != Vec2{}) {
        openPinch(found[0], found[1], body.radius, planes);
    }
    return planes;
}

} // namespace chaselab::internal
