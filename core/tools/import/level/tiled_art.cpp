#include "import/art/art_painter.h"
#include "import/level/linked_file.h"
#include "import/level/tiled_shapes.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

class TiledArtist {
public:
    TiledArtist(const TiledMap& map, const std::filesystem::path& path, ArtPainter& painter)
        : map_(map), path_(path), painter_(painter) {}

    void paint() {
        const LevelExtent extent = extentOfMap(map_);
        bounds_ = extent.bounds.empty() ? LevelBounds{{}, extent.emptySize} : extent.bounds;
        painter_.cover(bounds_, tintOfHex(map_.node.text("backgroundcolor")).value_or(Tint{0, 0, 0, 1}),
                       map_.isometric ? 2 : 1); // Skewed pixels need finer ones.
        auto image = map_.imageLayers.begin();
        for (std::size_t index = 0; index <= map_.layers.size(); ++index) {
            for (; image != map_.imageLayers.end() && image->under == index; ++image) {
                if (image->layer.visible) {
                    paintImageLayer(image->layer);
                }
            }
            if (index < map_.layers.size() && map_.layers[index].visible) {
                paintTiles(map_.layers[index]);
                paintTileObjects(map_.layers[index]);
            }
        }
    }

private:
    struct Run {
        std::int32_t row = 0;
        std::int32_t column = 0;
        std::int32_t length = 0;
        std::uint32_t gid = 0;
    };

    Tint tintOf(const TiledLayer& layer) const {
        const Tint own = tintOfHex(layer.node.text("tintcolor")).value_or(Tint()) *
                         Tint{1, 1, 1, layer.node.number("opacity", 1)};
        return layer.group ? own * tintOf(map_.layers[layer.group.value_or(0)]) : own;
    }

    /// Of a tileset, a tile or an image layer.
    const Picture* imageOf(const LevelNode& owner, const std::filesystem::path& file) {
        const std::string source = owner.isXml() ? owner.child("image").text("source") : owner.text("image");
        const std::string key =
            owner.isXml() ? owner.child("image").text("trans") : owner.text("transparentcolor");
        return source.empty() ? nullptr : painter_.image(linkedPath(file, source), tintOfHex(key));
    }

    ImagePart findPart(const TileReference& tile) {
        const TiledTileset& tileset = *tile.tileset;
        if (const TiledTile* own = findTile(tile); own != nullptr && own->node.child("image")) {
            return {
                imageOf(own->node, tileset.file), {own->node.number("x"), own->node.number("y")}, own->size};
        }
        const Picture* sheet = imageOf(tileset.node, tileset.file);
        if (sheet == nullptr) {
            return {};
        }
        const double margin = tileset.node.number("margin");
        const double spacing = std::max(tileset.node.number("spacing"), 0.0);
        const Point step = tileset.tileSize + Point{spacing, spacing};
        const double columns = std::max(std::floor((sheet->width - margin + spacing) / step.x), 1.0);
        return {
            sheet,
            {margin + std::fmod(tile.id, columns) * step.x, margin + std::floor(tile.id / columns) * step.y},
            tileset.tileSize};
    }

    const ImagePart& partOf(const TileReference& tile) {
        const auto [entry, isNew] = parts_.try_emplace({tile.tileset, tile.id});
        if (isNew && tile.tileset != nullptr) {
            painter_.spend(4096);
            entry->second = findPart(tile);
            if (!tile.tileset->problem.empty()) {
                painter_.noteMissing(tile.tileset->problem);
            }
        }
        return entry->second;
    }

