#include "import/godot/godot_physics.h"
#include "import/godot/godot_scenery.h"
#include "import/level/readers.h"
#include "import/level/wall_names.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// With those of the interface and of far backgrounds only where they collide.
std::vector<PlacedGodotLayer> placedLayersOf(const GodotTree& tree) {
    std::vector<PlacedGodotLayer> layers;
    for (const GodotNode& node : tree.nodes()) {
        for (const GodotLayer& layer : node.layers) {
            if (const PlacedGodotLayer placed{&node, &layer}; node.inWorld || placed.hasPhysics()) {
                layers.push_back(placed);
            }
        }
    }
    return layers;
}

class GodotLevel : public LevelFile {
public:
    GodotLevel(std::string text, const std::filesystem::path& path)
        : LevelFile(path), tree_(std::move(text), path), layers_(placedLayersOf(tree_)),
          physics_(tree_, layers_), navigation_(godotNavigation(tree_)) {
        for (const PlacedGodotLayer& placed : layers_) {
            for (const GodotCell& cell : placed.layer->cells) {
                tileNumbers_.try_emplace(cell.tile, static_cast<int>(tileNumbers_.size()));
                ++uses_[&placed.tileOf(cell)];
            }
        }
        if (layers_.empty() && physics_.bodies().empty() && navigation_.empty()) {
            throw InputError("",
                             "the scene has no tiles and no 2D bodies with shapes, nor a navigation polygon" +
                                 (tree_.warnings().empty() ? "" : "; " + tree_.warnings().front()));
        }
        measure();
    }

