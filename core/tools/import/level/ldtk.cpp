#include "import/level/ldtk_layers.h"
#include "import/level/ldtk_scenery.h"
#include "import/level/linked_file.h"
#include "import/level/readers.h"
#include "import/level/wall_names.h"
#include "io/path_text.h"
#include "text/places.h"
#include "text/words.h"

#include <map>
#include <numeric>

namespace chaselab::internal {
namespace {

class LdtkFile : public LevelFile {
public:
    LdtkFile(const LevelNode& root, const std::filesystem::path& path) : LevelFile(path), project_(path) {
        levels_.clear();
        if (root.has("layerInstances")) {
            addLevels({root}, "");
            readDefinitionsOfProjectAbove();
            return;
        }
        readDefinitions(root);
        addLevels(root.list("levels"), "");
        for (const LevelNode& world : root.list("worlds")) {
            addLevels(world.list("levels"), world.text("identifier"));
        }
        if (levels_.empty()) {
            throw InputError("", "the project has no levels");
        }
        std::map<std::string, int> uses;
        for (const std::string& name : levels_) {
            ++uses[name];
        }
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            if (uses[levels_[i]] > 1) {
                levels_[i] = worlds_[i] + "/" + levels_[i];
            }
        }
    }

    PathSet linkedFiles() const override { return files_; }

private:
    void addLevels(const std::vector<LevelNode>& levels, const std::string& world) {
        for (const LevelNode& level : levels) {
            nodes_.push_back(level);
            worlds_.push_back(world);
            levels_.push_back(level.text("identifier"));
        }
    }

    void readDefinitions(const LevelNode& project) {
        allDefinitions_ = project.child("defs");
        for (const LevelNode& layer : allDefinitions_.list("layers")) {
            definitions_[layer.text("uid")] = layer;
        }
    }

    /// A level saved apart, as NAME/Level.ldtkl, has the names of its values in NAME.ldtk.
    void readDefinitionsOfProjectAbove() {
        std::error_code ignored;
        project_ = std::filesystem::absolute(path_, ignored).parent_path();
        project_ += ".ldtk";
        try {
            files_.insert(project_);
            readDefinitions(LinkedFiles().tree(project_));
        } catch (const InputError& error) {
            warnings_.push_back(std::string("project ") + error.what());
        }
    }

    /// The level with its layers, from its own file if it has one.
    LevelNode loadLevel(std::size_t level) const {
        const LevelNode& node = nodes_.at(level);
        if (node.has("layerInstances") || !node.has("externalRelPath")) {
            return node;
        }
        const std::filesystem::path file = linkedPath(path_, node.text("externalRelPath"));
        files_.insert(file);
        LevelNode external = LinkedFiles().tree(file);
        if (!external.has("layerInstances")) {
            throw InputError(utf8Of(file), "this is not an LDtk level: it has no \"layerInstances\"");
        }
        return external;
    }

    std::vector<WallSource> listSources(std::size_t level) const override {
        return atPlace("level " + inQuotes(levels_.at(level)), [&] {
            std::vector<WallSource> sources;
            const LevelNode node = loadLevel(level);
            const std::vector<LevelNode> layers = node.list("layerInstances");
            for (std::size_t index = 0; index < layers.size(); ++index) {
                const LevelNode& layer = layers[index];
                const std::string name = layer.text("__identifier");
                atPlace("layer " + inQuotes(name), [&] {
                    if (layer.text("__type") == "IntGrid") {
                        const auto known = definitions_.find(layer.text("layerDefUid"));
                        sources.push_back(intGridSource(
                            layer, known != definitions_.end() ? known->second : LevelNode(), index));
                    } else if (layer.text("__type") == "Tiles") {
                        const std::size_t tiles = layer.list("gridTiles").size();
                        sources.push_back(layerSource(WallSource::Kind::TileLayer, name, tiles, index));
                        sources.back().likelihood = tiles > 0 ? sources.back().likelihood / 3 : 0;
                    }
                });
            }
            std::ranges::move(ldtkMarkSources(node, allDefinitions_), std::back_inserter(sources));
            if (WallSource picked = ldtkTileSource(node); picked.items > 0) {
                sources.push_back(std::move(picked));
            }
            if (std::ranges::count(sources, WallSource::Kind::Entities, &WallSource::kind) ==
                std::ssize(sources)) {
                throw InputError("", "it has no IntGrid or tile layer to take walls from");
            }
            return sources;
        });
    }

