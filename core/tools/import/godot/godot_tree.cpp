#include "import/godot/godot_tree.h"

#include "io/path_text.h"
#include "math/angles.h"
#include "params/limits.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <numbers>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostGodotNodes = 200'000;

bool isOneOfTypes(const GodotNode& node, std::initializer_list<std::string_view> types) {
    return std::ranges::count(types, node.type) > 0;
}

bool isViewport(const GodotNode& node) {
    return isOneOfTypes(node, {"SubViewport", "Window"}) || node.type.starts_with("Popup") ||
           node.type.ends_with("Dialog");
}

/// Any other node has no place, and passes none on.
bool isCanvasItem(const GodotNode& node) {
    return !isViewport(node) && !node.type.ends_with("3D") &&
           !isOneOfTypes(node, {"Node", "AnimationPlayer", "AnimationTree", "AudioStreamPlayer",
                                "CanvasLayer", "HTTPRequest", "MultiplayerSpawner", "MultiplayerSynchronizer",
                                "NavigationAgent2D", "ParallaxBackground", "ResourcePreloader",
                                "ShaderGlobalsOverride", "StatusIndicator", "Timer", "WorldEnvironment"});
}

bool isControl(const GodotNode& node) {
    return isCanvasItem(node) && !node.type.empty() && !node.type.ends_with("2D") &&
           !isOneOfTypes(node, {"TileMap", "TileMapLayer", "CanvasGroup", "CanvasModulate", "BackBufferCopy",
                                "ParallaxLayer", "TouchScreenButton"});
}

/// Its corners, in a parent of size `room`.
LevelBounds boxOfControl(const GodotNode& node, Point room) {
    const auto corner = [&](const std::string& across, const std::string& down) {
        return Point{node["anchor_" + across].number() * room.x + node["offset_" + across].number(),
                     node["anchor_" + down].number() * room.y + node["offset_" + down].number()};
    };
    return {corner("left", "top"), corner("right", "bottom")};
}

Placement localFrameOf(const GodotNode& node, Point corner) {
    constexpr double degrees = 180 / std::numbers::pi;
    const double turn = node["rotation"].number() * degrees;
    const Point scale = node["scale"].point({1, 1});
    const Point pivot = node["pivot_offset"].point();
    return Placement{node["position"].point(corner) + pivot, unitVector(turn) * scale.x,
                     perpendicular(unitVector(turn + node["skew"].number() * degrees)) *
                         scale.y}(Placement{-pivot});
}

/// What is drawn there does not lie where the camera shows the level.
bool leavesTheWorld(const GodotNode& node) {
    return (node.type == "CanvasLayer" && !node["follow_viewport_enabled"].flag(false)) ||
           isOneOfTypes(node, {"ParallaxBackground", "Parallax2D"}) || node.type.ends_with("3D");
}

} // namespace

GodotValue GodotNode::operator[](std::string_view key) const {
    for (std::size_t i = settings.size(); i-- > 0;) {
        if (const GodotValue value = (*settings[i])[key]; !value.written.empty()) {
            return value;
        }
    }
    return {};
}

std::vector<std::string> GodotNode::groups() const {
    std::vector<std::string> names;
    for (const GodotSection* section : settings) {
        const std::vector<std::string_view> pieces = split(section->attribute("groups").written, '"');
        for (std::size_t at = 1; at < pieces.size(); at += 2) {
            names.emplace_back(pieces[at]);
        }
    }
    return names;
}

bool PlacedGodotLayer::hasPhysics() const {
    return collides() && std::ranges::any_of(layer->cells, [this](const GodotCell& cell) {
               return !tileOf(cell).shapes.empty();
           });
}

GodotTree::GodotTree(std::string text, const std::filesystem::path& path)
    : project_(std::make_unique<GodotProject>(std::move(text), path)), nodes_(1) {
    if (project_->scene().sections.front().tag != "gd_scene") {
        throw InputError("", "this is a Godot resource, not a scene; open a .tscn that uses it");
    }
    expand(project_->scene(), 0, 0);
    chooseViewport();
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        atPlace("node " + inQuotes(nodes_[index].name), [&] {
            place(index);
            try {
                readLayers(index);
                placeSceneTiles(index);
            } catch (const InputError& error) {
                if (nodes_[index].inWorld) {
                    throw;
                }
                nodes_[index].layers.clear();
                warnings_.emplace_back(error.what());
            }
        });
    }
}

