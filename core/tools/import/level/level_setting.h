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
std::optional<std::size_t> guessTargetMarker(const std::vector<Marker>& markers, const WallGrid& grid);
/// The first kind that is named like enemies.
std::optional<std::string> guessChaserKind(const std::vector<Marker>& markers);

/// The places of the markers with this name or kind. Throws InputError, with the names that there are, if
/// there is none.
std::vector<Point> requireMarkers(const std::vector<Marker>& markers, std::string_view name);
/// Starts one chaser at each of those.
void startGroupAt(Scenario& scenario, std::size_t group, std::string_view name);

/// A chase in the level, with its setting: `kept` moved in, or else a new one. The target starts at the
/// player's marker, unless `target` says where.
Scenario chaseInLevel(const ImportedLevel& level, const LevelPlaces& places, const std::optional<Art>& art,
                      const std::optional<Scenario>& kept = {}, std::optional<Point> target = {});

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
