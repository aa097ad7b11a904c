#include "import/level/ldtk_scenery.h"

#include "import/art/art_painter.h"
#include "import/level/ldtk_layers.h"
#include "import/level/linked_file.h"
#include "import/level/wall_names.h"
#include "text/words.h"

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

struct LdtkTile {
    int value = 0; ///< In the order of first use.
    std::string_view name;
    LevelBounds box;
    std::string_view tileset; ///< Its uid.
};

/// The enum tags of a project's tiles, as marks.
class LdtkTags {
public:
    explicit LdtkTags(const LevelNode& definitions) {
        for (const LevelNode& tileset : definitions.list("tilesets")) {
            for (const LevelNode& tag : tileset.list("enumTags")) {
                for (const std::uint32_t id : tag.child("tileIds").wholeNumbers()) {
                    marks_[tileset.text("uid") + ":" + std::to_string(id)].push_back("tag:" +
                                                                                     tag.text("enumValueId"));
                }
            }
        }
    }

    std::span<const std::string> of(const LdtkTile& tile) const {
        const auto found = marks_.find(
            std::string(tile.tileset).append(":").append(tile.name.substr(tile.name.find(':') + 1)));
        return found != marks_.end() ? found->second : std::span<const std::string>();
    }

private:
    std::map<std::string, std::vector<std::string>> marks_;
};

LevelBounds boxOfLdtkEntity(const LevelNode& layer, const LevelNode& entity) {
    const Point pivot = entity.has("__pivot") ? ldtkPoint(entity, "__pivot") : Point{0.5, 0.5};
    const Point size{entity.number("width"), entity.number("height")};
    const Point corner =
        offsetOfLdtkLayer(layer) + ldtkPoint(entity, "px") - Point{pivot.x * size.x, pivot.y * size.y};
    return {corner, corner + size};
}

template <class Visit>
void forEachLdtkEntity(const LevelNode& level, const Visit& visit) {
    for (const LevelNode& layer : level.list("layerInstances")) {
        for (const LevelNode& entity : layer.list("entityInstances")) {
            visit(entity, boxOfLdtkEntity(layer, entity));
        }
    }
}

bool isOpenEntity(const LevelNode& entity) {
    return std::ranges::any_of(entity.list("fieldInstances"), [](const LevelNode& field) {
        return lowerCase(field.text("__identifier")).find("open") != std::string::npos &&
               field.text("__type") == "Bool" && field.text("__value") == "true";
    });
}

/// From the bottom up.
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
        const std::string tileset = layer.text("__tilesetDefUid");
        const std::string prefix = tilesets.size() > 1 ? tileset + ":" : "";
        const Point size = Point{1, 1} * layer.number("__gridSize");
        const Point offset = offsetOfLdtkLayer(layer);
        forEachLdtkTile(layer, [&](const LevelNode& tile) {
            if (tile.has("t")) {
                const auto entry =
                    numbers.try_emplace(prefix + tile.text("t"), static_cast<int>(numbers.size())).first;
                const Point corner = offset + ldtkPoint(tile, "px");
                visit(LdtkTile{entry->second, entry->first, {corner, corner + size}, tileset});
            }
        });
    }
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
    forEachPickableTile(level, [&tiles](const LdtkTile& tile) {
        if (tile.value == std::ssize(tiles)) {
            tiles.push_back({tile.value, std::string(tile.name)});
        }
        ++tiles[tile.value].cells;
    });
    std::ranges::stable_sort(tiles, {},
                             [](const WallValue& tile) { return std::pair(tile.name.size(), tile.name); });
    return tileSource(std::move(tiles));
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

std::vector<WallSource> ldtkMarkSources(const LevelNode& level, const LevelNode& definitions) {
    const LdtkTags tags(definitions);
    std::map<std::string, std::size_t> counts;
    forEachPickableTile(level, [&](const LdtkTile& tile) {
        for (const std::string& mark : tags.of(tile)) {
            ++counts[mark];
        }
    });
    std::map<std::string, std::pair<std::size_t, std::string>>
        entities; // How many, and the kind of their tags.
    forEachLdtkEntity(level, [&](const LevelNode& entity, const LevelBounds& /*box*/) {
        auto& [count, kind] = entities["entity:" + entity.text("__identifier")];
        ++count;
        for (const LevelNode& tag : entity.list("__tags")) {
            kind = kind.empty() ? kindNamed(tag.content()) : kind;
        }
    });
    std::vector<WallSource> sources;
    sources.reserve(counts.size() + entities.size());
    for (const auto& [mark, count] : counts) {
        sources.push_back(markSource(mark, count, 0));
    }
    for (const auto& [mark, found] : entities) {
        WallSource& source = sources.emplace_back(markSource(mark, found.first, 0));
        source.kind = WallSource::Kind::Entities;
        source.role = source.role.isTaken() ? source.role : roleNamed(found.second);
    }
    return sources;
}

void visitLdtkItems(const LevelNode& level, const LevelNode& definitions, const LevelPart& part,
                    std::span<const LevelPart> parts, const ShapeVisitor& visitor) {
    const auto visit = [&visitor](const LevelBounds& box) {
        visitor.outline({cornersOfBox(box.from, box.to - box.from)});
    };
    if (part.source->kind == WallSource::Kind::Entities) {
        forEachLdtkEntity(level, [&](const LevelNode& entity, const LevelBounds& box) {
            if (entity.text("__identifier") == part.source->aliases.front()) {
                visitor.item(entity.text("__identifier"), isOpenEntity(entity));
                visit(box);
            }
        });
        return;
    }
    const LdtkTags tags(definitions);
    const std::vector<const LevelPart*> above = partsAbove(part, parts);
    forEachPickableTile(level, [&](const LdtkTile& tile) {
        const auto holds = [&](const LevelPart* one) {
            return one->takes(tile.value) || std::ranges::count(tags.of(tile), one->source->name) > 0;
        };
        if (holds(&part) && std::ranges::none_of(above, holds)) {
            visit(tile.box);
        }
    });
}

void visitLdtkTiles(const LevelNode& level, const ValueVisitor& visit) {
    forEachPickableTile(level, [&visit](const LdtkTile& tile) { visit(tile.value, tile.box); });
}

LevelPlaces ldtkPlaces(const LevelNode& level) {
    LevelPlaces places;
    for (const LevelNode& layer : level.list("layerInstances")) {
        const Point offset = offsetOfLdtkLayer(layer);
        const double cell = layer.number("__gridSize");
        for (const LevelNode& entity : layer.list("entityInstances")) {
            const std::string name = entity.text("__identifier");
            const LevelBounds box = boxOfLdtkEntity(layer, entity);
            const Point centre = (box.from + box.to) / 2;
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