void GodotTree::expand(const GodotFile& scene, std::size_t root, int depth) {
    for (const GodotSection& section : scene.sections) {
        if (++sections_ > 10 * mostGodotNodes) {
            throw InputError("", "the instanced scenes are past the limit of 2,000,000 sections in all");
        }
        if (section.tag != "node") {
            continue;
        }
        const std::string name = section.attribute("name").text();
        std::optional<std::size_t> index = root;
        if (const GodotValue parentPath = section.attribute("parent")) {
            const std::optional<std::size_t> parent = nodeAt(root, parentPath.text());
            if (!parent) {
                continue;
            }
            // With no type, it changes a node that an instance brought.
            const bool isNew = section.attribute("type") || section.attribute("instance");
            index = isNew ? addChild(*parent, name) : nodeAt(*parent, name);
        } else if (depth == 0) {
            nodes_[root].name = name;
        }
        if (!index) { // It belongs to a scene that could not be read.
            continue;
        }
        if (const GodotValue instance = section.attribute("instance")) {
            instantiate(instance, *index, depth);
        } else if (const GodotValue type = section.attribute("type")) {
            nodes_[*index].type = type.text();
        }
        if (nodes_[*index].settings.size() > 2 * limits::nesting) {
            throw InputError("node " + inQuotes(name), "it is set again past the limit of 128 times");
        }
        nodes_[*index].settings.push_back(&section);
    }
}

void GodotTree::instantiate(const GodotValue& reference, std::size_t node, int depth) {
    const std::optional<std::filesystem::path> path = project_->pathOf(reference);
    if (!path) {
        return;
    }
    if (depth == limits::nesting) {
        throw InputError(path->string(),
                         "scenes are instanced past the limit of 64 levels; does it hold itself?");
    }
    const GodotFile* scene = nullptr;
    try {
        scene = &project_->load(*path);
    } catch (const InputError& error) {
        if (warnings_.size() < 100 && std::ranges::count(warnings_, error.what()) == 0) {
            warnings_.emplace_back(error.what());
        }
    }
    if (scene != nullptr) {
        expand(*scene, node, depth + 1);
    }
    nodes_[node].scene = utf8Of(path->stem());
}

std::size_t GodotTree::addChild(std::size_t parent, const std::string& name) {
    if (nodes_.size() == mostGodotNodes) {
        throw InputError("", "the nodes are past the limit of 200,000");
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back({.name = name, .parent = parent});
    nodes_[parent].children.push_back(index);
    return byName_[{parent, name}] = index;
}

std::optional<std::size_t> GodotTree::nodeAt(std::size_t root, const std::string& path) const {
    for (const std::string_view name : split(path, '/')) {
        if (name != ".") {
            const auto found = byName_.find({root, std::string(name)});
            if (found == byName_.end()) {
                return std::nullopt;
            }
            root = found->second;
        }
    }
    return root;
}

/// Pixel-art games often keep the whole level in a SubViewport.
void GodotTree::chooseViewport() {
    std::vector<std::size_t> viewports(nodes_.size());
    std::map<std::size_t, std::size_t> items;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        const GodotNode& node = nodes_[index];
        viewports[index] = isViewport(node) ? index : viewports[node.parent];
        constexpr std::size_t lettersInACell = 16;
        if (node.type.starts_with("Collision") || node.type.starts_with("TileMap")) {
            items[viewports[index]] +=
                1 + (node["tile_map_data"].written.size() + node["layer_0/tile_data"].written.size()) /
                        lettersInACell;
        }
    }
    if (!items.empty()) {
        viewport_ =
            std::ranges::max_element(items, {}, [](const auto& entry) { return entry.second; })->first;
        items.erase(viewport_);
        otherWorld_ = items.empty() ? "" : nodes_[items.begin()->first].name;
    }
}

