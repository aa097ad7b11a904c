#include "io/level/level_file.h"

#include "io/files.h"
#include "io/level/readers.h"
#include "io/level/tiled_map.h"
#include "text/words.h"

#include <algorithm>
#include <map>

namespace chaselab::internal {
namespace {

bool isTiledMap(const LevelNode& root) {
    return root.isXml() ? root.tag() == "map"
                        : root.text("type") == "map" || root.has("layers") || root.has("orientation");
}

bool isLdtkFile(const LevelNode& root) {
    return !root.isXml() && (root.has("levels") || root.has("worlds") || root.has("layerInstances"));
}

std::string whyNotALevel(const LevelNode& root) {
    const std::string kind = root.isXml() ? std::string(root.tag()) : root.text("type");
    if (kind == "tileset" || kind == "template" || kind == "world") {
        return "this is a Tiled " + kind + ", not a map; open a map that goes with it";
    }
    if (root.has("groups") || root.has("target") || root.has("world")) {
        return "this is a scenario, not a level";
    }
    return "this is not a Tiled map, an LDtk project or a Moving AI map";
}

/// JSON with its long lists of whole numbers emptied. Lines keep their numbers.
std::string withoutLongLists(std::string_view json) {
    constexpr std::ptrdiff_t longList = 4096;
    std::string rest;
    for (auto at = json.begin(); at != json.end();) {
        rest += *at;
        if (*at++ != '[') {
            continue;
        }
        const auto end = std::find_if(at, json.end(), [](char letter) {
            return (letter < '0' || letter > '9') && letter != ',' &&
                   static_cast<unsigned char>(letter) > ' ';
        });
        if (end - at > longList && end != json.end() && *end == ']') {
            rest.append(std::count(at, end, '\n'), '\n');
            at = end;
        }
    }
    return rest;
}

/// Millions of tiles take seconds to parse as JSON, and the map's size may come after them.
void refuseLargeJsonMapEarly(std::string_view text) {
    constexpr std::size_t largeFile = std::size_t{1} << 20U;
    if (text.size() < largeFile || !trimmed(text).starts_with('{')) {
        return;
    }
    const std::string outline = withoutLongLists(text);
    if (outline.size() < text.size() / 2) {
        if (const LevelNode root = LevelNode::parse(outline); isTiledMap(root)) {
            readTiledHeader(root);
        }
    }
}

} // namespace

LevelFile::LevelFile(std::filesystem::path path) : path_(std::move(path)), levels_{path_.stem().string()} {}

std::vector<WallSource> LevelFile::sources(std::size_t level) const {
    std::vector<WallSource> found = atPlace(path_.string(), [&] { return listSources(level); });
    std::map<std::string, int> uses;
    for (WallSource& source : found) {
        const std::string plain = source.name;
        for (int& count = uses[plain]; count++ > 0;) {
            source.name = plain + "#" + std::to_string(count);
            if (uses.emplace(source.name, 1).second) {
                break;
            }
        }
    }
    return found;
}

LevelWalls LevelFile::walls(std::size_t level, const WallSource& source) const {
    return atPlace(path_.string(), [&] { return buildWalls(level, source); });
}

std::unique_ptr<LevelFile> openLevel(const std::filesystem::path& path) {
    return parseLevel(readTextFile(path), path);
}

std::unique_ptr<LevelFile> parseLevel(std::string_view text, const std::filesystem::path& path) {
    return atPlace(path.string(), [&] {
        if (trimmed(text).empty()) {
            throw InputError("", "the file is empty");
        }
        if (std::string_view("<{[/").find(trimmed(text).front()) == std::string_view::npos) {
            return readMovingAi(text, path);
        }
        refuseLargeJsonMapEarly(text);
        const LevelNode root = LevelNode::parse(text);
        if (isTiledMap(root)) {
            return readTiled(root, path);
        }
        if (isLdtkFile(root)) {
            return readLdtk(root, path);
        }
        throw InputError("", whyNotALevel(root));
    });
}

bool isLevelFile(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    for (const std::string_view known : {".tmx", ".tmj", ".ldtk", ".ldtkl", ".map"}) {
        if (extension == known) {
            return true;
        }
    }
    std::error_code ignored;
    if (extension == ".chase" || !std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    try {
        const std::string text = readTextFile(path);
        if (lowerCase(trimmed(text).substr(0, 5)) == "type ") {
            return true;
        }
        const LevelNode root = LevelNode::parse(withoutLongLists(text));
        return isTiledMap(root) || isLdtkFile(root);
    } catch (const InputError&) {
        return false;
    }
}

} // namespace chaselab::internal
