#pragma once

#include "math/angles.h"
#include "world/terrain.h"
#include "world/wall_shadow.h"

namespace chaselab::internal {

/// What a chaser with this sight sees.
class FieldOfView {
public:
    /// `reach` is the distance at which it touches what it looks for.
    FieldOfView(const Sight& sight, const Terrain& terrain, float reach)
        : range_(sight.range), halfConeCosine_(unitVector(sight.cone / 2).x - 1e-6), reach_(reach),
          walls_(terrain.sightWalls().get()) {}

    bool holds(Vec2 eye, Vec2 gaze, Vec2 place) const {
        return covers(eye, gaze, place) && !isWalledOff(eye, place);
    }

    /// Walls apart. It feels a touch from any side.
    bool covers(Vec2 eye, Vec2 gaze, Vec2 place) const {
        const Point offset = toPoint(place) - toPoint(eye);
        const double distance = length(offset);
        return (distance <= reach_) |
               ((distance <= range_) & (dot(toPoint(gaze), offset) >= distance * halfConeCosine_));
    }
    bool isWalledOff(Vec2 eye, Vec2 place) const {
        return walls_ != nullptr && length(toPoint(place) - toPoint(eye)) > reach_ &&
               !walls_->hasClearWay(toPoint(eye), toPoint(place), 0);
    }
    /// For many looks from one eye. `shadow` is that of the last wall met, which spares most of them.
    bool holds(Vec2 eye, Vec2 gaze, Vec2 place, WallShadow& shadow) const {
        if (shadow.hides(place) || !covers(eye, gaze, place)) {
            return false;
        }
        const Point way = toPoint(place) - toPoint(eye);
        const std::optional<WallHit> hit =
            walls_ != nullptr && length(way) > reach_ ? walls_->firstHit(toPoint(eye), way, 0) : std::nullopt;
        if (hit) {
            shadow = WallShadow(*walls_, toPoint(eye), way, *hit, reach_);
        }
        return !hit;
    }
    double furthest() const { return greater(range_, reach_); }

private:
    double range_;
    double halfConeCosine_;
    float reach_;
    const WallMap* walls_;
};

} // namespace chaselab::internal
