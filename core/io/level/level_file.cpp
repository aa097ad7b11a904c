#include "io/level/level_file.h"

#include "io/files.h"
#include "io/level/readers.h"
#include "text/words.h"

#include <map>

namespace chaselab::internal {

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
        return readMovingAi(text, path);
    });
}

bool isLevelFile(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    for (const std::string_view known : {".tmx", ".tmj", ".ldtk", ".ldtkl", ".map"}) {
        if (extension == known) {
            return true;
        }
    }
    return false;
}

} // namespace chaselab::internal
