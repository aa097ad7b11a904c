#include "import/godot/godot_bodies.h"

#include "import/godot/godot_scenery.h"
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

std::string nameOfBodies(const GodotNode& body) {
    if (!isMovingBody(body)) {
        return "static-bodies";
    }
    return body.scene.empty()
               ? body.name.substr(0, std::max<std::size_t>(body.name.find_last_not_of("0123456789") + 1, 1))
               : body.scene;
}

} // namespace

std::vector<GodotBodies> findGodotBodies(const GodotTree& tree, std::vector<std::string>& notes) {
    const std::vector<bool> actors = findActors(tree);
    std::map<std::string, GodotBodies> byName;
    std::set<std::size_t> counted;
    std::set<std::string> unknownTypes;
    std::size_t points = 0;
    for (const GodotNode& node : tree.nodes()) {
        const GodotNode& body = tree.nodes()[node.parent];
        const bool isStatic = body.type == "StaticBody2D" || body.type == "AnimatableBody2D";
        if ((node.type != "CollisionShape2D" && node.type != "CollisionPolygon2D") || !node.inWorld ||
            actors[node.parent] || !(isStatic || isMovingBody(body))) {
            continue;
        }
        atPlace("node " + inQuotes(body.name), [&] {
            if (node["disabled"].flag(false) || body["collision_layer"].number(1) == 0) {
                return;
            }
            for (Outline& outline : outlinesOfNode(tree, node, unknownTypes)) {
                if ((points += outline.points.size() + 1) > 4 * limits::levelItems) {
                    throw InputError("", "the points of all shapes are past the limit of 4,000,000");
                }
                std::ranges::transform(outline.points, outline.points.begin(), node.frame);
                const std::string name = nameOfBodies(body);
                GodotBodies& bodies = byName.try_emplace(name, GodotBodies{name, !isStatic}).first->second;
                bodies.count += counted.insert(node.parent).second ? 1 : 0;
                bodies.shapes.push_back(std::move(outline));
            }
        });
    }
    if (!unknownTypes.empty()) {
        notes.push_back("Shapes of the type " + *unknownTypes.begin() +
                        " are left out. The level's own border is solid.");
    }
    std::vector<GodotBodies> all;
    all.reserve(byName.size());
    for (auto& [name, bodies] : byName) {
        all.push_back(std::move(bodies));
    }
    return all;
}

} // namespace chaselab::internal
