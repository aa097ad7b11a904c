#include "scenario/level_json.h"

#include "scenario/file_section.h"
#include "text/encoding.h"

#include <algorithm>
#include <charconv>

namespace chaselab::internal {
namespace {

/// Leaves `value` as it is if the key is absent.
template <class Value>
void readLevelValue(FileSection& section, const std::string& key, Value& value) {
    if (const Json* member = section.find(key)) {
        ParamValue read = atPlace(section.placeOf(key), [member] { return paramValueFromJson(*member); });
        if (!std::holds_alternative<Value>(read)) {
            throw InputError(section.placeOf(key), std::is_same_v<Value, Point>
                                                       ? "must be two numbers: [x, y]"
                                                   : std::is_same_v<Value, double> ? "must be a number"
                                                   : std::is_same_v<Value, bool>   ? "must be true or false"
                                                                                   : "must be text");
        }
        value = std::get<Value>(std::move(read));
    }
}

std::string sourceFromJson(const Json& value, const std::string& place) {
    if (!value.is_string()) {
        throw InputError(place, "must be text");
    }
    return value.get<std::string>();
}

Marker markerFromJson(const Json& object, std::size_t index) {
    FileSection section(object, "level.markers." + std::to_string(index) + ".");
    Marker marker;
    readLevelValue(section, "name", marker.name);
    readLevelValue(section, "position", marker.position);
    marker.kind = marker.name;
    readLevelValue(section, "kind", marker.kind);
    section.refuseUnknownKeys();
    return marker;
}

Art artFromJson(const Json& object) {
    FileSection section(object, "level.art.");
    Art art;
    std::string image;
    readLevelValue(section, "position", art.position);
    readLevelValue(section, "size", art.size);
    readLevelValue(section, "brightness", art.brightness);
    readLevelValue(section, "image", image);
    section.refuseUnknownKeys();
    art.image = std::make_shared<const std::string>(std::move(image));
    return art;
}

/// The cells go row by row, as runs such as "#41 .38 # .": a symbol, and a count if that is more than 1.
WallGrid importedFromJson(const Json& object) {
    FileSection section(object, "level.imported.");
    Point size;
    double cell = WallGrid().cell();
    std::string runs;
    readLevelValue(section, "size", size);
    readLevelValue(section, "cell", cell);
    readLevelValue(section, "runs", runs);
    section.refuseUnknownKeys();
    const auto cells = [](double side) { return static_cast<std::int64_t>(std::clamp(side, 0.0, 1e9)); };
    WallGrid grid = atPlace("level.imported", [&] { return WallGrid(cells(size.x), cells(size.y), cell); });
    const auto refuse = [&] {
        throw InputError(section.placeOf("runs"), "must be runs such as \"#41 .38\" that fill its size");
    };
    int filled = 0;
    for (std::string_view rest = runs; !rest.empty();) {
        const std::string_view run = rest.substr(0, rest.find(' ', 1));
        rest.remove_prefix(std::min(run.size() + 1, rest.size()));
        int count = run.size() == 1 ? 1 : 0;
        const char* end = run.data() + run.size();
        if (std::from_chars(run.data() + 1, end, count).ptr != end || count < 1 ||
            count > std::ssize(grid.cells()) - filled || run[0] <= ' ' || run[0] > '~') {
            refuse();
        }
        const std::uint8_t kind = run[0] == '.'   ? WallGrid::floorCell
                                  : run[0] == '#' ? WallGrid::wallCell
                                                  : run[0];
        for (; count > 0; --count, ++filled) {
            grid.setKind(filled % grid.width(), filled / grid.width(), kind);
        }
    }
    if (filled != std::ssize(grid.cells())) {
        refuse();
    }
    return grid;
}

JsonOut importedToJson(const WallGrid& grid) {
    std::string runs;
    const std::span<const std::uint8_t> cells = grid.cells();
    for (auto first = cells.begin(); first != cells.end();) {
        const std::uint8_t kind = *first;
        const auto end = std::find_if(first, cells.end(), [kind](std::uint8_t each) { return each != kind; });
        runs += runs.empty() ? "" : " ";
        runs += kind == WallGrid::floorCell  ? '.'
                : kind == WallGrid::wallCell ? '#'
                                             : static_cast<char>(kind);
        runs += end - first > 1 ? std::to_string(end - first) : "";
        first = end;
    }
    return JsonOut::object(
        {{"size", JsonOut::list({grid.width(), grid.height()})}, {"cell", grid.cell()}, {"runs", runs}});
}

} // namespace

Level levelFromJson(const Json& object) {
    FileSection section(object, "level.");
    Level level;
    readLevelValue(section, "file", level.file);
    readLevelValue(section, "name", level.name);
    readLevelValue(section, "walls", level.walls);
    if (const Json* sources = section.findList("more_walls")) {
        for (const Json& source : *sources) {
            level.moreWalls.push_back(
                sourceFromJson(source, "level.more_walls." + std::to_string(level.moreWalls.size())));
        }
    }
    if (const Json* kinds = section.find("kinds")) {
        if (!kinds->is_object()) {
            throw InputError("level.kinds", "must be an object that gives a kind for each source");
        }
        for (const auto& entry : kinds->items()) {
            level.kinds[entry.key()] = sourceFromJson(entry.value(), "level.kinds." + entry.key());
        }
    }
    readLevelValue(section, "origin", level.origin);
    readLevelValue(section, "rule_origin", level.ruleOrigin);
    readLevelValue(section, "takes_art", level.takesArt);
    if (const Json* markers = section.findList("markers")) {
        for (const Json& marker : *markers) {
            level.markers.push_back(markerFromJson(marker, level.markers.size()));
        }
    }
    if (const Json* imported = section.find("imported")) {
        level.imported = importedFromJson(*imported);
    }
    if (const Json* art = section.find("art")) {
        level.art = artFromJson(*art);
    }
    section.refuseUnknownKeys();
    return level;
}

JsonOut levelToJson(const Level& level) {
    JsonOut object = JsonOut::object({{"file", level.file},
                                      {"name", level.name},
                                      {"walls", level.walls},
                                      {"origin", level.origin},
                                      {"takes_art", level.takesArt}});
    if (level.ruleOrigin != Point{}) {
        object["rule_origin"] = level.ruleOrigin;
    }
    for (const std::string& source : level.moreWalls) {
        object["more_walls"].append(source);
    }
    for (const auto& [source, kind] : level.kinds) {
        object["kinds"][source] = kind;
    }
    for (const Marker& marker : level.markers) {
        JsonOut item = JsonOut::object({{"name", marker.name}, {"position", marker.position}});
        if (marker.kind != marker.name) {
            item["kind"] = marker.kind;
        }
        object["markers"].append(std::move(item));
    }
    if (!level.imported.empty()) {
        object["imported"] = importedToJson(level.imported);
    }
    if (const Art& art = level.art; art.image) {
        object["art"] = JsonOut::object({{"position", art.position},
                                         {"size", art.size},
                                         {"brightness", art.brightness},
                                         {"image", *art.image}});
    }
    return object;
}

} // namespace chaselab::internal
