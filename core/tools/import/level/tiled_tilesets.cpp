#include "import/level/linked_file.h"
#include "import/level/tiled_library.h"
#include "import/level/tiled_marks.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

Point anchorOfAlignment(std::string_view alignment, bool isometric) {
    if (alignment.empty() || alignment == "unspecified") {
        return {isometric ? 0.5 : 0, 1};
    }
    const auto share = [](bool first, bool last) { return first ? 0 : last ? 1 : 0.5; };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// In a collection of images, each tile has a size of its own.
Point sizeOfTile(const LevelNode& tile, Point usual) {
    const LevelNode image = tile.child("image");
    const double width = image.number("width", tile.number("imagewidth", usual.x));
    const double height = image.number("height", tile.number("imageheight", usual.y));
    return {std::max(tile.number("width", width), 1.0), std::max(tile.number("height", height), 1.0)};
}

} // namespace

TileReference resolveGid(const TilesetsByGid& tilesets, std::uint32_t gid) {
    auto after = tilesets.upper_bound(gid & gidNumberBits);
    if (after == tilesets.begin()) {
        return {.gid = gid};
    }
    --after;
    return {after->second, (gid & gidNumberBits) - after->first, gid};
}

const TiledTile* findTile(const TileReference& tile) {
    if (tile.tileset == nullptr) {
        return nullptr;
    }
    const auto found = tile.tileset->tiles.find(tile.id);
    return found == tile.tileset->tiles.end() ? nullptr : &found->second;
}

Point naturalSize(const TileReference& tile) {
    const TiledTile* described = findTile(tile);
    return described != nullptr ? described->size : tile.tileset->tileSize;
}

void TiledLibrary::countItem() {
    if (++items_ > limits::levelItems) {
        throw InputError("", "the objects and tile types are past the limit of 1,000,000");
    }
}

TilesetsByGid TiledLibrary::readTilesets(const LevelNode& owner, const std::filesystem::path& file) {
    std::vector<LevelNode> nodes = owner.children("tileset", "tilesets");
    if (!owner.isXml() && owner.has("tileset")) { // A template has just one.
        nodes.push_back(owner.child("tileset"));
    }
    TilesetsByGid tilesets;
    for (const LevelNode& node : nodes) {
        atPlace("tileset " + inQuotes(node.text(node.has("source") ? "source" : "name")), [&] {
            countItem();
            const auto first = static_cast<std::uint32_t>(node.whole("firstgid", 1, gidNumberBits, 1));
            if (node.has("source")) {
                tilesets[first] = externalTileset(linkedPath(file, node.text("source")));
            } else {
                map_.ownedTilesets.push_back(std::make_unique<TiledTileset>(readTileset(node, file)));
                tilesets[first] = map_.ownedTilesets.back().get();
            }
        });
    }
    return tilesets;
}

const TiledTileset* TiledLibrary::externalTileset(const std::filesystem::path& file) {
    if (const auto known = tilesets_.find(file); known != tilesets_.end()) {
        return known->second;
    }
    auto tileset = std::make_unique<TiledTileset>();
    try {
        const LevelNode root = map_.files.tree(file);
        atPlace(utf8Of(file), [&] {
            if (root.has("source")) {
                throw InputError("", "a tileset file cannot refer to a tileset in its turn");
            }
            if (root.isXml() ? root.tag() != "tileset" : root.has("layers") || !root.has("tilewidth")) {
                throw InputError("", "this is not a tileset");
            }
            *tileset = readTileset(root, file);
        });
    } catch (const InputError& error) {
        tileset->problem = std::string("tileset ") + error.what();
        map_.warnings.push_back(tileset->problem);
    }
    return tilesets_[file] = map_.ownedTilesets.emplace_back(std::move(tileset)).get();
}

TiledTileset TiledLibrary::readTileset(const LevelNode& node, const std::filesystem::path& file) {
    const LevelNode offset = node.child("tileoffset");
    TiledTileset tileset{.tileSize = {std::max(node.number("tilewidth", map_.screenTileSize.x), 1.0),
                                      std::max(node.number("tileheight", map_.screenTileSize.y), 1.0)},
                         .offset = {offset.number("x"), offset.number("y")},
                         .anchor = anchorOfAlignment(node.text("objectalignment"), map_.isometric),
                         .fitsGrid = node.text("tilerendersize") == "grid",
                         .keepsAspect = node.text("fillmode") == "preserve-aspect-fit",
                         .node = node,
                         .file = file};
    if (const LevelNode grid = node.child("grid");
        map_.isometric && grid.text("orientation") == "isometric") {
        tileset.isometricGrid = {std::max(grid.number("width"), 1.0), std::max(grid.number("height"), 1.0)};
    }
    const auto tileNumbered = [&](double id) -> TiledTile& {
        countItem();
        const auto key = static_cast<std::uint32_t>(std::clamp<double>(id, 0, UINT32_MAX));
        return tileset.tiles.try_emplace(key, TiledTile{.size = tileset.tileSize}).first->second;
    };
    const auto readTile = [&](double id, const LevelNode& source) {
        atPlace("tile " + formatNumber(id), [&] {
            TiledTile& tile = tileNumbered(id);
            tile.size = sizeOfTile(source, tileset.tileSize);
            tile.node = source;
            readTiledMarks(source, MarkOwner::Tile, map_, tile.marks);
            TiledLayer shapes;
            readObjects(source.child("objectgroup"), file, nullptr, shapes);
            tile.shapes = std::move(shapes.objects);
            tile.problem = shapes.problem;
            tile.marks[tileShapesMark] = !tile.shapes.empty() || !tile.problem.empty();
        });
    };
    const LevelNode tiles = node.child("tiles");
    if (node.isXml() || tiles.isList()) {
        for (const LevelNode& tile : node.children("tile", "tiles")) {
            readTile(tile.number("id"), tile);
        }
    }
    // JSON before version 1.2 keys the tiles by their ids, and keeps their properties apart.
    for (const std::string& id : tiles.keys()) {
        readTile(parseNumber(id).value_or(UINT32_MAX), tiles.child(id.c_str()));
    }
    const LevelNode properties = node.child("tileproperties");
    for (const std::string& id : properties.keys()) {
        readKeyedProperties(properties.child(id.c_str()), MarkOwner::Tile, map_,
                            tileNumbered(parseNumber(id).value_or(UINT32_MAX)).marks);
    }
    return tileset;
}

} // namespace chaselab::internal
