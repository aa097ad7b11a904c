#include "import/level/level_guess.h"

#include "import/level/wall_names.h"
#include "text/numbers.h"
#include "text/words.h"
#include "world/open_area.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Whether the level itself says that it collides. A layer named "Walls" may be only their picture.
bool isSureSource(const WallSource& source) {
    using enum WallSource::Kind;
    return (source.kind != TileLayer && source.kind != ObjectLayer && source.kind != LayerGroup) ||
           namesCollision(source.name);
}

LevelWalls wallsOfOneSource(const LevelFile& file, std::size_t level, WallSource source) {
    source.role = source.values.empty() ? roleNamed("wall") : source.role;
    return file.walls(level, {&source, 1});
}

struct WallAreas {
    double all = 0;   ///< In the level's own square pixels.
    double fresh = 0; ///< Where none of the others has anything.
};

WallAreas areasOfWalls(const LevelWalls& walls, std::span<const LevelWalls> others) {
    WallAreas areas;
    const double side = walls.grid.cell() / walls.scale;
    for (int row = 0; row < walls.grid.height(); ++row) {
        for (int column = 0; column < walls.grid.width(); ++column) {
            if (walls.grid.isWall(column, row)) {
                const auto isBare = [place = walls.centreInLevel(column, row)](const LevelWalls& other) {
                    return other.cellAt(place) == WallGrid::floorCell;
                };
                areas.all += side * side;
                areas.fresh += std::ranges::all_of(others, isBare) ? side * side : 0;
            }
        }
    }
    return areas;
}

double shareOfWallsInRows(const WallGrid& grid, int first, int rows) {
    const std::span<const std::uint8_t> cells =
        grid.cells().subspan(first * grid.width(), rows * grid.width());
    return static_cast<double>(std::ranges::count(cells, WallGrid::wallCell)) /
           static_cast<double>(cells.size());
}

} // namespace

std::vector<std::size_t> guessWallSources(const LevelFile& file, std::size_t level,
                                          std::span<const WallSource> sources,
                                          std::vector<std::string>& notes) {
    std::vector<std::size_t> likely;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        if (sources[index].likelihood > 0) {
            likely.push_back(index);
        }
    }
    const auto likelihoodOf = [sources](std::size_t index) { return sources[index].likelihood; };
    std::ranges::stable_sort(likely, std::greater(), likelihoodOf);
    if (likely.empty() || likelihoodOf(likely[0]) <= lastResort) {
        likely.resize(
            !likely.empty() && std::ranges::count(likely, likelihoodOf(likely[0]), likelihoodOf) == 1 ? 1
                                                                                                      : 0);
    }
    std::erase_if(likely, [&, best = likely.empty() ? 0 : likely[0]](std::size_t index) {
        // An IntGrid with no telling name may still stop bodies, so it is weighed, and named if it is left
        // out.
        return index != best && likelihoodOf(index) <= lastResort &&
               (sources[index].kind != WallSource::Kind::IntGrid || !sources[index].hasWalls());
    });
    if (likely.size() <= 1) {
        return likely;
    }
    const std::vector<std::size_t> byLikelihood = likely;
    std::stable_partition(likely.begin(), likely.end(), [&](std::size_t index) {
        return isSureSource(sources[index]) && likelihoodOf(index) > lastResort;
    });

    // Whoever draws a hidden layer of tiles or shapes for collision alone wants no other.
    const bool isMadeForIt = sources[likely[0]].isHidden && namesCollision(sources[likely[0]].name);
    constexpr std::size_t mostWeighed = 24; // Each takes a grid of its own.
    std::set<std::size_t> taken;
    std::vector<LevelWalls> grids;
    std::vector<std::string> left;
    double area = 0;
    for (std::size_t place = 0; place < likely.size(); ++place) {
        const WallSource& source = sources[likely[place]];
        const bool isSure = isSureSource(source) && source.likelihood > lastResort;
        const bool isEqual = source.likelihood == likelihoodOf(likely[0]);
        if (place >= mostWeighed) {
            if (isSure || isEqual) {
                taken.insert(likely[place]);
            } else {
                left.push_back(inQuotes(source.name));
            }
            continue;
        }
        try {
            LevelWalls walls = wallsOfOneSource(file, level, source);
            const WallAreas areas = areasOfWalls(walls, grids);
            // A picture of walls counts where the rest neither accounts for it nor dwarfs it.
            const bool standsAlone =
                (wallLikelihood(source.name) == wallLikelihood("walls") || namesPlatforms(source.name)) &&
                2 * areas.fresh > areas.all && 4 * areas.all >= area;
            if (grids.empty() || (areas.fresh > 0 && (isSure || isEqual || standsAlone) &&
                                  (!isMadeForIt || source.isHidden || isEqual))) {
                taken.insert(likely[place]);
                grids.push_back(std::move(walls));
                area += areas.fresh;
            } else if (areas.fresh > 0) {
                left.push_back(inQuotes(source.name));
            }
        } catch (const InputError& error) {
            if (likely[place] == byLikelihood.front()) {
                throw;
            }
            notes.push_back(inQuotes(source.name) + " is left out: " + printable(error.what()) + ".");
        }
    }
    if (!left.empty()) {
        notes.push_back(
            "These may be walls too, but are left out, since the level marks its walls otherwise: " +
            joined(left, ", ") + ".");
    }
    likely = byLikelihood;
    std::erase_if(likely, [&taken](std::size_t index) { return !taken.contains(index); });
    return likely;
}

