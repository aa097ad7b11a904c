#include "import/level/level_file.h"

#include "import/art/art_painter.h"
#include "io/path_text.h"
#include "params/limits.h"
#include "scenario/level_limits.h"
#include "text/encoding.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <map>

namespace chaselab::internal {
namespace {

/// One that a scenario accepts, with room for a number after it.
std::string routeName(const std::string& written) {
    std::string name = printable(trimmed(decodeText(written)));
    std::size_t end = std::min(name.size(), limits::nameBytes - 20);
    while ((static_cast<unsigned char>(name[end]) & 0xC0U) == 0x80U && end > 0) {
        --end;
    }
    name.resize(end);
    return trimmed(name).empty() ? "route" : name;
}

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

std::set<int> wallValuesOf(const WallSource& source) {
    std::set<int> numbers;
    for (const WallValue& value : source.values) {
        if (value.wall) {
            numbers.insert(value.value);
        }
    }
    return numbers;
}

WallSource tileSource(std::vector<WallValue> tiles) {
    WallSource source{.kind = WallSource::Kind::Tiles, .name = "tile"};
    if (tiles.size() <= mostTileKinds) {
        source.values = std::move(tiles);
    }
    for (const WallValue& tile : source.values) {
        source.items += tile.cells;
    }
    return source;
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

LevelWalls LevelFile::walls(std::size_t level, const WallSource& source) const {
    return atPlace(utf8Of(path_), [&] { return buildWalls(level, source); });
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
        route.name = routeName(route.name);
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
