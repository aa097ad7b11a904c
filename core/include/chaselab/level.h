#pragma once

#include <chaselab/point.h>
#include <chaselab/wall_grid.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

// What a scenario keeps of an imported level, beside its walls. None of it affects a simulation.
namespace chaselab {

/// A named place, such as a spawn point.
struct Marker {
    std::string name;
    Point position;
    std::string kind; ///< Shared by those that belong together, such as Enemy1 and Enemy2.

    bool operator==(const Marker&) const = default;
};

/// A picture under the chase.
struct Art {
    std::shared_ptr<const std::string> image; ///< A PNG or JPEG file in base64. Null: no picture.
    Point position;                           ///< Of its top-left corner.
    Point size;
    double brightness = 0.6; ///< 0 hides it, and 1 shows it as it is.

    bool operator==(const Art& other) const {
        return position == other.position && size == other.size && brightness == other.brightness &&
               (image == other.image || (image && other.image && *image == *other.image));
    }
};

struct Level {
    std::string file;      ///< Read only to reload the level. Empty: it came from no file.
    std::string name;      ///< Which of the file's levels.
    std::string walls;     ///< Which wall source.
    Point origin;          ///< Where the level's own (0, 0) lies in the world.
    bool takesArt = false; ///< Whether a reload replaces `art`.
    std::vector<Marker> markers;
    Art art;
    WallGrid imported; ///< The cells as they were imported, to tell painted ones from. Empty: not known.
    std::vector<std::string> moreWalls;                    ///< Wall sources that are combined with `walls`.
    std::map<std::string, std::string, std::less<>> kinds; ///< The kind that the user chose, by source.
    /// Where the (0, 0) of rules, conditions and variables lies in the world. When a game or a reload moves
    /// the grid's corner, this moves with `origin`, so that the points which they name keep their places in
    /// the game.
    Point ruleOrigin;

    bool operator==(const Level&) const = default;
};

} // namespace chaselab
