#pragma once

#include "side/footing.h"
#include "side/side_space.h"

#include <chaselab/scenario.h>

// How a body under gravity answers its controls. Each landing, ledge and ceiling is met at its own moment
// inside the tick.
namespace chaselab::internal {

struct SideBody {
    Point position;
    Footing footing;

    Point velocity() const { return {footing.velocityX, footing.velocityY}; }
    void setVelocity(Point velocity) {
        footing.velocityX = static_cast<float>(velocity.x);
        footing.velocityY = static_cast<float>(velocity.y);
    }
};

struct Controls {
    double run = 0; ///< px/s along x.
    int climb = 0;  ///< -1: up a ladder. 1: down one, or through a one-way platform.
    bool jump = false;
    OnLedge onLedge = OnLedge::Fall;
    OnWall onWall = OnWall::Slide;
};

/// Makes a body's footing true of the place where it is, and moves it out of anything solid. A new body that
/// is moving, and not along the ground, counts as thrown.
void findFooting(const SideSpace& space, SideBody& body);

/// Moves a body whose footing is true. With OnWall::Expire it stops at the first thing that it hits, and the
/// result is the seconds that this took.
std::optional<double> moveBody(const SideSpace& space, const Gait& gait, SideBody& body,
                               const Controls& controls, double seconds);

/// Sends a body upward at `speed` px/s, unless it already rises faster.
void throwUp(Footing& footing, double speed);

/// Whether the front of a standing body is at an end of this kind, or will be before it can stop, if it goes
/// on for `seconds` first.
bool isEndAhead(const SideSpace& space, const Gait& gait, const SideBody& body, SurfaceEnd end,
                double seconds);

} // namespace chaselab::internal