    PathSet linkedFiles() const override { return tree_.project().filesRead(); }
    bool hasGravity() const override {
        const GodotProject& project = tree_.project();
        return !project.setting("jump").empty() || parseNumber(project.setting("2d/default_gravity")) > 0 ||
               standsOnFloors(tree_);
    }

private:
    /// The level reaches as far as its tiles, static bodies and navigation polygons, and to markers that lie
    /// not far outside.
    void measure() {
        extent_ = {.tileSize = {32, 32}, .grows = true};
        std::size_t mostCells = 0;
        for (const PlacedGodotLayer& placed : layers_) {
            const std::vector<Point> corners = placed.layer->tileSet->cellOutline();
            for (const GodotCell& cell : placed.layer->cells) {
                for (const Point corner : corners) {
                    extent_.bounds.add(placed.frameOf(cell)(corner));
                }
            }
            if (placed.layer->cells.size() > mostCells) {
                mostCells = placed.layer->cells.size();
                const Point size = placed.layer->tileSet->tileSize();
                const auto side = [](double pixels) { return clamped(std::round(pixels), 1, 100'000); };
                extent_.tileSize = {side(size.x * length(placed.node->frame.xAxis)),
                                    side(size.y * length(placed.node->frame.yAxis))};
            }
        }
        for (const GodotBody& body : physics_.bodies()) {
            for (const GodotShape& shape : body.shapes) {
                if (isStaticBody(*body.node) || layers_.empty()) {
                    extent_.bounds.add(boundsOf(shape.outline));
                }
            }
        }
        for (const Outline& polygon : navigation_) {
            extent_.bounds.add(layers_.empty() ? boundsOf(polygon) : LevelBounds());
        }
        const Point size = extent_.bounds.empty() ? Point{} : extent_.bounds.to - extent_.bounds.from;
        const Point margin = Point{1, 1} * std::max(size.x, size.y);
        const LevelBounds near{extent_.bounds.from - margin, extent_.bounds.to + margin};
        for (const Marker& marker : places(0).markers) {
            if (near.contains(marker.position) && !extent_.bounds.contains(marker.position)) {
                extent_.bounds.add({marker.position - Point{1, 1}, marker.position + Point{1, 1}});
            }
        }
    }

    WallSource pickedTilesSource() const {
        std::map<GodotTileId, std::size_t> counts;
        for (const PlacedGodotLayer& placed : layers_) {
            for (const GodotCell& cell : placed.layer->cells) {
                ++counts[cell.tile];
            }
        }
        std::vector<WallValue> tiles;
        for (const auto& [id, cells] : counts) {
            const std::string source = std::to_string(id[0]);
            tiles.push_back({tileNumbers_.at(id),
                             source + ":" + std::to_string(id[1]) + ":" + std::to_string(id[2]),
                             cells,
                             {},
                             source});
        }
        return tileSource(std::move(tiles));
    }

    void addLayerSources(std::vector<WallSource>& sources) const {
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const GodotLayer& layer = *layers_[index].layer;
            WallSource& source = sources.emplace_back(
                layerSource(WallSource::Kind::TileLayer, layer.name, layer.cells.size(), index));
            if (layers_[index].hasPhysics() || !layer.enabled) { // That says more than its name.
                source.likelihood = 0;
                source.role = {};
            }
        }
        WallSource& last = sources.back();
        if (layers_.size() == 1 && last.likelihood == 0 && !last.role.isTaken() &&
            !isLikeAFloor(layers_[0])) {
            last.likelihood = 1;
            last.doubt = "No tile has physics, so all of the only layer is taken for walls.";
        }
    }

    void addMarkSources(std::vector<WallSource>& sources) const {
        constexpr std::size_t mostMarks = 128;
        std::map<std::string, std::size_t> counts;
        std::vector<std::vector<std::string>> carriers;
        for (const auto& [tile, cells] : uses_) {
            carriers.push_back(tile->marks);
            for (const std::string& mark : tile->marks) {
                counts[mark] += cells;
            }
        }
        const WallSource& physics = physics_.source();
        for (const auto& [mark, cells] : counts) {
            WallSource source = markSource(mark, cells, 0);
            if (std::ranges::count(physics.values, source.role.name(), &WallValue::name) > 0) {
                source.role = {}; // The tiles' shapes say where that kind is.
            } else if (physics.likelihood > 0 || mark.starts_with("terrain:")) {
                source.role = asPassable(source.role);
            }
            if (counts.size() <= mostMarks || source.likelihood > 0 || mark.find('=') == std::string::npos) {
                sources.push_back(std::move(source));
            }
        }
        shareNumbersOfMarks(sources, carriers);
    }

    std::vector<WallSource> listSources(std::size_t /*level*/) const override {
        std::vector<WallSource> sources{physics_.source()};
        addLayerSources(sources);
        addMarkSources(sources);
        WallSource navigation{.kind = WallSource::Kind::Navigation,
                              .name = "navigation",
                              .items = navigation_.size(),
                              .likelihood = lastResort};
        for (const auto& [tile, cells] : uses_) {
            navigation.items += tile->isNavigable ? cells : 0;
        }
        sources.push_back(std::move(navigation));
        WallSource picked = pickedTilesSource();
        sources.push_back(voidSource(picked.items));
        sources.push_back(std::move(picked));
        std::erase_if(sources, [](const WallSource& source) { return source.items == 0; });
        return sources;
    }

    /// By its name, or because it fills most of its own bounds.
    static bool isLikeAFloor(const PlacedGodotLayer& placed) {
        const std::vector<GodotCell>& cells = placed.layer->cells;
        const auto [left, right] = std::ranges::minmax(cells, {}, &GodotCell::x);
        const double area = (right.x - left.x + 1.0) * (cells.back().y - cells.front().y + 1.0);
        return namesPassable(placed.layer->name) ||
               (cells.size() > 8 && static_cast<double>(cells.size()) > 0.9 * area);
    }

    /// For any source but the physics.
    bool holds(const LevelPart& part, std::size_t layer, const GodotCell& cell) const {
        using enum WallSource::Kind;
        const WallSource& source = *part.source;
        return source.kind == TileLayer    ? source.index == layer
               : source.kind == Navigation ? layers_[layer].tileOf(cell).isNavigable
               : source.isMark() ? std::ranges::count(layers_[layer].tileOf(cell).marks, source.name) > 0
                                 : source.kind != Physics && part.takes(tileNumbers_.at(cell.tile));
    }

    void visitShapes(const LevelPart& part, std::span<const LevelPart> parts,
                     const ShapeVisitor& visitor) const {
        std::vector<const LevelPart*> above = partsAbove(part, parts);
        const auto isClaimed = [&](std::size_t layer, const GodotCell& cell) {
            return std::ranges::any_of(above,
                                       [&](const LevelPart* other) { return holds(*other, layer, cell); });
        };
        if (part.source->kind == WallSource::Kind::Physics) { // Only the user overrules it, by a layer too.
            above.clear();
            for (const LevelPart& other : parts) {
                if (other.role.chosen && other.role.name() != part.role.name() && !other.role.isWall() &&
                    !other.source->isInverse()) {
                    above.push_back(&other);
                }
            }
            physics_.visit(part, isClaimed, visitor);
            return;
        }
        if (part.source->kind == WallSource::Kind::Navigation) {
            std::ranges::for_each(navigation_, visitor.outline);
        }
        Outline outline;
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const PlacedGodotLayer& placed = layers_[index];
            const std::vector<Point> corners = placed.layer->tileSet->cellOutline();
            outline.points.resize(corners.size());
            for (const GodotCell& cell : placed.layer->cells) {
                if (holds(part, index, cell) && !isClaimed(index, cell)) {
                    std::ranges::transform(corners, outline.points.begin(), placed.frameOf(cell));
                    visitor.outline(outline);
                }
            }
        }
    }

