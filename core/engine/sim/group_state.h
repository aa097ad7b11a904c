#pragma once

#include "behaviours/steerer.h"
#include "math/random.h"
#include "nav/wayfinding.h"
#include "tick/movement_limits.h"
#include "world/terrain.h"

#include <limits>

namespace chaselab::internal {

/// A group's score as it builds up.
struct Record {
    std::vector<float> firstCatches; ///< Seconds, in order, so that the median is one look-up.
    std::uint64_t catches = 0;
    float closestSquared = std::numeric_limits<float>::infinity();
    double distance = 0; ///< px, the mean for a chaser.
    double turning = 0;  ///< Radians, the mean for a chaser.
};

/// A group while it runs. The settings that it was made from stay in the scenario.
struct GroupState {
    Chasers chasers;
    Squad squad;
    bool needsRoles = false; ///< A game has added or removed a chaser since the last tick.
    Record record;
    Wayfinding wayfinding;

    // Worked out from the settings, in the units of one tick.
    std::shared_ptr<const Steerer> steerer;
    MovementLimits limits;
    float speed = 0;
    std::size_t delay = 0;
    std::optional<std::uint32_t> lifetime;
    bool inCrowd = false;

    Score score() const;
};

/// What a group needs to know of the simulation round it.
struct GroupSetting {
    const Scenario& scenario;
    std::size_t index = 0;
    const Terrain& terrain;
    const NavGrids& navGrids;
    Vec2 target;
    std::int64_t tick = 0;

    const Group& group() const { return scenario.groups[index]; }
};

GroupState startGroup(const GroupSetting& setting, const Executor& executor);
/// Takes up the settings in `setting`, which replace `old`. Chasers that remain stay where they are.
void adaptGroup(GroupState& state, const Group& old, const GroupSetting& setting, const Executor& executor);
/// Moves any chaser that is inside something solid to the nearest free place.
void clearOfTerrain(GroupState& state, const GroupSetting& setting);
/// Gives every chaser a fresh start at a random place. `round` makes each scatter differ.
void scatterGroup(GroupState& state, const GroupSetting& setting, std::uint64_t round,
                  const Executor& executor);
/// Gives one chaser a fresh start where its group starts. Its score is kept.
void respawnChaser(GroupState& state, std::size_t chaser, const GroupSetting& setting);

/// Makes a chaser decide afresh how to get to its goal.
void forgetRoute(GroupState& state, std::size_t chaser);

/// For games: these change the number of chasers without a change of scenario.
void addChaser(GroupState& state, Point position, std::optional<double> heading, const GroupSetting& setting);
/// The last chaser takes the removed one's index.
void removeChaser(GroupState& state, std::size_t chaser);

} // namespace chaselab::internal