void GodotTree::place(std::size_t index) {
    GodotNode& node = nodes_[index];
    const GodotNode none;
    const GodotNode& above = index == 0 ? none : nodes_[node.parent];
    const bool startsWorld = index == 0 || isViewport(node);
    node.collides = startsWorld ? index == viewport_ : above.collides;
    node.inWorld = (startsWorld ? node.collides : above.inWorld) && (index == 0 || !leavesTheWorld(node));
    constexpr double inherited = 0;
    constexpr double disabled = 4;
    const double mode = node["process_mode"].number(inherited);
    node.isDisabled = mode == inherited ? above.isDisabled : mode == disabled;
    if (!isCanvasItem(node) || !node.collides) {
        return;
    }
    Point corner;
    node.box = Point{};
    if (isControl(node)) {
        const Point screen =
            viewport_ == 0 ? project_->windowSize() : nodes_[viewport_]["size"].point({512, 512});
        const LevelBounds box =
            boxOfControl(node, node["top_level"].flag(false) ? screen : above.box.value_or(screen));
        const Point least = node["custom_minimum_size"].point();
        corner = box.from;
        node.box = {std::max(box.to.x - corner.x, least.x), std::max(box.to.y - corner.y, least.y)};
    }
    node.isLaidOut = above.isLaidOut || (isControl(node) && above.type.ends_with("Container"));
    // A scene tile comes with the place of its cell.
    node.frame =
        (node["top_level"].flag(false) ? Placement() : above.frame)(node.frame)(localFrameOf(node, corner));
    if (!(length(node.frame.origin) + length(node.frame.xAxis) + length(node.frame.yAxis) < 1e9)) {
        throw InputError("", "its position or scale is past the limit of 1,000,000,000");
    }
    node.tint = above.tint * tintOfGodot(node["modulate"]);
    node.z = node["z_index"].number() + (node["z_as_relative"].flag(true) ? above.z : 0);
    node.visible = above.visible && node["visible"].flag(true);
}

void GodotTree::readLayers(std::size_t index) {
    GodotNode& node = nodes_[index];
    if (!node.collides) {
        return;
    }
    if (node.type == "TileMapLayer") {
        node.layers.push_back({.name = node.name,
                               .cells = cellsOfLayer(node["tile_map_data"]),
                               .enabled = node["enabled"].flag(true),
                               .collides = node["collision_enabled"].flag(true)});
        cells_ += node.layers.back().cells.size();
    }
    constexpr int mostOldLayers = 256;
    for (int layer = 0; node.type == "TileMap" && layer < mostOldLayers && cells_ <= 2 * limits::levelItems;
         ++layer) {
        const std::string key = "layer_" + std::to_string(layer) + "/";
        if (const GodotValue data = node[key + "tile_data"]) {
            const std::string name = node[key + "name"].text();
            node.layers.push_back({.name = name.empty() ? node.name : name,
                                   .cells = cellsOfOldLayer(data),
                                   .tint = tintOfGodot(node[key + "modulate"]),
                                   .z = node[key + "z_index"].number(),
                                   .enabled = node[key + "enabled"].flag(true)});
            cells_ += node.layers.back().cells.size();
        }
    }
    if (cells_ > 2 * limits::levelItems) {
        throw InputError("", "the tiles are past the limit of 2,000,000");
    }
    std::erase_if(node.layers, [](const GodotLayer& layer) { return layer.cells.empty(); });
    for (GodotLayer& layer : node.layers) {
        const GodotSection* resource =
            atPlace("its tile set", [&] { return project_->resource(node["tile_set"]); });
        if (resource == nullptr) {
            throw InputError("", "it has tiles but no tile set");
        }
        layer.tileSet = &tileSets_.try_emplace(resource, *project_, *resource).first->second;
    }
}

void GodotTree::placeSceneTiles(std::size_t index) {
    for (const GodotLayer& layer : nodes_[index].layers) {
        for (const GodotCell& cell : layer.cells) {
            if (const GodotValue scene = layer.tileSet->tileOf(cell).scene; scene && layer.enabled) {
                const std::size_t child = addChild(index, "");
                instantiate(scene, child, 1);
                nodes_[child].name = nodes_[child].scene;
                nodes_[child].frame = Placement{layer.tileSet->centreOf(cell)}(turnOfFlips(cell.flips));
            }
        }
    }
}

} // namespace chaselab::internal
