#pragma once

#include "group/modes.h"
#include "group/record.h"
#include "math/random.h"
#include "nav/wayfinding.h"
#include "target/target_state.h"
#include "world/herd.h"

namespace chaselab::internal {

struct Walkers;

/// What the chasers in one mode remember together.
struct Squad {
    std::vector<float> shared; ///< The slots that the rule names with `shared`.
    std::array<float, lang::mostShares> shares{};
};

struct PastHerd {
    std::int64_t tick = 0;
    std::shared_ptr<const Herd> herd;
};

/// What a group keeps for each of its builds.
struct Pursuit {
    Wayfinding wayfinding;
    std::vector<PastHerd> pastPrey; ///< Oldest first, if it picks among many and has a reaction time.
};

/// A body that strikes, and one that it has been touching since it caught it.
struct Contact {
    std::uint32_t id = 0;
    BodyId victim;
    std::uint32_t tick = 0; ///< Of the catch.
    double nextHit = 0;     ///< Ticks.

    std::pair<std::uint32_t, BodyId> pair() const { return {id, victim}; }
};

/// The user or the game makes a body attack, which sets off the spawns that have a trigger.
struct AttackOrder {
    std::uint32_t id = 0;
    bool isHeld = false;
    bool isNew = false;      ///< Since the last tick, so that even the shortest press counts.
    std::optional<Point> at; ///< The place that it aims at.
    Point direction;         ///< Without a place. Zero: the spawn aims as it would.

    /// A unit vector, or zero.
    Point aimFrom(Point place) const { return directionOr(at ? *at - place : direction, {}); }
};

/// When a parent may next set off a spawn's trigger.
struct CoolDown {
    std::uint32_t id = 0;
    double until = 0; ///< Ticks.
};

/// A hit that a game deals from outside. It lands in the next tick.
struct OutsideHit {
    std::uint32_t id = 0;
    float damage = 0;
};

/// A group while it runs. The settings that it was made from stay in the scenario.
struct GroupState {
    Chasers chasers;
    std::vector<TargetState> motions; ///< By body, in a group with a motion.
    std::vector<Squad> squads;        ///< By mode.
    std::vector<Pursuit> pursuits;    ///< By build.
    std::vector<Contact> contacts;    ///< By serial number, and then by victim.
    std::vector<AttackOrder> attacks;
    std::vector<CoolDown> coolDowns;
    std::vector<OutsideHit> outsideHits;
    bool needsRoles = false;     ///< Who is in the group, or in which state, has changed since the last tick.
    std::size_t spawned = 0;     ///< How many it has ever had, and so the next serial number.
    double nextWave = 0;         ///< Seconds after its first, if a formula spaces its waves.
    bool spawningPaused = false; ///< Its last wave was cut short by the limit on all chasers.
    bool isFired = false;        ///< A rule has fired one of it, so it is a group that spawns.
    bool hasRested = false;      ///< A rule or a game has stopped or ended one of it.
    bool isPushed = false;       ///< Some push has not faded yet.
    bool wasHurt = false;        ///< In the last tick.
    Record record;

    // Worked out from the settings, in the units of one tick.
    std::shared_ptr<const Modes> modes;
    std::shared_ptr<const Walkers> walkers; ///< Null if gravity does not act on it.
    std::optional<std::size_t> parent;      ///< The group that it spawns from.

    std::optional<std::uint32_t> lifetime;
    bool isDriven = false; ///< It has a motion.
    bool inCrowd = false;
    bool spawns = false;
    bool mayEnd = false;         ///< Its settings can stop or end a chaser.
    std::uint32_t randomKey = 0; ///< Below 2^23.

    const Mode& modeOf(std::size_t chaser) const { return modes->all[chasers.stateOf(chaser)]; }
    const Build& buildOf(std::size_t chaser) const { return modes->builds[modeOf(chaser).build]; }
    /// The group's settings, as the chaser's present state overrides them.
    const Group& settingsOf(std::size_t chaser) const { return buildOf(chaser).settings; }
    const Wayfinding& wayfindingOf(std::size_t chaser) const {
        return pursuits[modeOf(chaser).build].wayfinding;
    }
    /// False if every chaser is sure to be active.
    bool mayRest() const { return mayEnd || hasRested; }
    /// True if others can pick it and catch it.
    bool isTouchable(std::size_t chaser) const {
        return chasers.lives(chaser) && ((modes->touchable >> chasers.stateOf(chaser)) & 1U) != 0;
    }
    /// How many chasers its score is over: with spawning, the dead too.
    std::size_t scoredCount() const { return spawns ? spawned : chasers.size(); }
    std::size_t aliveCount() const;
    std::size_t underwayCount() const;
    Score score() const;
};

/// The terrain as a group finds it in each of its states.
using TerrainViews = std::vector<std::shared_ptr<const Terrain>>;

/// What a group needs to know of the simulation round it.
struct GroupSetting {
    const Scenario& scenario;
    std::size_t index = 0;
    const Terrain& terrain; ///< As it finds it in its first state, or in one build.
    const NavGrids& navGrids;
    Vec2 target; ///< What a chaser faces as it starts.
    std::int64_t tick = 0;
    const Group* own = nullptr; ///< The settings of the target, or of one build, in place of the scenario's.
    bool targetIsPlain = true;  ///< The scenario's target is one body, which is always there.
    std::span<const std::shared_ptr<const Terrain>> views;

    GroupSetting forBuild(const Build& build) const {
        const Terrain& found = views.empty() ? terrain : *views[std::countr_zero(build.modes)];
        return {scenario, index, found, navGrids, target, tick, &build.settings, targetIsPlain, views};
    }
    const Group& group() const { return own != nullptr ? *own : scenario.groups[index]; }
    double time() const { return static_cast<double>(tick) / scenario.tickRate; }
    /// For the body with this serial number, in a group that has `motion`.
    TargetSetting forMotion(const Motion& motion, std::uint32_t id) const;
};

GroupState startGroup(const GroupSetting& setting, const Executor& executor);
/// Takes up the settings in `setting`, which replace `old`. Chasers that remain stay where they are.
void adaptGroup(GroupState& state, const Group& old, const GroupSetting& setting, const Executor& executor);
/// Works out again all that comes from the settings, and sizes the columns. It changes no group that is
/// sound.
void settleGroup(GroupState& state, const GroupSetting& setting);
/// After adaptGroup(), for a group that had a motion and still has one.
void adaptMotions(GroupState& state, const Group& old, const GroupSetting& setting);
/// Takes up new settings, walls or doors. Routes are forgotten only if they may no longer hold.
void adaptWayfinding(GroupState& state, const GroupSetting& setting);
/// Makes the columns that a group needs once one of it is hurt or pushed.
void makeWoundColumns(GroupState& state);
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
