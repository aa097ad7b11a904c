#pragma once

#include "behaviours/behaviour.h"
#include "behaviours/scenario_formula.h"
#include "group/movement_limits.h"
#include "lang/compiled_text.h"
#include "params/limits.h"
#include "world/terrain.h"

// A group's settings in the form that a tick uses. All of it is immutable, so snapshots share it.
namespace chaselab::internal {

/// A rule or a condition, ready to run for one group.
struct BoundRule {
    std::shared_ptr<const lang::CompiledText> text;
    const lang::Runnable* runnable = nullptr;
    bool isCompiled = false; ///< It has a kernel, and is not interpreted.
    std::vector<float> params;
    std::size_t firstOnce = 0;         ///< Where its values start in Situation::once.
    std::vector<std::uint8_t> outputs; ///< Those that the tick has a use for, in order.

    const lang::FlatProgram& program() const { return runnable->program; }
};

struct Exit {
    BoundRule condition;
    std::uint8_t to = 0;
    std::optional<BoundRule> action;
};

/// A group's body, senses and target, as the states with the same overrides have them.
struct Build {
    Group settings;                    ///< With the overrides applied, and no states.
    std::vector<std::uint32_t> quarry; ///< The groups that it is after, in order.
    Pick pick = Pick::Nearest;
    std::size_t delay = 0;   ///< Its reaction time, in ticks.
    std::uint64_t modes = 0; ///< A bit for each that has this build.
    bool strikes = false;    ///< It meets every body that it touches, and not just the first.
    bool ownStrike = false;  ///< A state gives it that blow, so each entry into the state is a new one.
    bool fliesOn = false;    ///< When it has no target.
    bool falls = false;      ///< Gravity acts on it.
    bool findsRoutes = false;
    std::optional<ScenarioFormula> health;

    bool isAfter(std::size_t group) const { return std::ranges::count(quarry, group) > 0; }
    /// For one that starts at this time. Infinite if it cannot die.
    float healthAt(double seconds) const;
};

/// One state; or all of a group that has none.
struct Mode {
    std::string name;
    std::shared_ptr<const Behaviour> behaviour;
    BoundRule rule;
    double pixelsPerSecond = 0;
    std::optional<double> turnRate;
    std::optional<double> acceleration;
    float speed = 0; ///< px a tick.
    MovementLimits limits;
    PatrolRoute route;
    std::vector<PatrolRoute> routes; ///< In place of `route`: one for each chaser, used in turn.
    std::vector<Exit> exits;         ///< As transitionNumbered() counts them.
    std::vector<std::uint8_t> tried; ///< The numbers of the exits, in the order in which they are tried.
    std::optional<BoundRule> enter;
    std::optional<int> limit;
    std::uint8_t build = 0;
    bool keepsPost = false; ///< When it stands in a crowd, it steps back from where it is shoved.

    const PatrolRoute& routeOf(std::uint32_t id) const {
        return routes.empty() ? route : routes[id % routes.size()];
    }
    /// Calls `visit(text, number)` for each of its texts. The numbers keep their random draws apart.
    template <class Visit>
    void forEachText(const Visit& visit) const {
        visit(rule, 0);
        for (std::size_t exit = 0; exit < exits.size(); ++exit) {
            visit(exits[exit].condition, 1 + exit);
            if (const std::optional<BoundRule>& action = exits[exit].action) {
                visit(*action, 1 + limits::transitions + exit);
            }
        }
        if (enter) {
            visit(*enter, 1 + 2 * limits::transitions);
        }
    }
    /// True if it deals with walls itself.
    bool findsOwnWay() const { return rule.text->callsNative(lang::Native::MazeWalk); }
};

/// A group's modes, and what they need between them. What none needs costs nothing.
struct Modes {
    /// `targetIsPlain`: the scenario's target is one body, which is always there.
    Modes(const Scenario& scenario, const Group& group, const Terrain& terrain, bool targetIsPlain);

    std::vector<Mode> all;
    std::vector<Build> builds; ///< The first is that of the first mode.
    std::optional<ScenarioFormula> spawnBatch;
    std::optional<ScenarioFormula> spawnEvery;
    std::uint64_t touchable = 0; ///< A bit for each mode in which it can be picked and caught.
    bool heedsTarget = false;
    bool walksRoute = false; ///< Back and forth.
    bool hasStates = false;
    bool hasTokens = false; ///< Some state has a limit.
    std::size_t onceCount = 0;
    std::size_t memorySize = 0;
    std::bitset<lang::inputCount> inputs; ///< Those that a text names, if only for its trace.
    bool needsMates = false;
    bool hasActions = false;
    bool needsParent = false;
    std::vector<std::string> soughtGroups; ///< Those that nearest() or count_near() names.
    std::vector<float> firstVars;          ///< What its variables start as, slot by slot.
    std::uint64_t countedStates = 0;       ///< A bit for each that mates_in() names.

    bool ownTarget = false;     ///< Chasers differ in what they know of a target.
    bool looksAside = false;    ///< A chaser may look one way and move another.
    bool aimsElsewhere = false; ///< It may need a route to something other than a lone body with a motion.
    bool findsRoutes = false;
    bool breaksOrbit = false;
    bool hasErrands = false; ///< A later phase needs to know what its steering is for.

    float topSpeed = 0; ///< px a tick.
    bool limitsTurn = false;
    bool sameLimits = true;

    template <class Test>
    bool anyBuild(const Test& test) const {
        return std::ranges::any_of(builds, test);
    }
    bool names(lang::Input input) const { return inputs[static_cast<std::size_t>(input)]; }
    /// The number of the state with this name, or `noState`.
    std::uint8_t stateNamed(std::string_view name) const;

private:
    BoundRule bind(std::shared_ptr<const lang::CompiledText> text, lang::Premises premises);
    void addBuilds(const Scenario& scenario, const Group& group);
    void addMode(const EnemyState& state, const Scenario& scenario, const Group& group,
                 const Terrain& terrain);
    void noteNeeds(const BoundRule& rule);
};

/// The groups that `group` is after, in order. The scenario's target comes after all its groups.
std::vector<std::uint32_t> quarryOf(const Scenario& scenario, const Group& group);
/// The number of the group with this name, which may be the target's.
std::uint32_t groupNumber(const Scenario& scenario, std::string_view name);
/// The scenario's target as the group that it is, with a body for each pane of the race.
Group targetAsGroup(const Scenario& scenario);

} // namespace chaselab::internal
