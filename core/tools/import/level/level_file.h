#pragma once

#include "import/level/level_geometry.h"

#include <chaselab/level.h>
#include <chaselab/wall_grid.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

// Levels from other tools. Everything here reports bad input by throwing InputError.
namespace chaselab::internal {

class ArtPainter;

/// A part of a wall source that can be taken or left: a value of an LDtk IntGrid, a tile, a Godot layer.
struct WallValue {
    int value = 0;
    std::string name; ///< May be empty. For a tile, its id.
    std::size_t cells = 0;
    bool wall = true;  ///< A guess from the name, until the user changes it.
    std::string group; ///< Another name for it, which others may share.
};

/// Something in a level that could say where the walls are.
struct WallSource {
    enum class Kind {
        Cells,
        TileLayer,
        ObjectLayer,
        LayerGroup,
        TileProperty,
        Class,
        TileShapes,
        IntGrid,
        Tiles,
        Physics,
        Nothing
    };

    Kind kind = Kind::Cells;
    std::string name;                 ///< Unique in its level.
    std::vector<std::string> aliases; ///< Other names that a user may give for it.
    std::size_t items = 0;            ///< Tiles, objects or cells.
    int likelihood = 0;               ///< That these are the walls. 0: no reason to think so.
    std::vector<WallValue> values;    ///< IntGrid, Tiles and Physics.
    std::size_t index = 0;            ///< The reader's own handle.
    std::string doubt;                ///< A sentence, if to guess this source would rest on little.
    std::optional<double> cell;       ///< Pixels. Set, and free to change, where the format has no unit.

    /// Whether its values lie in cells that a user could point at.
    bool isClickable() const { return kind == Kind::Tiles || kind == Kind::IntGrid; }
};

/// The numbers of the values that are walls.
std::set<int> wallValuesOf(const WallSource& source);

/// A level with more kinds of tile than this offers none to pick.
inline constexpr std::size_t mostTileKinds = 65'536;
/// The source whose walls are the tiles that the user picks. It has no items if `tiles` is too long.
WallSource tileSource(std::vector<WallValue> tiles);

struct LevelWalls {
    WallGrid grid;
    double tile = 10;               ///< The level's own tile size in pixels. Cells may be finer.
    std::vector<std::string> notes; ///< Sentences on anything that was moved or approximated.
    Point origin;                   ///< The grid's corner, in the level's own pixels.
    double scale = 1;

    Point toWorld(Point inLevel) const { return (inLevel - origin) * scale; }
    Point toLevel(Point inWorld) const { return inWorld / scale + origin; }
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
    /// `source` is one of sources(level), with its values changed or not.
    LevelWalls walls(std::size_t level, const WallSource& source) const;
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

protected:
    explicit LevelFile(std::filesystem::path path);

    virtual std::vector<WallSource> listSources(std::size_t level) const = 0;
    virtual LevelWalls buildWalls(std::size_t level, const WallSource& source) const = 0;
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
std::unique_ptr<LevelFile> parseLevel(std::string bytes, const std::filesystem::path& path);

/// All that a level may have, with the dot.
std::vector<std::string_view> levelExtensions();
/// Whether to import this file rather than open it as a scenario. Never throws.
bool isLevelFile(const std::filesystem::path& path);

} // namespace chaselab::internal
