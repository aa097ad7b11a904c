// Any bytes give either an InputError, or walls that make a valid scenario with the target on the floor.
// The contents tell the format, so this reaches every reader of levels. What follows "@@@" becomes the
// file "linked", which the level can name as a tileset, a template, a scene, an image or a level.
#include "import/level/level_setting.h"

#include <chaselab/error.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

namespace chaselab::internal::test {
namespace {

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

struct FuzzFolder {
    FuzzFolder() {
        std::string name = (std::filesystem::temp_directory_path() / "chaselab-fuzz-XXXXXX").string();
        require(mkdtemp(name.data()) != nullptr);
        path = name;
    }
    ~FuzzFolder() { std::filesystem::remove_all(path); }

    std::filesystem::path path;
};

void checkImport(const ImportedLevel& level) {
    const LevelWalls& walls = level.walls;
    const WallGrid& grid = walls.grid;
    require(!grid.empty());
    if (grid.cells().size() > 20'000) { // Only slower.
        return;
    }
    const Scenario scenario =
        chaseInLevel(level, placesInWorld(level.file->places(level.index), walls),
                     level.file->art(level.index, grid.width() * grid.cell() < 100).art, std::nullopt);
    validate(scenario);
    const Point target = scenario.target.position;
    require(
        !grid.isWall(static_cast<int>(target.x / grid.cell()), static_cast<int>(target.y / grid.cell())) ||
        std::ranges::count(grid.cells(), 0) == 0 || !walls.doors.empty());
}

void fuzzLevel(const std::string& bytes) {
    static const FuzzFolder folder;
    const std::filesystem::path path = folder.path / "level";
    const std::size_t cut = std::min(bytes.find("@@@\n"), bytes.size());
    std::ofstream(folder.path / "linked", std::ios::binary) << bytes.substr(std::min(cut + 4, bytes.size()));
    std::vector<ImportedLevel> built;
    try {
        const std::shared_ptr<const LevelFile> file = parseLevel(bytes.substr(0, cut), path);
        const std::size_t level = bytes.size() % file->levels().size();
        const std::vector<WallSource> sources = file->sources(level);
        require(!sources.empty());
        built.push_back(takeLevel(file, level, {}));
        const char* role = std::array{"wall", "door", "water"}[bytes.size() % 3];
        built.push_back(
            takeLevel(file, level, {.kinds = {{sources[bytes.size() % sources.size()].name, role}}}));
    } catch (const InputError& error) {
        require(std::string_view(error.what()).starts_with(path.string()));
    }
    std::ranges::for_each(built, checkImport);
}

} // namespace
} // namespace chaselab::internal::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chaselab::internal::test::fuzzLevel({data, data + size});
    return 0;
}
