// Any bytes give either an InputError, or walls that make a valid scenario with the target on the floor.
// The contents tell the format, so this reaches the Tiled, LDtk and Moving AI readers. What follows
// "@@@" becomes the file "linked", which the level can name as a tileset, a template or a level.
#include "import/level/level_choice.h"
#include "import/level/level_scenario.h"
#include "text/encoding.h"

#include <chaselab/error.h>

#include <algorithm>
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

void checkWalls(const LevelWalls& walls) {
    const WallGrid& grid = walls.grid;
    require(!grid.empty());
    if (grid.cells().size() > 20'000) { // Only slower.
        return;
    }
    const Scenario scenario = levelScenario(walls, "fuzz");
    validate(scenario);
    const Point target = scenario.target.position;
    require(
        !grid.isWall(static_cast<int>(target.x / grid.cell()), static_cast<int>(target.y / grid.cell())) ||
        std::ranges::count(grid.cells(), 0) == 0);
}

void fuzzLevel(const std::string& bytes) {
    static const FuzzFolder folder;
    const std::filesystem::path path = folder.path / "level";
    const std::size_t cut = std::min(bytes.find("@@@\n"), bytes.size());
    std::ofstream(folder.path / "linked", std::ios::binary) << bytes.substr(std::min(cut + 4, bytes.size()));
    std::vector<LevelWalls> built;
    try {
        const std::unique_ptr<LevelFile> file = parseLevel(decodeText(bytes.substr(0, cut)), path);
        const std::size_t level = bytes.size() % file->levels().size();
        const std::vector<WallSource> sources = file->sources(level);
        require(!sources.empty());
        built.push_back(file->walls(level, sources[bytes.size() % sources.size()]));
        built.push_back(file->walls(level, sources[guessWallSource(sources).value_or(0)]));
    } catch (const InputError& error) {
        require(std::string_view(error.what()).starts_with(path.string()));
    }
    std::ranges::for_each(built, checkWalls);
}

} // namespace
} // namespace chaselab::internal::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chaselab::internal::test::fuzzLevel({data, data + size});
    return 0;
}
