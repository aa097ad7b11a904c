#include "import/level/tiled_marks.h"
#include "import/level/tiled_shapes.h"
#include "import/level/wall_names.h"

namespace chaselab::internal {
namespace {

bool isMarkedAsWall(const TiledMap& map, const TiledMarks& marks) {
    for (std::size_t mark = 0; marks.any() && mark < map.marks.size(); ++mark) {
        if (marks[mark] && (mark == tileShapesMark || markLikelihood(map.marks[mark]) > 0)) {
            return true;
        }
    }
    return false;
}

void addTiledMarker(const TiledLayer& layer, const TiledObject& object, Point position, LevelPlaces& places) {
    const std::size_t index = places.markers.size();
    places.addMarker(labelOf(object), position, layer.name);
    if (index < places.markers.size() && !object.className.empty() && !namesActor(object.name)) {
        places.markers[index].kind = object.className;
    }
}

void addTiledShape(const TiledMap& map, const TiledLayer& layer, const TiledObject& object,
                   LevelPlaces& places) {
    using enum TiledObject::Shape;
    const std::string& label = labelOf(object).empty() ? layer.name : labelOf(object);
    const bool isRoute = object.shape == Polyline ||
                         (object.shape == Polygon && (namesRoute(label) || namesRoute(layer.name)));
    const bool isMarker =
        object.isActor || namesActor(layer.name) || (object.tile.gid != 0 && !labelOf(object).empty());
    if ((!isRoute && !isMarker) ||
        (!object.isActor && (wallLikelihood(layer.path) + wallLikelihood(label) > 0 ||
                             isMarkedAsWall(map, layer.marks | object.marks)))) {
        return;
    }
    Outline outline;
    traceObject(object, {layer.offset}, map.fromScreen, outline);
    if (isRoute) {
        places.addRoute({label, outline.points, outline.closed});
    } else if (const LevelBounds bounds = boundsOf(outline); !bounds.empty()) {
        addTiledMarker(layer, object, (bounds.from + bounds.to) / 2, places);
    }
}

void visitTilesOfLayer(const TiledMap& map, const TiledLayer& layer, const ValueVisitor& visit) {
    const Point offset = offsetInWholeTiles(map, layer);
    forEachTileRun(layer, [&](std::uint32_t gid, std::int64_t column, std::int64_t row, std::int64_t length) {
        visit(static_cast<int>(gid & gidNumberBits), {offset + cornerOfCell(map, column, row),
                                                      offset + cornerOfCell(map, column + length, row + 1)});
    });
    Outline outline;
    for (const TiledObject& object : layer.objects) {
        if (object.tile.gid != 0) {
            traceObject(object, {layer.offset}, map.fromScreen, outline);
            visit(static_cast<int>(object.tile.gid & gidNumberBits), boundsOf(outline));
        }
    }
}

} // namespace

LevelPlaces tiledPlaces(const TiledMap& map) {
    LevelPlaces places;
    for (const TiledLayer& layer : map.layers) {
        for (const TiledObject& point : layer.dots) {
            addTiledMarker(layer, point, layer.offset + point.position, places);
        }
        for (const TiledObject& object : layer.objects) {
            addTiledShape(map, layer, object, places);
        }
    }
    return places;
}

void visitTiledTiles(const TiledMap& map, const ValueVisitor& visit) {
    for (const bool visible : {false, true}) {
        for (const TiledLayer& layer : map.layers) {
            if (layer.visible == visible) {
                visitTilesOfLayer(map, layer, visit);
            }
        }
    }
}

} // namespace chaselab::internal
