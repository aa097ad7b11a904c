#include "import/art/image_file.h"
#include "import/level/readers.h"
#include "io/files.h"
#include "io/path_text.h"
#include "text/words.h"

#include <algorithm>
#include <array>

namespace chaselab::internal {
namespace {

/// A file with one of these is taken for a level unread. Some get only a message that says what to open.
constexpr auto ownLevelExtensions = std::to_array<std::string_view>(
    {".tmx", ".tmj", ".ldtk", ".ldtkl", ".map", ".tscn", ".scn", ".lua", ".png", ".jpg", ".jpeg", ".webp"});
/// Scenarios and tracks have these too, so the contents decide.
constexpr auto sharedLevelExtensions =
    std::to_array<std::string_view>({".json", ".xml", ".csv", ".tsv", ".txt"});

bool isTiledMap(const LevelNode& root) {
    return root.isXml() ? root.tag() == "map"
                        : root.text("type") == "map" || root.has("layers") || root.has("orientation");
}

bool isLdtkFile(const LevelNode& root) {
    return !root.isXml() && (root.has("levels") || root.has("worlds") || root.has("layerInstances"));
}

/// A format that is JSON or XML.
struct TreeFormat {
    bool (*recognises)(const LevelNode& root);
    std::unique_ptr<LevelFile> (*read)(const LevelNode& root, const std::filesystem::path& path);
};

const TreeFormat* treeFormatOf(const LevelNode& root) {
    static constexpr auto formats =
        std::to_array<TreeFormat>({{isTiledMap, readTiled}, {isLdtkFile, readLdtk}});
    for (const TreeFormat& format : formats) {
        if (format.recognises(root)) {
            return &format;
        }
    }
    return nullptr;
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
    if (const TreeFormat* format = treeFormatOf(root)) {
        return format->read(root, path);
    }
    throw InputError("", whyNotALevel(root));
}

} // namespace

std::unique_ptr<LevelFile> openLevel(const std::filesystem::path& path) {
    return parseLevel(readFileBytes(path), path);
}

std::unique_ptr<LevelFile> parseLevel(const std::string& bytes, const std::filesystem::path& path) {
    return atPlace(utf8Of(path), [&] {
        if (bytes.starts_with("RSRC") || bytes.starts_with("RSCC")) {
            throw InputError("", "this is a binary Godot resource; save the scene as a .tscn");
        }
        return isImageFile(bytes) ? readPictureGrid(bytes, path) : readTextLevel(decodeText(bytes), path);
    });
}

std::vector<std::string_view> levelExtensions() {
    std::vector<std::string_view> all(ownLevelExtensions.begin(), ownLevelExtensions.end());
    all.insert(all.end(), sharedLevelExtensions.begin(), sharedLevelExtensions.end());
    return all;
}

bool isLevelFile(const std::filesystem::path& path) {
    const std::string extension = lowerCase(utf8Of(path.extension()));
    if (std::ranges::count(ownLevelExtensions, std::string_view(extension)) > 0) {
        return true;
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
        return treeFormatOf(LevelNode::parse(text)) != nullptr;
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace chaselab::internal
