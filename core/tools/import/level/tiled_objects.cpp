#include "import/level/linked_file.h"
#include "import/level/tiled_library.h"
#include "import/level/tiled_marks.h"
#include "import/level/wall_names.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

std::vector<Point> readObjectPoints(const LevelNode& object, const char* key) {
    std::vector<Point> points;
    if (!object.isXml()) {
        for (const LevelNode& point : object.list(key)) {
            points.push_back({point.number("x"), point.number("y")});
        }
        return points;
    }
    std::string_view rest = trimmed(object.child(key).longText("points"));
    while (!rest.empty()) {
        if (points.size() == limits::levelItems) {
            throw InputError(key, "the points are past the limit of 1,000,000");
        }
        const std::string_view pair = rest.substr(0, rest.find(' '));
        rest = trimmed(rest.substr(pair.size()));
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = parseNumber(pair.substr(0, comma));
        const std::optional<double> y = parseNumber(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y || std::max(std::abs(*x), std::abs(*y)) > 1e9) {
            throw InputError(key, inQuotes(pair) + " is not a point");
        }
        points.push_back({*x, *y});
    }
    return points;
}

/// A child element in XML; in JSON a key that is not false.
bool objectHasShape(const LevelNode& object, const char* key) {
    return object.child(key) && object.text(key) != "false";
}

} // namespace

/// `object` holds its template's values, which the node overrides.
void TiledLibrary::readObject(const LevelNode& node, const TilesetsByGid* tilesets, TiledObject& object) {
    using enum TiledObject::Shape;
    object.position = {node.number("x"), node.number("y")};
    object.size = {node.number("width", object.size.x), node.number("height", object.size.y)};
    object.rotation = node.number("rotation", object.rotation);
    for (const auto& [key, shape] : {std::pair{"ellipse", Ellipse},
                                     {"capsule", Capsule},
                                     {"polygon", Polygon},
                                     {"polyline", Polyline},
                                     {"point", Dot},
                                     {"text", Text}}) {
        if (objectHasShape(node, key)) {
            object.shape = shape;
            if (shape == Polygon || shape == Polyline) {
                object.points = std::make_shared<std::vector<Point>>(readObjectPoints(node, key));
            }
        }
    }
    if (tilesets != nullptr && node.has("gid")) {
        object.tile = resolveGid(*tilesets, static_cast<std::uint32_t>(node.whole("gid", 0, UINT32_MAX)));
        if (const TiledTile* tile = findTile(object.tile)) {
            object.marks |= tile->marks;
            object.className = classOf(tile->node);
        }
    }
    if (tilesets == nullptr) {
        return;
    }
    readTiledMarks(node, MarkOwner::Object, map_, object.marks);
    object.name = node.has("name") ? node.text("name") : object.name;
    object.className = classOf(node).empty() ? object.className : classOf(node);
    object.visible = node.has("visible") ? isVisible(node) : object.visible;
    object.isActor = (namesActor(object.name) || namesActor(object.className)) &&
                     wallLikelihood(object.name) + wallLikelihood(object.className) == 0;
}

void TiledLibrary::readObjects(const LevelNode& owner, const std::filesystem::path& file,
                               const TilesetsByGid* tilesets, TiledLayer& layer) {
    for (const LevelNode& node : owner.children("object", "objects")) {
        countItem();
        TiledObject object;
        if (node.has("template")) {
            // A tile's shapes never lead on to tilesets, so references cannot go round in a circle.
            const Template& model =
                objectTemplate(linkedPath(file, node.text("template")), tilesets != nullptr);
            if (!model.problem.empty()) {
                layer.problem = model.problem;
                continue;
            }
            object = model.object;
        }
        atPlace("object " + (node.has("id") ? printable(node.text("id")) : inQuotes(node.text("name"))),
                [&] { readObject(node, tilesets, object); });
        const bool isPoint = object.size == Point{} && !object.points && object.tile.gid == 0;
        if (object.shape != TiledObject::Shape::Text) {
            (isPoint || object.shape == TiledObject::Shape::Dot ? layer.dots : layer.objects)
                .push_back(std::move(object));
        }
    }
}

const TiledLibrary::Template& TiledLibrary::objectTemplate(const std::filesystem::path& file,
                                                           bool withTiles) {
    const auto [entry, isNew] = templates_.try_emplace({file, withTiles});
    Template& model = entry->second;
    if (!isNew) {
        return model;
    }
    try {
        const LevelNode root = map_.files.tree(file);
        atPlace(utf8Of(file), [&] {
            const LevelNode object = root.child("object");
            if (!object) {
                throw InputError("", "this is not a template");
            }
            if (object.has("template")) {
                throw InputError("", "a template cannot refer to a template in its turn");
            }
            const TilesetsByGid tilesets = withTiles ? readTilesets(root, file) : TilesetsByGid();
            readObject(object, withTiles ? &tilesets : nullptr, model.object);
        });
    } catch (const InputError& error) {
        model.problem = std::string("template ") + error.what();
        map_.warnings.push_back(model.problem);
    }
    return model;
}

} // namespace chaselab::internal
