#include "import/level/ldtk_scenery.h"

#include "import/art/art_painter.h"
#include "import/level/ldtk_layers.h"
#include "import/level/linked_file.h"
#include "import/level/shape_walls.h"

#include <algorithm>
#include <map>

namespace chaselab::internal {
namespace {

Point ldtkPoint(const LevelNode& node, const char* key) {
    const std::vector<double> pair = node.numbers(key, 2);
    return {pair[0], pair[1]};
}

/// From the bottom up.
std::vector<LevelNode> ldtkLayersUpwards(const LevelNode& level) {
    std::vector<LevelNode> layers = level.list("layerInstances");
    std::ranges::reverse(layers);
    return layers;
}

template <class Visit>
void forEachLdtkTile(const LevelNode& layer, const Visit& visit) {
    for (const char* key : {"autoLayerTiles", "gridTiles"}) {
        std::ranges::for_each(layer.list(key), visit);
    }
}

/// Calls `visit(value, name, box)` from the bottom up. Each tile has a number, in the order of first use.
template <class Visit>
void forEachPickableTile(const LevelNode& level, const Visit& visit) {
    const std::vector<LevelNode> layers = ldtkLayersUpwards(level);
    std::set<std::string> tilesets;
    for (const LevelNode& layer : layers) {
        if (layer.has("__tilesetDefUid")) {
            tilesets.insert(layer.text("__tilesetDefUid"));
        }
    }
    std::map<std::string, int> numbers;
    for (const LevelNode& layer : layers) {
        const std::string prefix = tilesets.size() > 1 ? layer.text("__tilesetDefUid") + ":" : "";
        const Point size = Point{1, 1} * layer.number("__gridSize");
        const Point offset = offsetOfLdtkLayer(layer);
        forEachLdtkTile(layer, [&](const LevelNode& tile) {
            if (tile.has("t")) {
                const auto entry =
                    numbers.try_emplace(prefix + tile.text("t"), static_cast<int>(numbers.size())).first;
                const Point corner = offset + ldtkPoint(tile, "px");
                visit(entry->second, entry->first, LevelBounds{corner, corner + size});
            }
        });
    }
}

LevelBounds boundsOfLdtkLevel(const LevelNode& level) {
    LevelBounds bounds{{}, {level.number("pxWid"), level.number("pxHei")}};
    if (!level.has("pxWid")) {
        for (const LevelNode& layer : level.list("layerInstances")) {
            bounds.add(Point{layer.number("__cWid"), layer.number("__cHei")} * layer.number("__gridSize"));
        }
    }
    return bounds;
}

LevelNode ldtkDefinition(const LevelNode& definitions, const char* list, const std::string& uid) {
    const std::vector<LevelNode> all = definitions.list(list);
    const auto found = std::ranges::find(all, uid, [](const LevelNode& node) { return node.text("uid"); });
    return found != all.end() ? *found : LevelNode();
}

void paintLdtkBackground(const LevelNode& level, const std::filesystem::path& project, ArtPainter& painter) {
    const LevelNode place = level.child("__bgPos");
    if (place && level.has("bgRelPath")) {
        const std::vector<double> crop = place.numbers("cropRect", 4);
        const Point scale = ldtkPoint(place, "scale");
        painter.draw({painter.image(linkedPath(project, level.text("bgRelPath"))),
                      {crop[0], crop[1]},
                      {crop[2], crop[3]}},
                     {ldtkPoint(place, "topLeftPx"), {scale.x, 0}, {0, scale.y}});
    }
}

/// LDtk shows an IntGrid that has no tiles in the colours of its values.
void paintIntGrid(const LevelNode& layer, const LevelNode& definition, const Tint& tint,
                  ArtPainter& painter) {
    std::map<double, Tint> colours;
    for (const LevelNode& value : definition.list("intGridValues")) {
        if (const std::optional<Tint> colour = tintOfHex(value.text("color"))) {
            colours[value.number("value")] = *colour * tint;
        }
    }
    visitIntGrid(layer, [&](int value, const LevelBounds& box) {
        if (const auto colour = colours.find(value); colour != colours.end()) {
            painter.fill(box.to - box.from, {box.from}, colour->second);
        }
    });
}

} // namespace

WallSource ldtkTileSource(const LevelNode& level) {
    std::vector<WallValue> tiles;
    forEachPickableTile(level, [&tiles](int value, const std::string& name, const LevelBounds& /*box*/) {
        if (value == std::ssize(tiles)) {
            tiles.push_back({value, name, 0, false});
        }
        ++tiles[value].cells;
    });
    std::ranges::stable_sort(tiles, {},
                             [](const WallValue& tile) { return std::pair(tile.name.size(), tile.name); });
    return tileSource(std::move(tiles));
}

LevelWalls ldtkPickedWalls(const LevelNode& level, const WallSource& source) {
    std::int64_t cell = 100'000;
    for (const LevelNode& layer : level.list("layerInstances")) {
        cell = layer.has("__tilesetDefUid") || !layer.list("gridTiles").empty()
                   ? std::min(cell, layer.whole("__gridSize", 1, 100'000))
                   : cell;
    }
    const std::set<int> picked = wallValuesOf(source);
    return wallsOfShapes({Point{1, 1} * static_cast<double>(cell), boundsOfLdtkLevel(level)},
                         [&](const ShapeVisitor& visitor) {
                             forEachPickableTile(
                                 level, [&](int value, const std::string& /*name*/, const LevelBounds& box) {
                                     if (picked.contains(value)) {
                                         visitor.outline({cornersOfBox(box.from, box.to - box.from)});
                                     }
                                 });
                         });
}

void visitLdtkTiles(const LevelNode& level, const ValueVisitor& visit) {
    forEachPickableTile(level, [&visit](int value, const std::string& /*name*/, const LevelBounds& box) {
        visit(value, box);
    });
}

LevelPlaces ldtkPlaces(const LevelNode& level) {
    LevelPlaces places;
    for (const LevelNode& layer : level.list("layerInstances")) {
        const Point offset = offsetOfLdtkLayer(layer);
        const double cell = layer.number("__gridSize");
        for (const LevelNode& entity : layer.list("entityInstances")) {
            const std::string name = entity.text("__identifier");
            const Point pivot = entity.has("__pivot") ? ldtkPoint(entity, "__pivot") : Point{0.5, 0.5};
            const Point centre =
                offset + ldtkPoint(entity, "px") +
                Point{(0.5 - pivot.x) * entity.number("width"), (0.5 - pivot.y) * entity.number("height")};
            places.addMarker(name, centre, layer.text("__identifier"));
            for (const LevelNode& field : entity.list("fieldInstances")) {
                if (field.text("__type") == "Array<Point>") {
                    LevelRoute route{name + "-" + field.text("__identifier"), {centre}};
                    for (const LevelNode& point : field.list("__value")) {
                        if (point.has("cx")) {
                            route.points.push_back(
                                offset + Point{point.number("cx") + 0.5, point.number("cy") + 0.5} * cell);
                        }
                    }
                    places.addRoute(std::move(route));
                }
            }
        }
    }
    return places;
}

void paintLdtkArt(const LevelNode& level, const LevelNode& definitions, const std::filesystem::path& project,
                  ArtPainter& painter) {
    painter.cover(boundsOfLdtkLevel(level), tintOfHex(level.text("__bgColor")).value_or(Tint{0, 0, 0, 1}));
    paintLdtkBackground(level, project, painter);
    for (const LevelNode& layer : ldtkLayersUpwards(level)) {
        if (layer.text("visible") == "false") {
            continue;
        }
        const Tint tint{1, 1, 1, layer.number("__opacity", 1)};
        if (!layer.has("__tilesetRelPath")) {
            if (layer.text("__type") == "IntGrid") {
                paintIntGrid(layer, ldtkDefinition(definitions, "layers", layer.text("layerDefUid")), tint,
                             painter);
            }
            continue;
        }
        const Picture* sheet = painter.image(linkedPath(project, layer.text("__tilesetRelPath")));
        const Point size =
            Point{1, 1} * ldtkDefinition(definitions, "tilesets", layer.text("__tilesetDefUid"))
                              .number("tileGridSize", layer.number("__gridSize"));
        const Point offset = offsetOfLdtkLayer(layer);
        forEachLdtkTile(layer, [&](const LevelNode& tile) {
            const std::int64_t flips = tile.whole("f", 0, 3, 0);
            painter.draw(
                {sheet, ldtkPoint(tile, "src"), size},
                flippedIntoBox({flips % 2 == 1, flips >= 2}, size, offset + ldtkPoint(tile, "px"), size),
                tint * Tint{1, 1, 1, tile.number("a", 1)});
        });
    }
}

} // namespace chaselab::internal
