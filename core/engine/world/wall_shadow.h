#pragma once

#include "world/wall_map.h"

namespace chaselab::internal {

/// A wedge behind one straight face of a wall. WallMap::hasClearWay() is false from the eye to all that is in
/// it.
class WallShadow {
public:
    /// Hides nothing.
    WallShadow() = default;
    /// Of the face that a look from `eye` along `way` has met. It leaves out all that is within `reach` of
    /// the eye.
    WallShadow(const WallMap& walls, Point eye, Point way, const WallHit& hit, double reach);

    bool hides(Vec2 place) const {
        const Point offset = toPoint(place) - eye_;
        const double depth = dot(offset, inward_);
        const double aside = dot(offset, along_);
        return (depth > leastDepth_) & (aside > depth * lowSlope_) & (aside < depth * highSlope_);
    }
    bool hidesBox(Vec2 low, Vec2 high) const {
        return hides(low) && hides(high) && hides({low.x, high.y}) && hides({high.x, low.y});
    }

private:
    Point eye_;
    Point inward_; ///< A unit vector, into the face.
    Point along_;
    double leastDepth_ = 0;
    double lowSlope_ = 0;
    double highSlope_ = 0;
};

} // namespace chaselab::internal
