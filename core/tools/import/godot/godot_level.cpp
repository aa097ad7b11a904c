#include "import/godot/godot_bodies.h"
#include "import/godot/godot_scenery.h"
#include "import/level/readers.h"
#include "import/level/shape_walls.h"
#include "import/level/wall_names.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

class GodotLevel : public LevelFile {
public:
    GodotLevel(std::string text, const std::filesystem::path& path)
        : LevelFile(path), tree_(std::move(text), path) {
        bodies_ = findGodotBodies(tree_, notes_);
        for (const GodotNode& node : tree_.nodes()) {
            for (const GodotLayer& layer : node.layers) {
                layers_.push_back({&node, &layer});
                for (const GodotCell& cell : layer.cells) {
                    tileNumbers_.try_emplace(cell.tile, static_cast<int>(tileNumbers_.size()));
                    const std::vector<std::string>& names = layer.tileSet->tileOf(cell).trueData;
                    for (const std::string& name : names) {
                        ++withData_[name];
                    }
                }
            }
        }
        if (layers_.empty() && bodies_.empty()) {
            throw InputError("", "the scene has no tiles and no 2D bodies with shapes" +
                                     (tree_.warnings().empty() ? "" : "; " + tree_.warnings().front()));
        }
        if (const std::size_t unread = tree_.warnings().size(); unread > 0) {
            notes_.push_back("An instanced scene is left out, with any walls that it holds: " +
                             printable(tree_.warnings().front()) +
                             (unread > 1 ? " (and " + std::to_string(unread - 1) + " more)." : "."));
        }
        measure();
    }

private:
    struct PlacedLayer {
        const GodotNode* node = nullptr;
        const GodotLayer* layer = nullptr;

        Placement frameOf(const GodotCell& cell) const {
            return node->frame(Placement{layer->tileSet->centreOf(cell)});
        }
        const std::vector<Outline>& shapesOf(const GodotCell& cell) const {
            return layer->tileSet->tileOf(cell).shapes;
        }
    };

