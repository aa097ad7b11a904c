#include "import/godot/godot_bodies.h"

#include "import/godot/godot_scenery.h"
#include "import/level/wall_names.h"
#include "params/limits.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

std::vector<Point> centredRoundedBox(Point size, double radius) {
    std::vector<Point> points = roundedBox(size, {radius, radius});
    std::ranges::transform(points, points.begin(), Placement{-size / 2});
    return points;
}

/// The fallbacks are Godot's defaults, which it does not write. Nothing for a shape that bounds no area.
std::optional<std::vector<Outline>> outlinesOfShape(const GodotSection& shape) {
    const std::string type = typeOfResource(shape);
    const double radius = shape["radius"].number(10);
    std::vector<Outline> outlines;
    if (type == "RectangleShape2D") {
        const Point size = shape["size"].point({20, 20});
        outlines.push_back({cornersOfBox(-size / 2, size)});
    } else if (type == "CircleShape2D" || type == "CapsuleShape2D") {
        const double height = type == "CircleShape2D" ? 0 : shape["height"].number(30);
        outlines.push_back({centredRoundedBox({2 * radius, std::max(height, 2 * radius)}, radius)});
    } else if (type == "ConvexPolygonShape2D") {
        outlines.push_back({shape["points"].points()});
    } else if (type == "SegmentShape2D") {
        outlines.push_back({{shape["a"].point(), shape["b"].point({0, 10})}, false});
    } else if (type == "ConcavePolygonShape2D") {
        const std::vector<Point> ends = shape["segments"].points();
        for (std::size_t at = 1; at < ends.size(); at += 2) {
            outlines.push_back({{ends[at - 1], ends[at]}, false});
        }
    } else {
        return std::nullopt;
    }
    return outlines;
}

std::vector<Outline> outlinesOfNode(const GodotTree& tree, const GodotNode& node,
                                    std::set<std::string>& unknownTypes) {
    if (node.type == "CollisionPolygon2D") {
        Outline outline{node["polygon"].points(), node["build_mode"].number() == 0};
        if (!outline.closed && !outline.points.empty()) { // Only its edges collide.
            const Point first = outline.points.front();
            outline.points.push_back(first);
        }
        return {outline};
    }
    const GodotSection* shape = tree.project().resource(node["shape"]);
    if (shape == nullptr) {
        return {};
    }
    std::optional<std::vector<Outline>> outlines = outlinesOfShape(*shape);
    if (!outlines) {
        unknownTypes.insert(printable(typeOfResource(*shape)));
        return {};
    }
    return std::move(*outlines);
}

/// A door is often an instance or a plain node, with a body of any name in it.
GodotBody namedBody(const GodotTree& tree, std::size_t index) {
    const GodotNode& node = tree.nodes()[index];
    for (const std::size_t at : {index, node.parent}) {
        const GodotNode& owner = tree.nodes()[at];
        std::vector<std::string> names = owner.groups();
        names.insert(names.begin(), {owner.name, owner.scene});
        for (const std::string& name : names) {
            // The root is named for the whole level, and what a door holds beside its body is its trigger.
            const std::string kind = at != 0 ? kindNamed(name) : "";
            if (!kind.empty() && (node.type != "Area2D" || (kind != "door" && kind != "platform"))) {
                return {&node, owner.name, kind};
            }
        }
        if (wallLikelihood(owner.name) > 0 && !namesCollision(owner.name)) {
            break;
        }
    }
    return {&node, node.name};
}

} // namespace

std::vector<GodotBody> findGodotBodies(const GodotTree& tree, std::set<std::string>& notes) {
    const std::vector<GodotActor> actors = findActors(tree);
    std::vector<GodotBody> bodies;
    std::set<std::string> unknownTypes;
    std::size_t points = 0;
    const auto shapesOf = [&](const GodotNode& body, bool disabled) {
        std::vector<GodotShape> shapes;
        for (const std::size_t child : body.children) {
            const GodotNode& node = tree.nodes()[child];
            if ((node.type != "CollisionShape2D" && node.type != "CollisionPolygon2D") ||
                node["disabled"].flag(false) != disabled) {
                continue;
            }
            const bool oneWay = node["one_way_collision"].flag(false);
            const bool isLevel = node.frame.yAxis.y > std::abs(node.frame.yAxis.x);
            if (oneWay && !isLevel) {
                notes.insert("One-way shapes that do not face up are solid.");
            }
            for (Outline& outline : outlinesOfNode(tree, node, unknownTypes)) {
                if ((points += outline.points.size() + 1) > 4 * limits::levelItems) {
                    throw InputError("", "the points of all shapes are past the limit of 4,000,000");
                }
                std::ranges::transform(outline.points, outline.points.begin(), node.frame);
                shapes.push_back(
                    {std::move(outline), bitsOfLayers(body["collision_layer"]), oneWay && isLevel});
            }
        }
        return shapes;
    };
    for (std::size_t index = 0; index < actors.size(); ++index) {
        const GodotNode& node = tree.nodes()[index];
        const bool isArea = node.type == "Area2D";
        if (!node.collides || actors[index] != GodotActor::None ||
            !(isStaticBody(node) || (node.inWorld && (isArea || isMovingBody(node))))) {
            continue;
        }
        atPlace("node " + inQuotes(node.name), [&] {
            GodotBody body = namedBody(tree, index);
            if ((isArea ? body.kind.empty() : bitsOfLayers(node["collision_layer"]) == 0) ||
                (node.isDisabled && node["disable_mode"].number() == 0)) {
                return;
            }
            body.shapes = shapesOf(node, false);
            if (body.shapes.empty() && body.kind == "door") {
                body.shapes = shapesOf(node, true);
                body.isOff = true;
            }
            if (!body.shapes.empty()) {
                bodies.push_back(std::move(body));
                if (node.isLaidOut) {
                    notes.insert(
                        "Bodies in a container lie where they were saved, and the game may move them.");
                }
            }
        });
    }
    if (!unknownTypes.empty()) {
        notes.insert("Shapes of the type " + *unknownTypes.begin() +
                     " are left out. The level's own border is solid.");
    }
    return bodies;
}

} // namespace chaselab::internal
