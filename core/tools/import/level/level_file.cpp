#include "import/level/level_file.h"

#include "import/art/art_painter.h"
#include "import/level/level_ground.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "scenario/level_limits.h"
#include "text/places.h"

#include <algorithm>
#include <map>

namespace chaselab::internal {
namespace {

/// The second "walls" becomes "walls#2".
template <class Named>
void numberRepeatedNames(std::vector<Named>& items, const char* mark) {
    std::map<std::string, int> uses;
    for (Named& item : items) {
        const std::string plain = item.name;
        for (int& count = uses[plain]; count++ > 0;) {
            item.name = plain + mark + std::to_string(count);
            if (uses.emplace(item.name, 1).second) {
                break;
            }
        }
    }
}

} // namespace

std::uint8_t LevelWalls::cellAt(Point inLevel) const {
    const Point place = toWorld(inLevel) / grid.cell();
    return place.x >= 0 && place.y >= 0 && place.x < grid.width() && place.y < grid.height()
               ? grid.kindAt(static_cast<int>(place.x), static_cast<int>(place.y))
               : WallGrid::floorCell;
}

void LevelPlaces::addMarker(const std::string& name, Point position, const std::string& owner) {
    if (markers.size() <= mostMarkers) { // One more shows that there were too many.
        const std::string stem = name.substr(0, name.find_last_not_of("0123456789 _-#") + 1);
        markers.push_back({name.empty() ? owner : name, position, stem.empty() ? owner : stem});
    }
}

void LevelPlaces::addRoute(LevelRoute route) {
    std::vector<Point>& points = route.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 2 && length(points.front() - points.back()) < 0.5) {
        points.pop_back();
        route.loop = true;
    }
    if (points.size() >= 2 && routes.size() <= limits::routes) {
        routes.push_back(std::move(route));
    }
}

LevelFile::LevelFile(std::filesystem::path path) : path_(std::move(path)), levels_{utf8Of(path_.stem())} {}

std::vector<WallSource> LevelFile::sources(std::size_t level) const {
    std::vector<WallSource> found = atPlace(utf8Of(path_), [&] { return listSources(level); });
    numberRepeatedNames(found, "#");
    return found;
}

LevelWalls LevelFile::walls(std::size_t level, std::span<const WallSource> sources) const {
    LevelWalls built = atPlace(utf8Of(path_), [&] { return buildWalls(level, partsOf(sources)); });
    dropUnusedKinds(built);
    return built;
}

std::optional<int> LevelFile::valueAt(std::size_t level, const WallSource& source, Point place) const {
    std::optional<int> topmost;
    if (source.isClickable()) {
        visitValues(level, source, [&](int value, const LevelBounds& box) {
            topmost = box.contains(place) ? value : topmost;
        });
    }
    return topmost;
}

Art LevelFile::swatches(std::size_t level, const WallSource& source) const {
    if (!source.isClickable()) {
        return {};
    }
    try {
        LevelBounds bounds;
        visitValues(level, source, [&bounds](int /*value*/, const LevelBounds& box) { bounds.add(box); });
        ArtPainter painter;
        painter.cover(bounds, {0, 0, 0, 1});
        visitValues(level, source, [&painter](int value, const LevelBounds& box) {
            // Steps that are irrational keep neighbouring numbers far apart in colour.
            const auto share = [value](double step) {
                return 0.2 + 0.45 * std::fmod((value + 1.0) * step, 1);
            };
            painter.fill(box.to - box.from, {box.from}, {share(0.8192), share(0.6710), share(0.5497), 1});
        });
        return painter.finish(true).art;
    } catch (const InputError&) {
        return {};
    }
}

LevelPlaces LevelFile::places(std::size_t level) const {
    LevelPlaces found;
    try {
        found = atPlace("The markers and routes are left out", [&] { return findPlaces(level); });
    } catch (const InputError& error) {
        found.notes.push_back(std::string(error.what()) + ".");
    }
    if (found.markers.size() > mostMarkers) {
        found.markers.resize(mostMarkers);
        found.notes.emplace_back("Markers past the limit of 10,000 are left out.");
    }
    if (std::erase_if(found.routes,
                      [](const LevelRoute& route) { return route.points.size() > limits::routePoints; }) >
            0 ||
        found.routes.size() > limits::routes) {
        found.routes.resize(std::min(found.routes.size(), limits::routes));
        found.notes.emplace_back("Routes past the limits of 1,024, and 10,000 points each, are left out.");
    }
    for (LevelRoute& route : found.routes) {
        route.name = nameForScenario(route.name, "route");
    }
    numberRepeatedNames(found.routes, "-");
    return found;
}

LevelArt LevelFile::art(std::size_t level, bool encoded) const {
    try {
        return atPlace("The art is left out", [&] {
            ArtPainter painter;
            paintArt(level, painter);
            return painter.finish(encoded);
        });
    } catch (const InputError& error) {
        return {.notes = {std::string(error.what()) + "."}};
    }
}

} // namespace chaselab::internal