    static bool isLayer(const LevelPart& part) {
        return part.source->kind == WallSource::Kind::IntGrid ||
               part.source->kind == WallSource::Kind::TileLayer;
    }

    /// The cells are those of the layers that are taken. With none, they are those of the finest layer.
    static LevelExtent extentOf(const LevelNode& level, const std::vector<LevelNode>& layers,
                                std::span<const LevelPart> parts) {
        LevelExtent extent;
        std::int64_t cell = 0;
        for (const LevelPart& part : parts) {
            if (isLayer(part)) {
                atPlace("layer " + inQuotes(part.source->name), [&] {
                    if (part.source->index >= layers.size()) {
                        throw InputError("", "it is no longer in the file");
                    }
                    const LevelNode& layer = layers[part.source->index];
                    extent.bounds.add({{}, sizeOfLdtkLayer(layer)});
                    cell = std::gcd(cell, layer.whole("__gridSize", 1, 100'000));
                });
            }
        }
        if (cell == 0) {
            cell = 100'000;
            extent.bounds = boundsOfLdtkLevel(level);
            for (const LevelNode& layer : layers) {
                cell = layer.text("__type") != "Entities"
                           ? std::min(cell, layer.whole("__gridSize", 1, 100'000))
                           : cell;
            }
        }
        extent.tileSize = Point{1, 1} * static_cast<double>(cell);
        return extent;
    }

    /// Those of the tiles that have another role than the layer `part`. Only the user overrules an IntGrid.
    std::set<std::pair<double, double>> claimedCorners(const LevelNode& level, const LevelPart& part,
                                                       std::span<const LevelPart> parts) const {
        std::set<std::pair<double, double>> corners;
        const auto claim = [&corners](const Outline& tile) {
            corners.emplace(tile.points[0].x, tile.points[0].y);
        };
        for (const LevelPart* other : partsAbove(part, parts)) {
            if (other->role.chosen || part.source->kind == WallSource::Kind::TileLayer) {
                visitLdtkItems(level, allDefinitions_, *other, parts, {.outline = claim});
            }
        }
        return corners;
    }

    LevelWalls buildWalls(std::size_t level, std::span<const LevelPart> parts) const override {
        return atPlace("level " + inQuotes(levels_.at(level)), [&] {
            const LevelNode node = loadLevel(level);
            const std::vector<LevelNode> layers = node.list("layerInstances");
            std::set<std::string> notes;
            LevelWalls walls = wallsOfShapes(
                extentOf(node, layers, parts), parts,
                [&](const LevelPart& part, const ShapeVisitor& visitor) {
                    if (!isLayer(part)) {
                        visitLdtkItems(node, allDefinitions_, part, parts, visitor);
                        return;
                    }
                    const std::set<std::pair<double, double>> claimed = claimedCorners(node, part, parts);
                    const ShapeVisitor rest{[&](Point from, Point to) {
                        if (!claimed.contains({from.x, from.y})) {
                            visitor.tiles(from, to);
                        }
                    }};
                    atPlace("layer " + inQuotes(part.source->name),
                            [&] { visitLdtkCells(layers[part.source->index], part, rest, notes); });
                });
            walls.notes.insert(walls.notes.end(), notes.begin(), notes.end());
            return walls;
        });
    }

    void visitValues(std::size_t level, const WallSource& source, const ValueVisitor& visit) const override {
        const LevelNode node = loadLevel(level);
        if (source.kind == WallSource::Kind::Tiles) {
            visitLdtkTiles(node, visit);
        } else {
            visitIntGrid(node.list("layerInstances").at(source.index), visit);
        }
    }

    LevelPlaces findPlaces(std::size_t level) const override { return ldtkPlaces(loadLevel(level)); }

    void paintArt(std::size_t level, ArtPainter& painter) const override {
        paintLdtkArt(loadLevel(level), allDefinitions_, project_, painter);
    }

    std::filesystem::path project_;
    mutable PathSet files_;
    LevelNode allDefinitions_;
    std::vector<LevelNode> nodes_;
    std::vector<std::string> worlds_;              ///< For each level.
    std::map<std::string, LevelNode> definitions_; ///< Of the layers, by uid.
};

} // namespace

std::unique_ptr<LevelFile> readLdtk(const LevelNode& root, const std::filesystem::path& path) {
    return std::make_unique<LdtkFile>(root, path);
}

} // namespace chaselab::internal
