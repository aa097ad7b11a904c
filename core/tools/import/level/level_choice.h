#pragma once

#include "import/level/level_file.h"

#include <optional>
#include <span>

// Choosing a level and its walls, by name or by guessing.
namespace chaselab::internal {

/// The one source that is likelier than all others, if there is one.
std::optional<std::size_t> guessWallSource(std::span<const WallSource> sources);

/// "tile layer, 285 tiles".
std::string describe(const WallSource& source);

/// The name by which importLevel() finds this source again, with its values: "tile:2,5".
std::string spellingOf(const WallSource& source);

/// Sentences on why a source that was guessed, and gave these walls, may be the wrong one.
std::vector<std::string> doubtsAboutGuess(const WallSource& source, const WallGrid& grid);

struct ImportedLevel {
    std::shared_ptr<const LevelFile> file;
    std::size_t index = 0; ///< Among the file's levels.
    WallSource source;
    bool guessed = false;
    LevelWalls walls;

    const std::string& name() const { return file->levels()[index]; }
};

/// Opens a level in one step. Names may be in any letter case. Without `level` it takes the first, and
/// without `walls` the guess. `walls` may end in the values to take: "Collisions:1,stone", "tile:2".
/// `cell` is used only by a format with no unit.
/// Throws InputError, listing the candidates, for an unknown name or where there is no good guess.
ImportedLevel importLevel(const std::filesystem::path& path, const std::optional<std::string>& level = {},
                          const std::optional<std::string>& walls = {}, std::optional<double> cell = {});

} // namespace chaselab::internal
