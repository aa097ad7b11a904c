#pragma once

#include <chaselab/scenario.h>

// Renaming and removing what other parts of a scenario name. Each edit mends those parts. It throws
// InputError if the result is not valid, and then changes nothing.
namespace chaselab::internal {

/// One place that names something.
struct Reference {
    std::string path;        ///< "groups.0.states.1.next.0"
    std::string description; ///< `the arrow from "chase" to "return"`
};

/// These leave out what would be removed with it anyway.
std::vector<Reference> referencesToState(const Scenario& scenario, std::size_t group, std::size_t state);
std::vector<Reference> referencesToRoute(const Scenario& scenario, const std::string& route);

/// Also mends mates_in() in the group's conditions, and in the rules that no other group uses.
void renameState(Scenario& scenario, std::size_t group, std::size_t state, const std::string& name);
/// Arrows that lead to it or count its chasers go too, and what spawned from it spawns in any state. The last
/// state leaves its behaviour to the group.
void removeState(Scenario& scenario, std::size_t group, std::size_t state);

void renameRoute(Scenario& scenario, const std::string& from, const std::string& to);
/// Those that walked it are left with no route.
void removeRoute(Scenario& scenario, const std::string& route);

void renameGroup(Scenario& scenario, std::size_t group, const std::string& name);
/// Those that chased it chase the target, and those that spawned from it spawn at their own start. The
/// transitions, statements, goals and ends that name it go too. It is refused while a rule in use names it.
void removeGroup(Scenario& scenario, std::size_t group);

/// Other groups that share a rule which uses it have theirs renamed too.
void renameVariable(Scenario& scenario, std::size_t group, const std::string& from, const std::string& to);
/// The transitions and statements that use it go too. It is refused while one of the group's rules uses it.
void removeVariable(Scenario& scenario, std::size_t group, const std::string& name);

/// Makes whatever names the door `from` name `to`. With an empty `to`, it goes as for a removed group.
void redirectDoor(Scenario& scenario, const std::string& from, const std::string& to);

/// Makes whatever names the group's state `from` name `to`.
void redirectState(Scenario& scenario, std::size_t group, const std::string& from, const std::string& to);
/// Makes `group` name `to` wherever it names the group `from`. An empty `to` is no group.
void redirectGroup(Group& group, const std::string& from, const std::string& to);

/// Makes a change to a copy, and keeps it if it is valid.
template <class Change>
void changeIfValid(Scenario& scenario, const Change& change) {
    Scenario changed = scenario;
    change(changed);
    validate(changed);
    scenario = std::move(changed);
}

/// Calls `visit` with each group and each of its states. Both have a behaviour, its params and a route.
template <class Visit>
void forEachGroupAndState(Scenario& scenario, const Visit& visit) {
    for (Group& group : scenario.groups) {
        visit(group);
        for (EnemyState& state : group.states) {
            visit(state);
        }
    }
}

} // namespace chaselab::internal
