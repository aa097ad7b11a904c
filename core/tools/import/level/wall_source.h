#pragma once

#include "import/level/roles.h"

#include <set>
#include <span>
#include <vector>

namespace chaselab::internal {

/// A part of a source that has a role of its own: a value of an LDtk IntGrid, a tile, a Godot layer.
struct WallValue {
    int value = 0;
    std::string name; ///< May be empty. For a tile, its id.
    std::size_t cells = 0;
    Role role;
    std::string group; ///< Another name for it, which others may share.
};

/// Something in a level that could say where the walls, the doors or a kind of ground are.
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
        Entities,
        Navigation,
        Void,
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
    Role role;                        ///< Of one that has no values.
    bool isHidden = false;

    /// Whether its values lie in cells that a user could point at.
    bool isClickable() const { return kind == Kind::Tiles || kind == Kind::IntGrid; }
    /// Whether it picks tiles and objects by what they carry, in whichever layer they lie.
    bool isMark() const { return kind == Kind::TileProperty || kind == Kind::Class; }
    /// Whether it stands for all that lies outside its shapes.
    bool isInverse() const { return kind == Kind::Navigation || kind == Kind::Void; }
    bool hasWalls() const;
};

/// Up to this likelihood, a source is guessed only where there is nothing better.
inline constexpr int lastResort = 3;

/// A level with more kinds of tile than this offers none to pick.
inline constexpr std::size_t mostTileKinds = 65'536;
/// The source whose values are the tiles that the user picks. It has no items if `tiles` is too long.
WallSource tileSource(std::vector<WallValue> tiles);
/// The source of all that none of these tiles covers.
WallSource voidSource(std::size_t tiles);
/// A layer, with what its name says of it.
WallSource layerSource(WallSource::Kind kind, const std::string& name, std::size_t items, std::size_t index);
/// The same for the tiles and objects that carry a mark, such as "property:solid" or "class:water".
WallSource markSource(const std::string& mark, std::size_t items, std::size_t index);
/// Gives a class or a terrain the cost, the speed and the damage that all of its tiles have. `carriers` holds
/// the marks of each sort of tile.
void shareNumbersOfMarks(std::vector<WallSource>& sources,
                         std::span<const std::vector<std::string>> carriers);

/// A source, or some of its values, with the one role that they share.
struct LevelPart {
    const WallSource* source = nullptr;
    std::set<int> values;
    Role role;

    bool takes(int value) const { return source->kind == WallSource::Kind::Void || values.contains(value); }
};

/// All that has a role, from the bottom up: ground that can be passed, ground that stops, and walls.
std::vector<LevelPart> partsOf(std::span<const WallSource> sources);
/// The other parts whose tiles and objects `part` leaves to them, because they name them more closely.
std::vector<const LevelPart*> partsAbove(const LevelPart& part, std::span<const LevelPart> parts);

} // namespace chaselab::internal
