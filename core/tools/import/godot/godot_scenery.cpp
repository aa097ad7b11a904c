#include "import/godot/godot_scenery.h"

#include "import/level/wall_names.h"
#include "params/limits.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// A Curve2D holds three points for each of its own: the handle in, the handle out, and the place.
std::vector<Point> pointsAlongCurve(const std::vector<Point>& curve) {
    constexpr int stepsPerBend = 8;
    std::vector<Point> points;
    for (std::size_t at = 2; at < curve.size(); at += 3) {
        if (at > 2 && (curve[at - 4] != Point{} || curve[at - 2] != Point{})) {
            const Point from = curve[at - 3];
            const Point to = curve[at];
            for (int step = 1; step < stepsPerBend; ++step) {
                const double t = static_cast<double>(step) / stepsPerBend;
                const double s = 1 - t;
                points.push_back(from * (s * s * s) + (from + curve[at - 4]) * (3 * s * s * t) +
                                 (to + curve[at - 2]) * (3 * s * t * t) + to * (t * t * t));
            }
        }
        points.push_back(curve[at]);
    }
    return points;
}

class GodotArtist {
public:
    GodotArtist(const GodotTree& tree, ArtPainter& painter) : project_(tree.project()), painter_(painter) {}

    void paint(const GodotNode& node, const GodotLayer* layer) {
        const Tint tint = node.tint * tintOfGodot(node["self_modulate"]);
        if (layer != nullptr) {
            paintTiles(node, *layer, tint * layer->tint);
        } else if (node.type == "Sprite2D") {
            paintSprite(node, tint);
        } else {
            painter_.fill({node["offset_right"].number() - node["offset_left"].number(),
                           node["offset_bottom"].number() - node["offset_top"].number()},
                          node.frame, tint * tintOfGodot(node["color"]));
        }
    }

private:
    /// An image file, or an AtlasTexture or CanvasTexture that leads to one.
    ImagePart findTexture(const GodotValue& texture, int depth) {
        const std::optional<std::filesystem::path> path = project_.pathOf(texture);
        if (path && path->extension() != ".tres") {
            const Picture* image = painter_.image(*path);
            return image != nullptr ? wholeImage(*image) : ImagePart();
        }
        const GodotSection* resource = depth < 4 ? project_.resource(texture) : nullptr;
        if (resource == nullptr) {
            return {};
        }
        const GodotSection& section = *resource;
        return partWithin(
            findTexture(section["atlas"] ? section["atlas"] : section["diffuse_texture"], depth + 1),
            section["region"]);
    }

    static ImagePart partWithin(const ImagePart& whole, const GodotValue& region) {
        const std::vector<double> box = region.numbersLike({0, 0, whole.size.x, whole.size.y});
        return {whole.image, whole.corner + Point{box[0], box[1]}, {box[2], box[3]}};
    }

    const ImagePart& textureOf(const GodotValue& texture) {
        const auto [entry, isNew] = textures_.try_emplace(texture.written.data());
        try {
            entry->second = isNew ? findTexture(texture, 0) : entry->second;
        } catch (const InputError& error) {
            painter_.noteMissing(error.what());
        }
        return entry->second;
    }

    void paintTiles(const GodotNode& node, const GodotLayer& layer, const Tint& tint) {
        std::vector<const GodotCell*> cells;
        cells.reserve(layer.cells.size());
        for (const GodotCell& cell : layer.cells) {
            cells.push_back(&cell);
        }
        std::ranges::stable_sort(
            cells, {}, [&layer](const GodotCell* cell) { return layer.tileSet->centreOf(*cell).y; });
        for (const GodotCell* cell : cells) {
            const GodotTile& tile = layer.tileSet->tileOf(*cell);
            const ImagePart& sheet = textureOf(tile.texture);
            const TileFlips flips{tile.flips.x != cell->flips.x, tile.flips.y != cell->flips.y,
                                  tile.flips.diagonal != cell->flips.diagonal};
            const Point size = flips.diagonal ? Point{tile.size.y, tile.size.x} : tile.size;
            painter_.draw(
                {sheet.image, sheet.corner + tile.corner, tile.size},
                node.frame(flippedIntoBox(flips, tile.size,
                                          layer.tileSet->centreOf(*cell) - size / 2 - tile.origin, size)),
                tint * tile.tint);
        }
    }