    LevelWalls buildWalls(std::size_t /*level*/, std::span<const LevelPart> parts) const override {
        LevelWalls walls =
            wallsOfShapes(extent_, parts, [&](const LevelPart& part, const ShapeVisitor& visitor) {
                visitShapes(part, parts, visitor);
            });
        const auto physics = std::ranges::find_if(
            parts, [](const LevelPart& part) { return part.source->kind == WallSource::Kind::Physics; });
        std::ranges::move(physics_.notes(physics != parts.end() ? *physics->source : WallSource()),
                          std::back_inserter(walls.notes));
        if (const std::size_t unread = tree_.warnings().size(); unread > 0) {
            walls.notes.push_back("An instanced scene is left out, with any walls that it holds: " +
                                  printable(tree_.warnings().front()) +
                                  (unread > 1 ? " (and " + std::to_string(unread - 1) + " more)." : "."));
        }
        if (!tree_.otherWorld().empty()) {
            walls.notes.push_back("What lies in the viewport of " + inQuotes(tree_.otherWorld()) +
                                  " is another world, and is left out.");
        }
        return walls;
    }

    void visitValues(std::size_t /*level*/, const WallSource& /*source*/,
                     const ValueVisitor& visit) const override {
        for (const PlacedGodotLayer& placed : layers_) {
            // The whole boxes of diamonds and hexagons would overlap.
            const Point reach =
                placed.layer->tileSet->tileSize() * (placed.layer->tileSet->isSquare() ? 0.5 : 0.3);
            for (const GodotCell& cell : placed.layer->cells) {
                LevelBounds box;
                box.add(placed.frameOf(cell)(-reach));
                box.add(placed.frameOf(cell)(reach));
                visit(tileNumbers_.at(cell.tile), box);
            }
        }
    }

    LevelPlaces findPlaces(std::size_t /*level*/) const override { return godotPlaces(tree_); }

    void paintArt(std::size_t /*level*/, ArtPainter& painter) const override {
        const Point tile = extent_.tileSize;
        const LevelBounds& bounds = extent_.bounds;
        painter.cover(
            {{std::floor(bounds.from.x / tile.x) * tile.x, std::floor(bounds.from.y / tile.y) * tile.y},
             {std::ceil(bounds.to.x / tile.x) * tile.x, std::ceil(bounds.to.y / tile.y) * tile.y}},
            {0.3, 0.3, 0.3, 1}); // Godot's default clear colour.
        paintGodotArt(tree_, painter);
    }

    GodotTree tree_;
    std::vector<PlacedGodotLayer> layers_;
    GodotPhysics physics_;
    std::vector<Outline> navigation_;
    std::map<GodotTileId, int> tileNumbers_;
    std::map<const GodotTile*, std::size_t> uses_;
    LevelExtent extent_;
};

} // namespace

bool isGodotText(std::string_view text) {
    while (text.starts_with(';')) {
        text = trimmed(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
    }
    return text.starts_with("[gd_");
}

std::unique_ptr<LevelFile> readGodot(std::string text, const std::filesystem::path& path) {
    return std::make_unique<GodotLevel>(std::move(text), path);
}

} // namespace chaselab::internal
