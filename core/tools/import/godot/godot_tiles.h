#pragma once

#include "import/art/art_painter.h"
#include "import/godot/godot_project.h"

#include <array>
#include <cstdint>

namespace chaselab::internal {

/// Which tile a cell holds: its source, and its column and row in that source's atlas.
using GodotTileId = std::array<int, 3>;

struct GodotCell {
    int x = 0;
    int y = 0;
    GodotTileId tile{};
    int alternative = 0; ///< Without the flips.
    TileFlips flips;
};

/// A TileMapLayer's `tile_map_data`, or the `tile_data` of one of a TileMap's layers.
std::vector<GodotCell> cellsOfLayer(const GodotValue& data);
std::vector<GodotCell> cellsOfOldLayer(const GodotValue& data);

struct GodotShape {
    Outline outline;
    std::uint32_t layers = 1; ///< The collision layers that it is on. Never none.
    bool oneWay = false;
};

/// A `collision_layer` or a `collision_mask`.
std::uint32_t bitsOfLayers(const GodotValue& value);

struct GodotTile {
    std::vector<GodotShape> shapes; ///< From the centre of the cell, before the cell's flips.
    std::vector<std::string>
        marks;        ///< "terrain:Water", and its custom data: "property:solid", "property:cost=3".
    GodotValue scene; ///< If it is a scene rather than a picture.
    GodotValue texture;
    Point corner; ///< In the texture.
    Point size;
    Point origin;
    TileFlips flips;
    Tint tint;
    bool isNavigable = false;
};

class GodotTileSet {
public:
    GodotTileSet(GodotProject& project, const GodotSection& resource);

    Point tileSize() const { return tileSize_; }
    bool isSquare() const { return shape_ == Shape::Square; }
    Point centreOf(const GodotCell& cell) const;
    /// The square, diamond or hexagon that a cell covers, from its centre.
    std::vector<Point> cellOutline() const;
    /// Each is read once, and lasts as long as the set. One that the set lacks is blank.
    const GodotTile& tileOf(const GodotCell& cell);

private:
    enum class Shape { Square, Isometric, HalfOffset, Hexagon };

    GodotTile readTile(const GodotSection& source, const GodotCell& cell) const;

    GodotProject& project_;
    const GodotSection& resource_;
    Point tileSize_;
    Shape shape_;
    int layout_;
    bool offsetsColumns_;
    std::map<std::pair<GodotTileId, int>, GodotTile> tiles_;
};

Tint tintOfGodot(const GodotValue& colour);

} // namespace chaselab::internal
