#pragma once

#include "analysis/findings.h"

// What a group is for, as its settings tell it.
namespace chaselab::internal {

/// Whether a body in this state goes for its target.
bool hunts(const Mode& mode);
/// Whether its catches are hits.
bool harms(const Build& build);
/// Whether it comes from another body, and flies until it hits something.
bool isShot(const Engine& engine, std::size_t group);
bool isAfterTarget(const Engine& engine, std::size_t group);
/// Its hits, if it harms in only some of its states. Otherwise its catches.
std::uint64_t landedBy(const GroupState& state);

/// The groups that spawn from this one, or that it fires. It may be the target.
std::vector<std::size_t> offspringOf(const Scenario& scenario, std::size_t group);
/// The target's offspring that harm this group.
std::vector<std::size_t> weaponsAgainst(const Engine& engine, std::size_t group);

/// A state that strikes or lunges.
struct Blow {
    std::size_t state = 0;
    std::optional<StateExit> timer; ///< The end of its wind-up.
};

std::vector<Blow> blowsOf(const Group& group, const Modes& modes);
/// Whether a condition only waits.
bool isTimer(const std::string& when);

/// The transition by which a body came into its state.
std::optional<StateExit> wayTakenBy(const Chasers& chasers, std::size_t index);
const std::string& conditionOf(const Group& group, StateExit way);
/// The transitions into a state, apart from those from any state.
std::vector<StateExit> waysInto(const Group& group, std::size_t state);

} // namespace chaselab::internal
