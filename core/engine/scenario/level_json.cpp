#include "scenario/level_json.h"

#include "scenario/file_section.h"
#include "text/encoding.h"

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
    readLevelValue(section, "takes_art", level.takesArt);
    if (const Json* markers = section.findList("markers")) {
        for (const Json& marker : *markers) {
            level.markers.push_back(markerFromJson(marker, level.markers.size()));
        }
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
    if (const Art& art = level.art; art.image) {
        object["art"] = JsonOut::object({{"position", art.position},
                                         {"size", art.size},
                                         {"brightness", art.brightness},
                                         {"image", *art.image}});
    }
    return object;
}

} // namespace chaselab::internal
