#include "import/level/level_file.h"

#include "import/level/readers.h"
#include "io/files.h"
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
        const LevelNode root = LevelNode::parse(text);
        return isTiledMap(root) || isLdtkFile(root);
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace chaselab::internal
