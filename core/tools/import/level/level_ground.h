#pragma once

#include "import/level/level_file.h"

// Kinds of ground and doors, on their way from a level's parts into its cells.
namespace chaselab::internal {

/// Adds the parts' kinds to `walls`, and returns what the cells of each part hold.
std::vector<std::uint8_t> addKindsOfParts(LevelWalls& walls, std::span<const LevelPart> parts);

/// Makes one door of the pieces that touch and share a name.
class DoorCollector {
public:
    /// `box` is in the level's own pixels.
    void add(const std::string& name, bool open, const LevelBounds& box);
    /// Adds them to `walls`, with floor beneath each.
    void finish(LevelWalls& walls) const;

private:
    struct Piece {
        std::string name;
        bool open = false;
        LevelBounds box;
    };
    std::vector<Piece> pieces_;
};

/// Drops the kinds that no cell holds.
void dropUnusedKinds(LevelWalls& walls);

/// A name from a level as one that a scenario accepts, with room for a number after it.
std::string nameForScenario(std::string_view written, const char* fallback);

} // namespace chaselab::internal