std::vector<std::string> doubtsAboutGuess(const WallSource& source, const WallGrid& grid) {
    constexpr double nearlyAll = 0.85;
    std::vector<std::string> doubts;
    if (!source.doubt.empty()) {
        doubts.push_back(source.doubt);
    }
    const double share = shareOfWallsInRows(grid, 0, grid.height());
    if (share >= nearlyAll && source.kind != WallSource::Kind::Cells) {
        doubts.push_back("This guess makes " + formatRounded(100 * share, 0) +
                         "% of the level wall, so it may be the floor.");
    }
    return doubts;
}

WallGrid findVoids(const LevelFile& file, std::size_t level, std::span<const WallSource> sources,
                   const LevelWalls& walls) {
    const auto found = std::ranges::find(sources, WallSource::Kind::Void, &WallSource::kind);
    if (found == sources.end()) {
        return {};
    }
    WallSource source = *found;
    source.role = {{.name = "void"}}; // Ground that stops nobody needs no finer cells than tiles.
    const LevelWalls bare = file.walls(level, {&source, 1});
    WallGrid voids(walls.grid.width(), walls.grid.height(), walls.grid.cell());
    std::size_t open = 0;
    std::size_t floored = 0;
    for (int row = 0; row < voids.height(); ++row) {
        for (int column = 0; column < voids.width(); ++column) {
            const bool isWall = walls.grid.isWall(column, row);
            const bool isVoid =
                isWall || bare.cellAt(walls.centreInLevel(column, row)) != WallGrid::floorCell;
            voids.setWall(column, row, isVoid);
            open += isWall ? 0 : 1;
            floored += isVoid ? 0 : 1;
        }
    }
    // Scattered flowers are no floor.
    return 10 * floored >= open && 3 * OpenArea(voids, 0).size() >= floored && floored > 0 ? voids
                                                                                           : WallGrid();
}

std::string whySideView(const LevelFile& file, std::span<const WallSource> sources, const LevelWalls& walls) {
    const WallGrid& grid = walls.grid;
    const double cellsInTile = walls.tile * walls.tile / (grid.cell() * grid.cell());
    for (const auto& entry : walls.terrain) {
        const auto cells =
            static_cast<double>(std::ranges::count(grid.cells(), static_cast<std::uint8_t>(entry.first)));
        if (entry.second.oneWay ||
            (entry.second.climb && cells >= 3 * cellsInTile)) { // One tile is a way out.
            return entry.second.oneWay ? "it has one-way platforms" : "it has ladders";
        }
    }
    if (file.hasGravity()) {
        return "the game has jumps or gravity";
    }
    if (std::ranges::any_of(sources, [](const WallSource& source) {
            return namesPlatforms(source.name) && source.items > 0;
        })) {
        return "it has a layer of platforms";
    }
    const int band = grid.height() / 4;
    const bool hasSky =
        grid.height() * grid.cell() >= 8 * walls.tile && band > 0 && shareOfWallsInRows(grid, 0, 1) < 0.2 &&
        shareOfWallsInRows(grid, grid.height() - 1, 1) > 0.6 &&
        shareOfWallsInRows(grid, grid.height() - band, band) > 3 * shareOfWallsInRows(grid, 0, band);
    return hasSky ? "it has ground below and sky above" : "";
}

} // namespace chaselab::internal
