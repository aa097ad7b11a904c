#pragma once

#include "behaviours/behaviour.h"
#include "group/movement_limits.h"
#include "lang/compiled_text.h"
#include "world/terrain.h"

// A group's settings in the form that a tick uses. All of it is immutable, so snapshots share it.
namespace chaselab::internal {

/// A rule or a condition, ready to run for one group.
struct BoundRule {
    std::shared_ptr<const lang::CompiledText> text;
    const lang::Runnable* runnable = nullptr;
    bool isCompiled = false; ///< It has a kernel, and is not interpreted.
    std::vector<float> params;
    std::size_t firstOnce = 0; ///< Where its values start in Situation::once.

    const lang::FlatProgram& program() const { return runnable->program; }
};

struct Exit {
    BoundRule condition;
    std::uint8_t to = 0;
};

/// One state; or all of a group that has none.
struct Mode {
    std::string name;
    std::shared_ptr<const Behaviour> behaviour;
    BoundRule rule;
    std::vector<std::uint8_t> outputs;     ///< Those of the rule that the tick has a use for.
    std::vector<std::uint8_t> sameOutputs; ///< Those of them that are the same for the whole group.
    double pixelsPerSecond = 0;
    std::optional<double> turnRate;
    std::optional<double> acceleration;
    float speed = 0; ///< px a tick.
    MovementLimits limits;
    PatrolRoute route;
    std::vector<Exit> exits;
    std::optional<int> limit;

    /// True if it deals with walls itself.
    bool findsOwnWay() const { return rule.text->callsNative(lang::Native::MazeWalk); }
};

/// A group's modes, and what they need between them. What none needs costs nothing.
struct Modes {
    Modes(const Scenario& scenario, const Group& group, const Terrain& terrain);

    std::vector<Mode> all;
    bool hasStates = false;
    bool hasTokens = false; ///< Some state has a limit.
    std::size_t onceCount = 0;
    std::size_t memorySize = 0;
    std::bitset<lang::inputCount> inputs; ///< Those that a text names, if only for its trace.
    bool needsMates = false;
    std::uint64_t countedStates = 0; ///< A bit for each that mates_in() names.

    bool ownTarget = false;     ///< Chasers differ in what they know of a target.
    bool looksAside = false;    ///< A chaser may look one way and move another.
    bool aimsElsewhere = false; ///< It may need a route to something other than the scenario's target.
    bool findsRoutes = false;
    bool breaksOrbit = false;
    bool hasErrands = false; ///< A later phase needs to know what its steering is for.

    float topSpeed = 0; ///< px a tick.
    bool limitsTurn = false;
    bool sameLimits = true;

    bool names(lang::Input input) const { return inputs[static_cast<std::size_t>(input)]; }
    /// The number of the state with this name, or `noState`.
    std::uint8_t stateNamed(std::string_view name) const;

private:
    BoundRule bind(std::shared_ptr<const lang::CompiledText> text, lang::Premises premises);
    void addMode(const EnemyState& state, const Scenario& scenario, const Group& group,
                 const Terrain& terrain);
    void noteNeeds(const BoundRule& rule);
};

} // namespace chaselab::internal
