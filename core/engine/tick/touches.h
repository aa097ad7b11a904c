#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Where a body has ended a tick, and the step that took it there.
struct Stride {
    Vec2 end;
    Vec2 step;
};

/// Two bodies during one tick. Every contact is solved here. Its touches name no bodies.
class Passing {
public:
    Passing(Stride hunter, Stride victim);

    Touch at(double share) const;
    /// How far into the tick they are nearest.
    double nearestShare() const;
    /// When their centres first come within `reach`. A hunter whose `cruise` is longer than its step lands:
    /// it covers the step at that speed, in less than the tick.
    std::optional<Touch> touchWithin(double reach, double cruise = 0) const;

private:
    Point start_;
    Point step_;
    Point offset_; ///< From the victim, at the start.
    Point victimStep_;
};

/// What one job finds.
struct Finds {
    std::vector<Touch> touches;
    float closestSquared = std::numeric_limits<float>::infinity();
};

/// The touches of a tick, and the working memory that finds them.
struct Touches {
    std::vector<Touch> all;
    std::vector<Finds> finds;
    std::vector<std::uint8_t> searches;
};

/// Once all have moved: adds what the bodies of a group have touched to `touches`, in any order. One that
/// does not strike adds only its first, and only if that is new. Writes the status of those that touch
/// nothing, and lowers `closestSquared`. In a crowd, `tried` holds the steps before bumps.
void findTouches(const GroupTick& tick, const Vec2Column& tried, std::span<ChaserStatus> status,
                 float& closestSquared, Touches& touches, const Executor& executor);

} // namespace chaselab::internal