    void paintSprite(const GodotNode& node, const Tint& tint) {
        ImagePart part = partWithin(textureOf(node["texture"]),
                                    node["region_enabled"].flag(false) ? node["region_rect"] : GodotValue());
        const double columns = std::max(node["hframes"].number(1), 1.0);
        const double frame = node["frame"].number();
        part.size = {part.size.x / columns, part.size.y / std::max(node["vframes"].number(1), 1.0)};
        part.corner = part.corner + Point{std::fmod(frame, columns) * part.size.x,
                                          std::floor(frame / columns) * part.size.y};
        const Point corner = node["offset"].point() - (node["centered"].flag(true) ? part.size / 2 : Point{});
        painter_.draw(part,
                      node.frame(flippedIntoBox({node["flip_h"].flag(false), node["flip_v"].flag(false)},
                                                part.size, corner, part.size)),
                      tint);
    }

    GodotProject& project_;
    ArtPainter& painter_;
    std::map<const char*, ImagePart> textures_; ///< By where the value is written.
};

} // namespace

bool isMovingBody(const GodotNode& node) {
    return node.type == "CharacterBody2D" || node.type == "RigidBody2D";
}

bool isStaticBody(const GodotNode& node) {
    return node.type == "StaticBody2D" || node.type == "AnimatableBody2D";
}

std::vector<GodotActor> findActors(const GodotTree& tree) {
    const std::deque<GodotNode>& nodes = tree.nodes();
    std::vector<bool> isSolid(nodes.size()); // Whether it holds tiles or a body that never moves.
    for (std::size_t index = nodes.size(); index-- > 1;) {
        isSolid[index] =
            isSolid[index] || nodes[index].type == "StaticBody2D" || !nodes[index].layers.empty();
        isSolid[nodes[index].parent] = isSolid[nodes[index].parent] || isSolid[index];
    }
    std::vector<GodotActor> actors{GodotActor::None};
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        const GodotNode& node = nodes[index];
        GodotActor actor = actors[node.parent];
        const bool canBe = isMovingBody(node) || node.type == "Marker2D" ||
                           ((!node.scene.empty() || node.type == "AnimatableBody2D") && !isSolid[index]);
        if (actor == GodotActor::None && canBe) {
            // The root's name is the level's, and says nothing of what stands in it.
            std::vector<std::string> names = node.groups();
            names.insert(names.end(),
                         {node.name, node.scene, node.parent != 0 ? nodes[node.parent].name : ""});
            const auto namesFoe = [&node](const std::string& name) {
                return namesEnemy(name) && (namesActor(name) || node.type == "CharacterBody2D");
            };
            actor = std::ranges::any_of(names, namesFoe)      ? GodotActor::Enemy
                    : std::ranges::any_of(names, namesPlayer) ? GodotActor::Player
                    : std::ranges::any_of(names, namesActor) && node.type != "AnimatableBody2D"
                        ? GodotActor::Other
                        : GodotActor::None;
        }
        actors.push_back(actor);
    }
    return actors;
}

bool standsOnFloors(const GodotTree& tree) {
    PathSet seen;
    return std::ranges::any_of(tree.nodes(), [&](const GodotNode& node) {
        const auto asks = [](std::string_view code) {
            return code.find("is_on_floor") != std::string_view::npos ||
                   code.find("IsOnFloor") != std::string_view::npos;
        };
        try {
            if (node.type != "CharacterBody2D" || !node["script"]) {
                return false;
            }
            const std::optional<std::filesystem::path> path = tree.project().pathOf(node["script"]);
            return path ? seen.insert(*path).second && asks(LinkedFiles().bytes(*path))
                        : asks((*tree.project().resource(node["script"]))["script/source"].written);
        } catch (const InputError&) {
            return false; // The level needs no script.
        }
    });
}

