#pragma once

#include "behaviours/steering.h"
#include "nav/wayfinding.h"
#include "target/delay_line.h"
#include "target/player.h"
#include "world/terrain.h"

#include <optional>

namespace chaselab::internal {

struct Walker;

/// The chaser that is nearest to the target.
struct Threat {
    Vec2 position;
    Vec2 velocity;
};

/// What a body with a motion needs to know of the simulation round it.
struct TargetSetting {
    const Scenario& scenario;
    const Terrain& terrain;
    const NavGrids& navGrids;
    std::int64_t tick = 0;
    const Motion& ownMotion;
    double ownRadius = 0;
    std::uint64_t randomKey = 0;    ///< Keeps two such bodies from drawing the same numbers.
    const Walker* walker = nullptr; ///< While it moves under gravity.
    double groundSpeed = 1;         ///< The share of its speed that it keeps where it is.

    const Motion& motion() const { return ownMotion; }
    double time() const { return static_cast<double>(tick) / scenario.tickRate; }
    double radius() const { return ownRadius; }
    /// The motion's speed, in px a tick.
    double stride() const { return groundSpeed * motion().speed / scenario.tickRate; }
};

/// Where a scripted motion has got to.
struct MotionProgress {
    Point course;           ///< Line: px a tick, after bounces. Wander, dodge, player: a unit vector.
    Point anchor;           ///< Circle: its point on the circle. Track: how far it has been shifted.
    std::int64_t count = 0; ///< Waypoints: the next one. Track: ticks played.
};

/// A body with a motion, such as the target: its exact place, the user's hold on it, and what others may know
/// of its past.
struct TargetState {
    Point position;
    Point laps;          ///< In a world that wraps, what its place lacks of the one that its motion names.
    Point step;          ///< What it moved in the last tick. A jump is not part of it.
    Point facing{1, 0};  ///< The direction of its last step.
    bool jumped = false; ///< Since the last tick.
    MotionProgress progress;
    RouteProgress detour; ///< Among walls, its way to the next waypoint.

    std::optional<Point> pointer; ///< It is being dragged toward this.
    std::optional<Point> order;   ///< It is to be here after the next tick.
    Point keys;                   ///< A unit vector while keys are held.

    DelayLine<Sighting> sightings;
    DelayLine<std::optional<Threat>> threats;
    PlayerMind player;
    Footing footing; ///< Under gravity.

    /// What a chaser with this much delay knows. Before there is that much past, it knows the target
    /// only as standing at its oldest known place.
    Sighting seenWithDelay(std::size_t ticks) const;
};

/// At `place`, unless it follows a track.
TargetState startTarget(Point place, const TargetSetting& setting);
/// Puts it somewhere at once. Its motion carries on from there.
void placeTarget(TargetState& target, Point position, const TargetSetting& setting);
/// Takes up the motion in `setting`, which replaces `old`. It starts again only with a new start or track.
void adaptTarget(TargetState& target, const Motion& old, std::optional<Point> newStart,
                 const TargetSetting& setting);
/// One tick, in which it stands unless it `moves`. It remembers enough for a chaser with `longestDelay` ticks
/// of delay.
void advanceTarget(TargetState& target, const TargetSetting& setting, std::size_t longestDelay, bool moves);

/// Seconds as the nearest whole number of ticks.
inline std::size_t ticksIn(double seconds, int tickRate) {
    return static_cast<std::size_t>(std::round(seconds * tickRate));
}

} // namespace chaselab::internal
