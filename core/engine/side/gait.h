#pragma once

#include "math/vec2.h"

#include <limits>
#include <optional>

// Side view counts in pixels and seconds, not in ticks, so that an arc is the same at any tick rate.
namespace chaselab::internal {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// A stretch of x, with both its ends.
struct Stretch {
    double low = 0;
    double high = 0;

    bool empty() const { return low > high; }
    double middle() const { return (low + high) / 2; }
    /// The end that lies in a direction: -1 or 1.
    double end(int direction) const { return direction < 0 ? low : high; }
    double nearest(double x) const { return clamped(x, low, high); }
    double distanceTo(double x) const { return std::abs(x - nearest(x)); }
    bool holds(double x, double slack = 0) const { return x >= low - slack && x <= high + slack; }
    Stretch widened(double by) const { return {low - by, high + by}; }
    Stretch within(Stretch other) const { return {greater(low, other.low), lesser(high, other.high)}; }
    /// The part inside `other`; or, if there is none, the point that is nearest to it.
    Stretch toward(Stretch other) const { return {nearest(other.low), nearest(other.high)}; }
    bool operator==(const Stretch&) const = default;
};

constexpr int directionOf(double x) {
    return x < 0 ? -1 : 1;
}

/// A body's own numbers.
struct Gait {
    double gravity = 1000;
    double speed = 0;
    double acceleration = unbounded; ///< Along x, on the ground and in the air.
    double jump = 0;                 ///< Its take-off speed.

    double jumpHeight() const { return jump * jump / (2 * gravity); }
    /// How long a jump lasts that lands `rise` px higher, which must be within its height.
    double jumpTime(double rise = 0) const {
        return (jump + std::sqrt(greater(jump * jump - 2 * gravity * rise, 0))) / gravity;
    }
    double jumpLength(double rise = 0) const { return speed * jumpTime(rise); }
    double brakingDistance(double velocity) const { return velocity * velocity / (2 * acceleration); }
    bool operator==(const Gait&) const = default;
};

/// Motion along x.
struct Run {
    double x = 0;
    double velocity = 0;

    /// As it is once it has been kept in 32 bits.
    Run stored() const { return {static_cast<float>(x), static_cast<float>(velocity)}; }

    /// Speeds up or slows down to `wanted`, and then holds it.
    void advance(double wanted, double acceleration, double seconds) {
        const double change = wanted - velocity;
        if (acceleration == unbounded || change == 0) {
            x += wanted * seconds;
            velocity = wanted;
        } else if (const double most = acceleration * seconds; std::abs(change) <= most) {
            x += wanted * seconds - change * std::abs(change) / (2 * acceleration);
            velocity = wanted;
        } else {
            x += (velocity + directionOf(change) * most / 2) * seconds;
            velocity += directionOf(change) * most;
        }
    }

    /// The same between walls, which stop it. It ends alike however the time is cut up. Returns whether it
    /// met one.
    bool advanceBetween(Stretch walls, double slack, double wanted, double acceleration, double seconds) {
        bool met = false;
        if (velocity * wanted < 0 && acceleration != unbounded) {
            const double wall = walls.end(directionOf(velocity));
            const double spare = velocity * velocity - 2 * acceleration * std::abs(wall - x);
            const double when = (std::abs(velocity) - std::sqrt(greater(spare, 0))) / acceleration;
            if (spare > 2 * acceleration * slack && when <= seconds) {
                *this = {wall, 0};
                seconds -= when;
                met = true;
            }
        }
        advance(wanted, acceleration, seconds);
        if (!walls.holds(x, slack)) {
            velocity = 0;
            met = true;
        }
        x = walls.nearest(x);
        return met;
    }
};

/// Seconds until a body is `drop` px lower, on its way down. Velocities are positive downward.
inline double timeToFall(double drop, double velocity, double gravity) {
    const double arrival = std::sqrt(greater(velocity * velocity + 2 * gravity * drop, 0));
    if (velocity > 0) {
        return 2 * drop / (velocity + arrival);
    }
    return gravity > 0 ? (arrival - velocity) / gravity : unbounded;
}

/// Seconds until it is `rise` px higher, if it gets there.
inline std::optional<double> timeToRise(double rise, double velocity, double gravity) {
    const double spare = velocity * velocity - 2 * gravity * rise;
    return velocity < 0 && spare > 0 ? std::optional(2 * rise / (std::sqrt(spare) - velocity)) : std::nullopt;
}

/// The direction of the lower arc that passes through `offset`. Out of range, that of the throw that goes
/// furthest toward it.
inline Point lobDirection(Point offset, double speed, double gravity) {
    const double distance = length(offset);
    const double lift = speed * speed + gravity * offset.y;
    const double spare = lift * lift - gravity * gravity * distance * distance;
    const Point up{0, -1};
    if (spare < 0 || lift <= 0) {
        return directionOr(directionOr(offset, up) + up, up);
    }
    const double secondsSquared = 2 * distance * distance / (lift + std::sqrt(spare));
    return directionOr(offset + up * (gravity * secondsSquared / 2), up);
}

} // namespace chaselab::internal
