#pragma once

#include "math/angles.h"
#include "world/terrain.h"

namespace chaselab::internal {

/// What a chaser with this sight sees.
class FieldOfView {
public:
    /// `reach` is the distance at which it touches what it looks for.
    FieldOfView(const Sight& sight, const Terrain& terrain, float reach)
        : range_(sight.range), halfConeCosine_(unitVector(sight.cone / 2).x), reach_(reach),
          walls_(terrain.walls().get()) {}

    bool holds(Vec2 eye, Vec2 gaze, Vec2 place) const {
        const Point from = toPoint(eye);
        const Point target = toPoint(place);
        const double distance = length(target - from);
        if (distance <= reach_) {
            return true; // It feels a touch from any side.
        }
        return distance <= range_ &&
               dot(toPoint(gaze), target - from) >= distance * (halfConeCosine_ - 1e-6) &&
               (walls_ == nullptr || walls_->hasClearWay(from, target, 0));
    }

private:
    double range_;
    double halfConeCosine_;
    float reach_;
    const WallMap* walls_;
};

} // namespace chaselab::internal
