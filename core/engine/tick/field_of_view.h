#pragma once

#include "math/angles.h"
#include "world/terrain.h"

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
    double furthest() const { return greater(range_, reach_); }

private:
    double range_;
    double halfConeCosine_;
    float reach_;
    const WallMap* walls_;
};

} // namespace chaselab::internal