    /// The level reaches as far as its tiles and static bodies, and to markers that lie not far outside.
    void measure() {
        extent_ = {.tileSize = {32, 32}, .grows = true};
        std::size_t mostCells = 0;
        for (const PlacedLayer& placed : layers_) {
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
        for (const GodotBodies& bodies : bodies_) {
            for (const Outline& shape : bodies.shapes) {
                for (const Point point : shape.points) {
                    if (!bodies.moves || layers_.empty()) {
                        extent_.bounds.add(point);
                    }
                }
            }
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

    /// Its values number the layers, and then the bodies.
    WallSource physicsSource() const {
        WallSource source{
            .kind = WallSource::Kind::Physics, .name = "physics", .aliases = {"tile-shapes", "shapes"}};
        const auto add = [&source](std::size_t value, std::string name, std::size_t items, bool wall) {
            std::ranges::replace(name, ',', ' ');
            if (items > 0) {
                source.values.push_back({static_cast<int>(value), name, items, wall});
                source.items += items;
                source.likelihood = std::max(source.likelihood, wall ? 110 : 0); // Above any name.
            }
        };
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const PlacedLayer& placed = layers_[index];
            add(index, placed.layer->name,
                std::ranges::count_if(
                    placed.layer->cells,
                    [&placed](const GodotCell& cell) { return !placed.shapesOf(cell).empty(); }),
                placed.layer->enabled && placed.layer->collides);
        }
        for (std::size_t index = 0; index < bodies_.size(); ++index) {
            add(layers_.size() + index, bodies_[index].name, bodies_[index].count, !bodies_[index].moves);
        }
        return source;
    }

    WallSource pickedTilesSource() const {
        std::map<GodotTileId, std::size_t> counts;
        for (const PlacedLayer& placed : layers_) {
            for (const GodotCell& cell : placed.layer->cells) {
                ++counts[cell.tile];
            }
        }
        std::vector<WallValue> tiles;
        for (const auto& [id, cells] : counts) {
            const std::string source = std::to_string(id[0]);
            tiles.push_back({tileNumbers_.at(id),
                             source + ":" + std::to_string(id[1]) + ":" + std::to_string(id[2]), cells, false,
                             source});
        }
        return tileSource(std::move(tiles));
    }

    std::vector<WallSource> listSources(std::size_t /*level*/) const override {
        std::vector<WallSource> sources{physicsSource()};
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const GodotLayer& layer = *layers_[index].layer;
            sources.push_back({.kind = WallSource::Kind::TileLayer,
                               .name = layer.name,
                               .items = layer.cells.size(),
                               .likelihood = wallLikelihood(layer.name),
                               .index = index});
        }
        if (layers_.size() == 1 && sources.back().likelihood == 0 && !isLikeAFloor(layers_[0])) {
            sources.back().likelihood = 1;
            sources.back().doubt = "No tile has physics, so all of the only layer is taken for walls.";
        }
        for (const auto& [name, cells] : withData_) {
            sources.push_back({.kind = WallSource::Kind::TileProperty,
                               .name = "property:" + name,
                               .aliases = {name},
                               .items = cells,
                               .likelihood = wallLikelihood(name) * 3 / 4});
        }
        sources.push_back(pickedTilesSource());
        std::erase_if(sources, [](const WallSource& source) { return source.items == 0; });
        return sources;
    }

    /// By its name, or because it fills most of its own bounds.
    static bool isLikeAFloor(const PlacedLayer& placed) {
        const std::vector<GodotCell>& cells = placed.layer->cells;
        const auto [left, right] = std::ranges::minmax(cells, {}, &GodotCell::x);
        const double area = (right.x - left.x + 1.0) * (cells.back().y - cells.front().y + 1.0);
        return namesPassable(placed.layer->name) ||
               (cells.size() > 8 && static_cast<double>(cells.size()) > 0.9 * area);
    }

    void visitShapes(const WallSource& source, const ShapeVisitor& visitor) const {
        using enum WallSource::Kind;
        const std::set<int> taken = wallValuesOf(source);
        Outline outline;
        const auto visit = [&](const std::vector<Point>& points, const Placement& frame) {
            outline.points.resize(points.size());
            std::ranges::transform(points, outline.points.begin(), frame);
            visitor.outline(outline);
        };
        for (std::size_t index = 0; index < layers_.size(); ++index) {
            const PlacedLayer& placed = layers_[index];
            const std::vector<Point> corners = placed.layer->tileSet->cellOutline();
            for (const GodotCell& cell : placed.layer->cells) {
                if (source.kind == Physics && taken.contains(static_cast<int>(index))) {
                    for (const Outline& shape : placed.shapesOf(cell)) {
                        visit(shape.points, placed.frameOf(cell)(flippedIntoBox(cell.flips, {2, 2}, {-1, -1},
                                                                                {2, 2}))(Placement{{1, 1}}));
                    }
                } else if ((source.kind == TileLayer && source.index == index) ||
                           (source.kind == Tiles && taken.contains(tileNumbers_.at(cell.tile))) ||
                           (source.kind == TileProperty &&
                            std::ranges::count(placed.layer->tileSet->tileOf(cell).trueData,
                                               source.aliases.at(0)) > 0)) {
                    visit(corners, placed.frameOf(cell));
                }
            }
        }
        for (std::size_t index = 0; index < bodies_.size() && source.kind == Physics; ++index) {
            if (taken.contains(static_cast<int>(layers_.size() + index))) {
                std::ranges::for_each(bodies_[index].shapes, visitor.outline);
            }
        }
    }

    LevelWalls buildWalls(std::size_t /*level*/, const WallSource& source) const override {
        LevelWalls walls =
            wallsOfShapes(extent_, [&](const ShapeVisitor& visitor) { visitShapes(source, visitor); });
        const auto moving = std::ranges::find_if(source.values, [&](const WallValue& value) {
            return source.kind == WallSource::Kind::Physics && !value.wall &&
                   value.value >= std::ssize(layers_) && bodies_[value.value - layers_.size()].moves;
        });
        if (moving != source.values.end()) {
            walls.notes.push_back("Bodies that can move, such as " + inQuotes(moving->name) + " (" +
                                  formatCount(static_cast<double>(moving->cells)) +
                                  "), are not walls unless you choose them.");
        }
        walls.notes.insert(walls.notes.end(), notes_.begin(), notes_.end());
        return walls;
    }

    void visitValues(std::size_t /*level*/, const WallSource& /*source*/,
                     const ValueVisitor& visit) const override {
        for (const PlacedLayer& placed : layers_) {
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
    std::vector<std::string> notes_;
    std::vector<GodotBodies> bodies_;
    std::vector<PlacedLayer> layers_;
    std::map<GodotTileId, int> tileNumbers_;
    std::map<std::string, std::size_t> withData_; ///< How many cells have each custom flag.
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
