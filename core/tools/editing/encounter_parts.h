#pragma once

#include <chaselab/scenario.h>

// The usual parts of an encounter, ready to watch. Each adds one group at the end, sized to the scenario.
// They throw InputError if the result is not valid, and then change nothing.
namespace chaselab::internal {

/// The name that the next part would get: `stem`, with a number if that is taken.
std::string freeGroupName(const Scenario& scenario, const std::string& stem);

/// Chasers that come in waves on a ring round the target.
void addWaves(Scenario& scenario);
/// Shots that the chasers of `shooters` fire at what they are after.
void addShots(Scenario& scenario, std::size_t shooters);
/// As addShots(), but they appear only when an action fires them. They are not validated.
void addShotsToFire(Scenario& scenario, std::size_t shooters);
/// A group that flees from `hunters`, which now hunt it.
void addPrey(Scenario& scenario, std::size_t hunters);
/// A gun that the target fires by itself at every enemy. If none of them has health, they all get some.
void addWeapon(Scenario& scenario);

/// Turns the target's weapons on the enemies with health among the groups from `first` on, which are new.
void aimWeaponsAtNewGroups(Scenario& scenario, std::size_t first);
/// The condition that no enemy with health is alive. Throws InputError if there is none.
std::string allEnemiesDead(const Scenario& scenario);

} // namespace chaselab::internal