std::vector<Outline> godotNavigation(const GodotTree& tree) {
    std::vector<Outline> polygons;
    std::size_t points = 0;
    for (const GodotNode& node : tree.nodes()) {
        if (node.type != "NavigationRegion2D" || !node.inWorld || !node["enabled"].flag(true)) {
            continue;
        }
        try {
            const GodotSection* mesh = tree.project().resource(node["navigation_polygon"]);
            const std::vector<Point> vertices =
                mesh != nullptr ? (*mesh)["vertices"].points() : std::vector<Point>();
            for (const GodotValue& polygon :
                 mesh != nullptr ? (*mesh)["polygons"].arrays() : std::vector<GodotValue>()) {
                Outline& outline = polygons.emplace_back();
                for (const double corner : polygon.numbers()) {
                    if (corner < 0 || corner >= static_cast<double>(vertices.size()) ||
                        ++points > 4 * limits::levelItems) {
                        polygon.refuse("names a vertex that is not there, or is past the limit of 4,000,000");
                    }
                    outline.points.push_back(node.frame(vertices[static_cast<std::size_t>(corner)]));
                }
            }
        } catch (const InputError&) {
            return {}; // With a part missing they would wall off floor, and the level's physics can do
                       // without.
        }
    }
    return polygons;
}

LevelPlaces godotPlaces(const GodotTree& tree) {
    LevelPlaces places;
    const std::vector<GodotActor> actors = findActors(tree);
    for (std::size_t index = 0; index < tree.nodes().size(); ++index) {
        const GodotNode& node = tree.nodes()[index];
        const GodotNode& parent = tree.nodes()[node.parent];
        if (!node.inWorld) {
            continue;
        }
        if (node.type == "Path2D") {
            if (const GodotSection* curve = tree.project().resource(node["curve"])) {
                std::vector<Point> points = pointsAlongCurve((*curve)["_data"].entry("points").points());
                std::ranges::transform(points, points.begin(), node.frame);
                places.addRoute({node.name, std::move(points)});
            }
        } else if ((actors[index] != GodotActor::None || node.type == "Marker2D") &&
                   actors[node.parent] == GodotActor::None && !isMovingBody(parent)) {
            places.addMarker(node.name, node.frame.origin, parent.name);
            // A Knight in the group "player" is of that kind, and so is a Slime under "Enemies".
            std::string& kind = places.markers.back().kind;
            if (actors[index] == GodotActor::Player && !namesPlayer(kind)) {
                kind = "player";
            } else if (actors[index] == GodotActor::Enemy && !namesEnemy(kind)) {
                kind = "enemy";
            }
        }
    }
    return places;
}

void paintGodotArt(const GodotTree& tree, ArtPainter& painter) {
    struct Item {
        const GodotNode* node = nullptr;
        const GodotLayer* layer = nullptr;
        double z = 0;
    };
    const std::vector<GodotActor> actors = findActors(tree);
    std::vector<Item> items;
    for (std::vector<std::size_t> waiting{0}; !waiting.empty();) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        const GodotNode& node = tree.nodes()[index];
        if (actors[index] != GodotActor::None) {
            continue;
        }
        for (const GodotLayer& layer : node.layers) {
            if (node.inWorld && node.visible && layer.enabled) {
                items.push_back({&node, &layer, node.z + layer.z});
            }
        }
        if (node.inWorld && node.visible && (node.type == "Sprite2D" || node.type == "ColorRect")) {
            items.push_back({&node, nullptr, node.z});
        }
        std::vector<std::size_t> children = node.children;
        if (node["y_sort_enabled"].flag(false)) {
            std::ranges::stable_sort(
                children, {}, [&tree](std::size_t child) { return tree.nodes()[child].frame.origin.y; });
        }
        waiting.insert(waiting.end(), children.rbegin(), children.rend());
    }
    std::ranges::stable_sort(items, {}, &Item::z);
    GodotArtist artist(tree, painter);
    for (const Item& item : items) {
        artist.paint(*item.node, item.layer);
    }
}

} // namespace chaselab::internal
