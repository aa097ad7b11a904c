#pragma once

#include <chaselab/scenario.h>

#include <span>
#include <string_view>

// Whole scenarios and whole groups. The editing functions throw InputError past a limit, and then
// change nothing.
namespace chaselab::internal {

/// Thirty blue chasers on the simple rule: what the window opens with.
Scenario classicScenario();

/// Colours that stay distinct on black for colour-blind viewers, and from the red target.
std::span<const std::uint32_t> groupPalette();

/// Each adds one group at the end, with a name and a colour of its own.
void addGroup(Scenario& scenario);
void duplicateGroup(Scenario& scenario, std::size_t group);

/// The other groups that the one at `model` chases or spawns from, and those that they need in turn.
std::vector<Group> groupsNeededBy(const Scenario& scenario, std::size_t model);

/// Replaces the groups with one for each behaviour, all with the starts and limits of `model`.
/// The groups that it chases or spawns from stay, after the racers.
void setUpRace(Scenario& scenario, std::size_t model, std::span<const std::string> behaviours);

/// True if a group spawns or hunts a group, so that births, deaths and repeated hits are worth showing.
bool isEncounter(const Scenario& scenario);

/// True if some body has health, or hits or pushes others.
bool isFight(const Scenario& scenario);

/// True if its bodies end at a wall, or at a catch or after a time.
bool areShots(const Group& group);
/// True if they fly straight on once their target is gone, as homing shots do.
bool fliesOn(const Group& group);

/// The names of the groups, and last "target".
std::vector<std::string> groupNames(const Scenario& scenario);
/// The groups that `group` names as its target, in any of its states.
std::vector<std::string> preyOf(const Group& group);

/// Throws InputError, suggesting the nearest name, if there is no such group.
std::size_t groupIndex(const Scenario& scenario, std::string_view name);

} // namespace chaselab::internal
