#pragma once

#include "import/level/level_geometry.h"
#include "import/level/linked_file.h"
#include "import/level/wall_source.h"

#include <chaselab/level.h>
#include <chaselab/wall_grid.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Levels from other tools. Everything here reports bad input by throwing InputError.
namespace chaselab::internal {

class ArtPainter;

struct LevelWalls {
    WallGrid grid;
    double tile = 10;               ///< The level's own tile size in pixels. Cells may be finer.
    std::vector<std::string> notes; ///< Sentences on anything that was moved or approximated.
    Point origin;                   ///< The grid's corner, in the level's own pixels.
    double scale = 1;
    std::map<char, TerrainKind> terrain;
    std::map<std::string, Door, std::less<>> doors;
    std::map<std::string, double, std::less<>>
        playerSpeeds; ///< On the kinds that it meets otherwise than enemies.
    WallGrid voids;   ///< Walls where the level has no floor to start on. Empty: it has floor everywhere.
    bool sideView = false; ///< Whether a chase in it has gravity.

    Point toWorld(Point inLevel) const { return (inLevel - origin) * scale; }
    Point toLevel(Point inWorld) const { return inWorld / scale + origin; }
    /// At a place in the level's own pixels. Outside the grid, it is floor.
    std::uint8_t cellAt(Point inLevel) const;
    Point centreInLevel(int column, int row) const {
        return toLevel(Point{column + 0.5, row + 0.5} * grid.cell());
    }
};

struct LevelRoute {
    std::string name;
    std::vector<Point> points;
    bool loop = false;
};

struct LevelPlaces {
    std::vector<Marker> markers;
    std::vector<LevelRoute> routes;
    std::vector<std::string> notes;

    /// A name that is only a number, or is empty, takes its kind from `owner`: its layer or its parent.
    void addMarker(const std::string& name, Point position, const std::string& owner);
    /// One that ends where it starts is a loop.
    void addRoute(LevelRoute route);
};

struct LevelArt {
    Art art;
    std::vector<std::string> notes; ///< On what could not be drawn.
    PathSet files;                  ///< The images that it needs.
};

/// Receives the number of a value, and a box that it covers in the level's own pixels.
using ValueVisitor = std::function<void(int value, const LevelBounds& box)>;

/// An open level file, which holds one level or several.
class LevelFile {
public:
    virtual ~LevelFile() = default;

    /// Never empty. The names are unique.
    const std::vector<std::string>& levels() const { return levels_; }
    /// Files that the level names but that could not be read, where the walls may not need them.
    const std::vector<std::string>& warnings() const { return warnings_; }
    /// Never empty.
    std::vector<WallSource> sources(std::size_t level) const;
    /// `sources` are any of sources(level), with the roles that they are to have.
    LevelWalls walls(std::size_t level, std::span<const WallSource> sources) const;
    /// The number of the source's value that lies topmost at a place in the level's own pixels.
    std::optional<int> valueAt(std::size_t level, const WallSource& source, Point place) const;
    /// A picture with a colour for each of the source's values, to click on where there is no art.
    Art swatches(std::size_t level, const WallSource& source) const;

    /// These two are in the level's own pixels. What goes wrong becomes a note, since the walls can do
    /// without.
    LevelPlaces places(std::size_t level) const;
    /// Without `encoded`, only the notes are made.
    LevelArt art(std::size_t level, bool encoded = true) const;

    const std::filesystem::path& path() const { return path_; }
    /// The other files that it has been read from so far, but for its images.
    virtual PathSet linkedFiles() const { return {}; }
    /// Whether something that only this format holds shows that the level is seen from the side.
    virtual bool hasGravity() const { return false; }

protected:
    explicit LevelFile(std::filesystem::path path);

    virtual std::vector<WallSource> listSources(std::size_t level) const = 0;
    virtual LevelWalls buildWalls(std::size_t level, std::span<const LevelPart> parts) const = 0;
    /// From the bottom up. Called only for Tiles and IntGrid.
    virtual void visitValues(std::size_t /*level*/, const WallSource& /*source*/,
                             const ValueVisitor& /*visit*/) const {}
    virtual LevelPlaces findPlaces(std::size_t /*level*/) const { return {}; }
    virtual void paintArt(std::size_t /*level*/, ArtPainter& /*painter*/) const {}

    std::filesystem::path path_;
    std::vector<std::string> levels_;
    std::vector<std::string> warnings_;
};

/// Reads a level of any format. The contents tell the format, not the name.
std::unique_ptr<LevelFile> openLevel(const std::filesystem::path& path);
/// The same for bytes that were read from `path`. The files that it names are looked for beside `path`.
std::unique_ptr<LevelFile> parseLevel(const std::string& bytes, const std::filesystem::path& path);

/// All that a level may have, with the dot.
std::vector<std::string_view> levelExtensions();
/// Whether to import this file rather than open it as a scenario. Never throws.
bool isLevelFile(const std::filesystem::path& path);

} // namespace chaselab::internal
