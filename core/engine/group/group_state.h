#pragma once

#include "group/modes.h"
#include "group/record.h"
#include "math/random.h"
#include "nav/wayfinding.h"
#include "world/herd.h"

namespace chaselab::internal {

/// What the chasers in one mode remember together.
struct Squad {
    std::vector<float> shared; ///< The slots that the rule names with `shared`.
    std::array<float, lang::mostShares> shares{};
};

struct PastHerd {
    std::int64_t tick = 0;
    std::shared_ptr<const Herd> herd;
};

/// A group while it runs. The settings that it was made from stay in the scenario.
struct GroupState {
    Chasers chasers;
    std::vector<Squad> squads;   ///< By mode.
    bool needsRoles = false;     ///< Who is in the group, or in which state, has changed since the last tick.
    std::size_t spawned = 0;     ///< How many it has ever had, and so the next serial number.
    bool spawningPaused = false; ///< Its last wave was cut short by the limit on all chasers.
    std::vector<PastHerd> pastPrey; ///< Oldest first, for a group that hunts another with a reaction time.
    Record record;
    Wayfinding wayfinding;

    // Worked out from the settings, in the units of one tick.
    std::shared_ptr<const Modes> modes;
    std::optional<std::size_t> prey;   ///< The group that it hunts.
    std::optional<std::size_t> parent; ///< The group that it spawns from.
    std::size_t delay = 0;
    std::optional<std::uint32_t> lifetime;
    bool inCrowd = false;
    bool spawns = false;
    bool mayRest = false;        ///< False if every chaser is sure to be active.
    std::uint32_t randomKey = 0; ///< Below 2^23.

    const Mode& modeOf(std::size_t chaser) const { return modes->all[chasers.stateOf(chaser)]; }
    /// How many chasers its score is over: with spawning, the dead too.
    std::size_t scoredCount() const { return spawns ? spawned : chasers.size(); }
    std::size_t aliveCount() const;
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

/// Makes room at the end for `count` more chasers, which must then be launched.
void addChasers(GroupState& state, std::size_t count, const GroupSetting& setting);
/// The last chaser takes the removed one's index.
void removeChaser(GroupState& state, std::size_t chaser);
/// The rest keep their order.
void removeExpired(GroupState& state);

} // namespace chaselab::internal
