#pragma once

#include "import/level/level_file.h"

#include <optional>
#include <span>

// Choosing a level and what its parts become, by name or by guessing.
namespace chaselab::internal {

/// What the user says of a level. All that is left out is guessed. Names may be in any letter case, and that
/// of a source may end in the values to take: "Collisions:1,stone", "tile:2".
struct LevelChoices {
    std::optional<std::string> level;
    std::vector<std::string> walls;                        ///< Sources, in place of the guess.
    std::map<std::string, std::string, std::less<>> kinds; ///< By source: a kind, "wall", "door" or "floor".
    std::optional<double> cell;                            ///< Used only by a format with no unit.
    bool sideView = false;
    /// Sources of `kinds` that were chosen for an earlier version of the level, and need not be there any
    /// more.
    std::set<std::string> earlier;
};

struct ImportedLevel {
    std::shared_ptr<const LevelFile> file;
    std::size_t index = 0; ///< Among the file's levels.
    LevelChoices choices;
    std::vector<WallSource> sources; ///< All of them, with their roles.
    std::vector<std::size_t>
        wallSources; ///< The first is the main one. None: it is not clear where walls are.
    LevelWalls walls;
    std::string whySideView; ///< Why it looks like one, as the end of a sentence. Empty if it does not.

    const std::string& name() const { return file->levels()[index]; }
    const WallSource& source() const { return sources[wallSources.at(0)]; }
    bool isGuessed() const { return choices.walls.empty(); }
};

/// One level of an open file. Throws InputError, listing the candidates, for an unknown name.
ImportedLevel takeLevel(std::shared_ptr<const LevelFile> file, std::size_t index,
                        const LevelChoices& choices);
/// Opens a level in one step. It also throws where there is no good guess at the walls.
ImportedLevel importLevel(const std::filesystem::path& path, const LevelChoices& choices = {});

/// "tile layer, 285 tiles".
std::string describe(const WallSource& source);
/// The name by which a choice finds this value again: "tile:2".
std::string spellingOf(const WallSource& source, const WallValue& value);

} // namespace chaselab::internal