    /// The order matters where tiles are larger than their cells.
    void paintTiles(const TiledLayer& layer) {
        const std::string order = map_.isometric ? "" : map_.node.text("renderorder");
        const int across = order.starts_with("left") ? -1 : 1;
        const int down = order.ends_with("up") ? -1 : 1;
        std::vector<Run> runs;
        forEachTileRun(
            layer, [&](std::uint32_t gid, std::int64_t column, std::int64_t row, std::int64_t length) {
                if (partOf(resolveGid(map_.tilesets, gid)).image != nullptr) {
                    painter_.spend(128);
                    runs.push_back({static_cast<std::int32_t>(row), static_cast<std::int32_t>(column),
                                    static_cast<std::int32_t>(length), gid});
                }
            });
        std::ranges::stable_sort(
            runs, {}, [&](const Run& run) { return std::pair(down * run.row, across * run.column); });
        const Tint tint = tintOf(layer);
        for (const Run& run : runs) {
            const TileReference tile = resolveGid(map_.tilesets, run.gid);
            const ImagePart& part = partOf(tile);
            const Placement inCell = cellTileFrame(map_, tile);
            for (int i = 0; i < run.length; ++i) {
                const int column = run.column + (across > 0 ? i : run.length - 1 - i);
                painter_.draw(part, Placement{layer.offset + cornerOfCell(map_, column, run.row)}(inCell),
                              tint);
            }
        }
    }

    /// Players and enemies are left out: the chase stands in for them.
    void paintTileObjects(const TiledLayer& layer) {
        std::vector<const TiledObject*> shown;
        for (const TiledObject& object : layer.objects) {
            if (object.tile.tileset != nullptr && object.visible && !object.isActor) {
                shown.push_back(&object);
            }
        }
        if (layer.node.text("draworder") != "index") {
            std::ranges::stable_sort(shown, {}, [](const TiledObject* object) { return object->position.y; });
        }
        const Tint tint = tintOf(layer);
        for (const TiledObject* object : shown) {
            painter_.draw(partOf(object->tile), Placement{layer.offset}(tileObjectFrame(map_, *object)),
                          tint);
        }
    }

    void paintImageLayer(const TiledLayer& layer) {
        const Picture* image = imageOf(layer.node, path_);
        if (image == nullptr) {
            return;
        }
        const ImagePart whole = wholeImage(*image);
        // On the screen, an isometric map's first cell lies half of the map's left side from the edge.
        const double left = map_.isometric ? static_cast<double>(map_.height) * map_.screenTileSize.x / 2 : 0;
        const Point offset{layer.node.number("offsetx") - left, layer.node.number("offsety")};
        const Placement frame = Placement{layer.offset}(map_.fromScreen)(Placement{offset});
        LevelBounds reach;
        for (const Point corner : cornersOfBox(bounds_.from, bounds_.to - bounds_.from)) {
            reach.add(frame.inverse()(corner));
        }
        const auto copies = [&layer](const char* key, double from, double to, double size) {
            const bool repeats = layer.node.text(key) == "1" || layer.node.text(key) == "true";
            return repeats
                       ? std::pair(std::llround(std::floor(from / size)), std::llround(std::ceil(to / size)))
                       : std::pair(0LL, 1LL);
        };
        const auto [firstX, endX] = copies("repeatx", reach.from.x, reach.to.x, whole.size.x);
        const auto [firstY, endY] = copies("repeaty", reach.from.y, reach.to.y, whole.size.y);
        const Tint tint = tintOf(layer);
        for (auto y = firstY; y < endY && firstX < endX; ++y) {
            for (auto x = firstX; x < endX; ++x) {
                painter_.draw(whole,
                              frame(Placement{{static_cast<double>(x) * whole.size.x,
                                               static_cast<double>(y) * whole.size.y}}),
                              tint);
            }
        }
    }

    const TiledMap& map_;
    const std::filesystem::path& path_;
    ArtPainter& painter_;
    LevelBounds bounds_;
    std::map<std::pair<const TiledTileset*, std::uint32_t>, ImagePart> parts_;
};

} // namespace

void paintTiledArt(const TiledMap& map, const std::filesystem::path& path, ArtPainter& painter) {
    TiledArtist(map, path, painter).paint();
}

} // namespace chaselab::internal
