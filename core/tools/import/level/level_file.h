#pragma once

#include <chaselab/wall_grid.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// Levels from other tools. Everything here reports bad input by throwing InputError.
namespace chaselab::internal {

/// One value of an LDtk IntGrid layer.
struct WallValue {
    int value = 0;
    std::string name; ///< May be empty.
    std::size_t cells = 0;
    bool wall = true; ///< A guess from the name, until the user changes it.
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
        Nothing
    };

    Kind kind = Kind::Cells;
    std::string name;                 ///< Unique in its level.
    std::vector<std::string> aliases; ///< Other names that a user may give for it.
    std::size_t items = 0;            ///< Tiles, objects or cells.
    int likelihood = 0;               ///< That these are the walls. 0: no reason to think so.
    std::vector<WallValue> values;    ///< IntGrid only.
    std::size_t index = 0;            ///< The reader's own handle.
};

struct LevelWalls {
    WallGrid grid;
    double tile = 10;               ///< The level's own tile size in pixels. Cells may be finer.
    std::vector<std::string> notes; ///< Sentences on anything that was moved or approximated.
};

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

protected:
    explicit LevelFile(std::filesystem::path path);

    virtual std::vector<WallSource> listSources(std::size_t level) const = 0;
    virtual LevelWalls buildWalls(std::size_t level, const WallSource& source) const = 0;

    std::filesystem::path path_;
    std::vector<std::string> levels_;
    std::vector<std::string> warnings_;
};

/// Reads a Tiled, LDtk or Moving AI file. The contents tell the format, not the name.
std::unique_ptr<LevelFile> openLevel(const std::filesystem::path& path);
/// The same for text that was read from `path`. The files that it names are looked for beside `path`.
std::unique_ptr<LevelFile> parseLevel(std::string_view text, const std::filesystem::path& path);

/// Whether to import this file rather than open it as a scenario. Never throws.
bool isLevelFile(const std::filesystem::path& path);

} // namespace chaselab::internal
