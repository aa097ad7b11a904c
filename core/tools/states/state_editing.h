#pragma once

#include "scenario/parameters.h"

#include <chaselab/scenario.h>

// Building a group's states, a step at a time. scenario/references.h renames and removes them.
namespace chaselab::internal {

/// Adds a state that stands still, at the end. A group without states first gets one that does what the
/// group did, so that the chase is the same.
void addState(Scenario& scenario, std::size_t group);
/// As removeState(), but what pointed to the state points to `heir`, if there is one. The only state also
/// leaves the group its speed, limits and overrides.
void retireState(Scenario& scenario, std::size_t group, std::size_t state, std::optional<std::size_t> heir);
/// Chasers start in this state from now on. The others keep their order.
void makeFirstState(Group& group, std::size_t state);

/// The transitions from a state. The number after the last state's stands for any state.
template <class AnyGroup>
auto& arrowsFrom(AnyGroup& group, std::size_t from) {
    return from == group.states.size() ? group.next : group.states.at(from).next;
}
/// Adds a last transition, with a likely condition that is not yet used there.
void addTransition(Group& group, std::size_t from, std::size_t to);
/// Changes the order in which transitions are tried.
void moveTransition(std::vector<Transition>& transitions, std::size_t from, std::size_t to);

/// Throws InputError for a name that is taken, or that a rule could not write.
void addVariable(Group& group, const std::string& name, const Variables::mapped_type& value);

/// A setting of its group that a state may replace, or does.
struct OverrideOffer {
    Parameter parameter;   ///< It is used if the state replaces it.
    ParamValue firstValue; ///< A good one to start with.
};
/// The settings for fights come first.
std::vector<OverrideOffer> overrideOffers(const Scenario& scenario, std::size_t group, std::size_t state);

} // namespace chaselab::internal
