#include "import/art/image_file.h"
#include "import/level/readers.h"
#include "io/files.h"
#include "text/encoding.h"
#include "text/words.h"

#include <algorithm>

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
    return notALevel;
}

/// Tiled also writes maps as code, for a game to load.
void refuseTiledExport(std::string_view text) {
    const std::string_view top = text.substr(0, 2000);
    const auto mentions = [top](std::string_view part) { return top.find(part) != std::string_view::npos; };
    const char* language = mentions("return {") && mentions("tilewidth") ? "Lua"
                           : mentions("onTileMapLoaded")                 ? "JavaScript"
                                                                         : nullptr;
    if (language != nullptr && !top.starts_with('<') && !top.starts_with('{')) {
        throw InputError("", std::string("this is Tiled's ") + language +
                                 " export; open the .tmx or .tmj map that it was made from");
    }
}

/// A list of lists of whole numbers, as code holds a map.
bool isArrayOfRows(std::string_view text) {
    return text.starts_with('[') &&
           text.find_first_not_of("[]0123456789-,; \t\r\n") == std::string_view::npos;
}

/// Without its brackets, and with one row to a line. A row that had a line to itself keeps that line.
std::string rowsOfArray(std::string_view text) {
    std::string rows;
    bool closed = false;
    for (const char letter : text) {
        if (letter == '[' && closed) {
            rows += '\n';
        }
        closed = letter == ']' || (closed && letter != '[' && letter != '\n');
        if (!closed && letter != '[') {
            rows += letter;
        }
    }
    return rows;
}

std::unique_ptr<LevelFile> readTextLevel(std::string text, const std::filesystem::path& path) {
    const std::string_view content = trimmed(text);
    if (content.empty()) {
        throw InputError("", "the file is empty");
    }
    if (isGodotText(content)) {
        return readGodot(std::move(text), path);
    }
    if (isArrayOfRows(content)) {
        return readTextGrid(rowsOfArray(text), path);
    }
    refuseTiledExport(content);
    if (std::string_view("<{[/").find(content.front()) == std::string_view::npos) {
        return hasMovingAiHeader(text) ? readMovingAi(text, path) : readTextGrid(text, path);
    }
    const LevelNode root = LevelNode::parse(text);
    if (isTiledMap(root)) {
        return readTiled(root, path);
    }
    if (isLdtkFile(root)) {
        return readLdtk(root, path);
    }
    throw InputError("", whyNotALevel(root));
}

} // namespace

std::unique_ptr<LevelFile> openLevel(const std::filesystem::path& path) {
    return parseLevel(readFileBytes(path), path);
}

std::unique_ptr<LevelFile> parseLevel(std::string bytes, const std::filesystem::path& path) {
    return atPlace(path.string(), [&] {
        if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) {
            throw InputError("", "this is a binary Godot resource; save the scene as a .tscn");
        }
        return isImageFile(bytes) ? readPictureGrid(bytes, path)
                                  : readTextLevel(decodeText(std::move(bytes)), path);
    });
}

bool isLevelFile(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    for (const std::string_view known :
         {".tmx", ".tmj", ".ldtk", ".ldtkl", ".map", ".tscn", ".scn", ".lua", ".png", ".jpg", ".jpeg"}) {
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
        if (hasMovingAiHeader(text) || isArrayOfRows(trimmed(text))) {
            return true;
        }
        if (extension == ".csv" || extension == ".tsv" || extension == ".txt") {
            return looksLikeGrid(text);
        }
        const LevelNode root = LevelNode::parse(text);
        return isTiledMap(root) || isLdtkFile(root);
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace chaselab::internal
