#pragma once

#include "import/level/level_choice.h"
#include "import/level/painted_cells.h"

#include <chaselab/scenario.h>

// What a scenario takes from a level beside its walls: art, markers and routes.
namespace chaselab::internal {

/// In the world's pixels, and without those that lie outside it.
LevelPlaces placesInWorld(LevelPlaces places, const LevelWalls& walls);

/// `art`, which is in the level's pixels, in the world's.
Art artInWorld(const Art& art, const LevelWalls& walls);

/// A chase in the level: `kept` moved in, or else a new one. Without `target`, that starts in the open.
/// `places` are in the world's pixels, and `art` in the level's.
Scenario chaseInLevel(const ImportedLevel& level, const LevelPlaces& places, const std::optional<Art>& art,
                      std::optional<Point> target, const std::optional<Scenario>& kept = {});
/// A new one, with the art, and the target at the player's marker.
Scenario guessedChase(const ImportedLevel& level);

/// Puts a newer version of its level under a chase. Starts that were at markers follow them, and everything
/// else keeps its place in the level, even if the level has grown to the left or upwards. Without
/// `art`, the scenario keeps its own.
Scenario withLevelRenewed(Scenario scenario, const ImportedLevel& level, const LevelPlaces& places,
                          const std::optional<Art>& art);

/// Those with which the scenario's level was imported.
LevelChoices choicesOf(const Scenario& scenario);
/// All that a reload would read, but for the level's own file: tile sets, scenes, images. Never throws.
PathSet filesOfLevel(const Level& link);

struct ReloadedLevel {
    Scenario scenario;
    std::vector<std::string> notes;
};
/// The same, from the file and with the choices that the scenario remembers, and with its painted cells.
/// Throws InputError.
ReloadedLevel reloadLevel(const Scenario& scenario, Painted painted = Painted::Ask);

} // namespace chaselab::internal
