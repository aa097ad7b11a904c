#pragma once

#include "import/level/level_choice.h"

#include <chaselab/scenario.h>

// What a scenario takes from a level beside its walls: art, markers and routes.
namespace chaselab::internal {

/// In the world's pixels, and without those that lie outside it.
LevelPlaces placesInWorld(LevelPlaces places, const LevelWalls& walls);

/// `art`, which is in the level's pixels, in the world's.
Art artInWorld(const Art& art, const LevelWalls& walls);

/// Gives a scenario that has the level's walls its markers, its routes, its art and a way back to the file.
/// `places` are in the world's pixels, and `art` in the level's. Without `art`, the scenario keeps its own.
void takeSetting(Scenario& scenario, const ImportedLevel& level, const LevelPlaces& places,
                 const std::optional<Art>& art);

/// Its name, after its kind if the name alone does not show it: "SpawnPoints 3".
std::string labelOfMarker(const Marker& marker);
/// The kinds of marker, in the order of first use, and how many there are of each.
std::vector<std::pair<std::string, std::size_t>> markerKinds(const std::vector<Marker>& markers);
/// The first that is named like the player and lies on the floor.
std::optional<std::size_t> guessTargetMarker(const Scenario& scenario);
/// The first kind that is named like enemies.
std::optional<std::string> guessChaserKind(const std::vector<Marker>& markers);

/// Puts the target at the first marker with this name or kind, or one chaser at each. Both throw InputError,
/// with the names that there are, if there is none.
void startTargetAt(Scenario& scenario, std::string_view name);
void startGroupAt(Scenario& scenario, std::size_t group, std::string_view name);

/// A new chase in the level as it is guessed: levelScenario(), with the setting, and the target at its
/// marker.
Scenario guessedScenario(const ImportedLevel& level, const LevelPlaces& places,
                         const std::optional<Art>& art);

/// Puts a newer version of its level under a chase. Starts that were at markers follow them, and everything
/// else keeps its place in the level, even if the level has grown to the left or upwards.
Scenario withLevelRenewed(Scenario scenario, const ImportedLevel& level, const LevelPlaces& places,
                          const std::optional<Art>& art);

struct ReloadedLevel {
    Scenario scenario;
    std::vector<std::string> notes;
};
/// The same, from the file and with the choices that the scenario remembers. Throws InputError.
ReloadedLevel reloadLevel(const Scenario& scenario);

} // namespace chaselab::internal
