#include "scenario/level_json.h"

#include "scenario/scenario_json.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

void requireLevelKeys(const Json& object, const std::vector<std::string>& keys) {
    if (!object.is_object()) {
        throw InputError("", std::string("must be an object, not ") + object.type_name());
    }
    for (const auto& item : object.items()) {
        if (std::ranges::count(keys, item.key()) == 0) {
            throw InputError("", unknownName("key", item.key(), keys));
        }
    }
}

const Json* levelMember(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

/// Leaves `value` as it is if the key is absent.
template <class Value>
void readLevelValue(const Json& object, const char* key, Value& value) {
    if (const Json* member = levelMember(object, key)) {
        ParamValue read = atPlace(key, [member] { return paramValueFromJson(*member); });
        if (!std::holds_alternative<Value>(read)) {
            throw InputError(key, std::is_same_v<Value, Point>    ? "must be two numbers: [x, y]"
                                  : std::is_same_v<Value, double> ? "must be a number"
                                  : std::is_same_v<Value, bool>   ? "must be true or false"
                                                                  : "must be text");
        }
        value = std::get<Value>(std::move(read));
    }
}

Marker markerFromJson(const Json& object) {
    requireLevelKeys(object, {"name", "position", "kind"});
    Marker marker;
    readLevelValue(object, "name", marker.name);
    readLevelValue(object, "position", marker.position);
    marker.kind = marker.name;
    readLevelValue(object, "kind", marker.kind);
    return marker;
}

Art artFromJson(const Json& object) {
    requireLevelKeys(object, {"position", "size", "brightness", "image"});
    Art art;
    std::string image;
    readLevelValue(object, "position", art.position);
    readLevelValue(object, "size", art.size);
    readLevelValue(object, "brightness", art.brightness);
    readLevelValue(object, "image", image);
    art.image = std::make_shared<const std::string>(std::move(image));
    return art;
}

std::filesystem::path folderOfScenario(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file, ignored), ignored).parent_path();
}

} // namespace

Level levelFromJson(const Json& object) {
    return atPlace("level", [&] {
        requireLevelKeys(object, {"file", "name", "walls", "origin", "takes_art", "markers", "art"});
        Level level;
        readLevelValue(object, "file", level.file);
        readLevelValue(object, "name", level.name);
        readLevelValue(object, "walls", level.walls);
        readLevelValue(object, "origin", level.origin);
        readLevelValue(object, "takes_art", level.takesArt);
        if (const Json* markers = levelMember(object, "markers")) {
            if (!markers->is_array()) {
                throw InputError("markers", "must be a list");
            }
            for (const Json& marker : *markers) {
                level.markers.push_back(atPlace("markers." + std::to_string(level.markers.size()),
                                                [&] { return markerFromJson(marker); }));
            }
        }
        if (const Json* art = levelMember(object, "art")) {
            level.art = atPlace("art", [art] { return artFromJson(*art); });
        }
        return level;
    });
}

JsonOut levelToJson(const Level& level) {
    JsonOut object = JsonOut::object({{"file", level.file},
                                      {"name", level.name},
                                      {"walls", level.walls},
                                      {"origin", level.origin},
                                      {"takes_art", level.takesArt}});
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

std::string levelPathForFile(const std::string& level, const std::filesystem::path& scenarioFile) {
    return level.empty() ? level
                         : std::filesystem::path(level)
                               .lexically_proximate(folderOfScenario(scenarioFile))
                               .generic_string();
}

std::string levelPathFromFile(const std::string& level, const std::filesystem::path& scenarioFile) {
    return level.empty() ? level : (folderOfScenario(scenarioFile) / level).lexically_normal().string();
}

} // namespace chaselab::internal
