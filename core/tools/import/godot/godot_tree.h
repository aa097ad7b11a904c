#pragma once

#include "import/godot/godot_tiles.h"

#include <deque>

namespace chaselab::internal {

struct GodotLayer {
    std::string name;
    GodotTileSet* tileSet = nullptr;
    std::vector<GodotCell> cells;
    Tint tint;
    double z = 0; ///< Added to its node's.
    bool enabled = true;
    bool collides = true;
};

struct GodotNode {
    std::string name;
    std::string type;
    std::string scene; ///< The name of the scene that it is an instance of, if it is one.
    std::size_t parent = 0;
    std::vector<std::size_t> children;
    std::vector<const GodotSection*> settings; ///< Each overrides those before it.
    std::vector<GodotLayer> layers;            ///< A TileMapLayer has one, and a TileMap any number.

    // With those of the nodes above it.
    Placement frame;
    Tint tint;
    double z = 0;
    bool visible = true;
    bool inWorld = true;      ///< False for the interface and for far backgrounds.
    bool collides = true;     ///< False in a viewport other than the level's, which has its own physics.
    bool isDisabled = false;  ///< By a `process_mode`.
    bool isLaidOut = false;   ///< A container moves it as the game runs.
    std::optional<Point> box; ///< The size within which the Controls under it are anchored.

    GodotValue operator[](std::string_view key) const;
    std::vector<std::string> groups() const;
};

struct PlacedGodotLayer {
    const GodotNode* node = nullptr;
    const GodotLayer* layer = nullptr;

    /// From the centre of the cell.
    Placement frameOf(const GodotCell& cell) const {
        return node->frame(Placement{layer->tileSet->centreOf(cell)});
    }
    const GodotTile& tileOf(const GodotCell& cell) const { return layer->tileSet->tileOf(cell); }
    bool collides() const { return layer->enabled && layer->collides; }
    /// Whether it collides, and some tile of it has a shape.
    bool hasPhysics() const;
};

/// A scene's nodes, with those of every scene that is instanced in it.
class GodotTree {
public:
    /// Throws InputError. An instanced scene that cannot be read is only a warning.
    GodotTree(std::string text, const std::filesystem::path& path);

    /// The root is first, and is its own parent. Every other comes after its parent.
    const std::deque<GodotNode>& nodes() const { return nodes_; }
    const std::vector<std::string>& warnings() const { return warnings_; }
    /// The name of a viewport that holds tiles or shapes too, but fewer than the level's. Empty if none does.
    const std::string& otherWorld() const { return otherWorld_; }
    /// Resources are read when they are first needed.
    GodotProject& project() const { return *project_; }

private:
    void expand(const GodotFile& scene, std::size_t root, int depth);
    void instantiate(const GodotValue& reference, std::size_t node, int depth);
    std::size_t addChild(std::size_t parent, const std::string& name);
    std::optional<std::size_t> nodeAt(std::size_t root, const std::string& path) const;
    void chooseViewport();
    void place(std::size_t index);
    void readLayers(std::size_t index);
    void placeSceneTiles(std::size_t index);

    std::unique_ptr<GodotProject> project_;
    std::deque<GodotNode> nodes_;
    std::map<std::pair<std::size_t, std::string>, std::size_t> byName_;
    std::map<const GodotSection*, GodotTileSet> tileSets_;
    std::vector<std::string> warnings_;
    std::size_t viewport_ = 0; ///< The node whose world is the level.
    std::string otherWorld_;
    std::size_t sections_ = 0;
    std::size_t cells_ = 0;
};

} // namespace chaselab::internal
