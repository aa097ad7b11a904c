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

struct ImportedLevel {
    std::size_t levelCount = 1;
    std::string level;
    WallSource source;
    bool guessed = false;
    LevelWalls walls;
};

/// Opens a level in one step. Names may be in any letter case. Without `level` it takes the first, and
/// without `walls` the guess. `walls` may end in the IntGrid values to take: "Collisions:1,stone".
/// Throws InputError, listing the candidates, for an unknown name or where there is no good guess.
ImportedLevel importLevel(const std::filesystem::path& path, const std::optional<std::string>& level = {},
                          const std::optional<std::string>& walls = {});

} // namespace chaselab::internal
