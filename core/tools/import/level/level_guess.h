#pragma once

#include "import/level/level_file.h"

// What a level leaves unsaid: which of its sources are walls, where it has a floor, and how it is seen.
namespace chaselab::internal {

/// The sources that together are the walls, the likeliest first. None if that is not clear. Adds to `notes`
/// on each that might be walls too, and is left out.
std::vector<std::size_t> guessWallSources(const LevelFile& file, std::size_t level,
                                          std::span<const WallSource> sources,
                                          std::vector<std::string>& notes);

/// Sentences on why a source that was guessed, and gave these walls, may be the wrong one.
std::vector<std::string> doubtsAboutGuess(const WallSource& source, const WallGrid& grid);

/// For LevelWalls::voids. Empty for a level whose floor is not laid with tiles.
WallGrid findVoids(const LevelFile& file, std::size_t level, std::span<const WallSource> sources,
                   const LevelWalls& walls);

/// Why the level seems to be seen from the side, as the end of a sentence. Empty if it does not.
std::string whySideView(const LevelFile& file, std::span<const WallSource> sources, const LevelWalls& walls);

} // namespace chaselab::internal
