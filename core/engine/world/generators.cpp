#include "world/generators.h"

#include "math/random.h"
#include "world/wall_strokes.h"

#include <chaselab/error.h>

#include <algorithm>
#include <array>
#include <tuple>

// Both kinds lie on a lattice of plots, which a random depth-first walk joins into a tree.
namespace chaselab::internal {
namespace {

/// Divides a side of the grid into plots. Each has a wall before it, and the spare cells are shared out.
struct PlotAxis {
    int cells = 0;
    int plots = 0;

    PlotAxis(int side, int plotSize) : cells(side), plots(std::max((side - 1) / (plotSize + 1), 1)) {}
    int first(int plot) const { return plot * (cells - 1) / plots + 1; }
    int last(int plot) const { return first(plot + 1) - 2; }
};

/// Calls `join(a, b)` for neighbouring plots, numbered row by row, until all are connected.
template <class Join>
void joinPlots(int columns, int rows, double loops, Random& random, Join&& join) {
    std::vector<bool> reached(static_cast<std::size_t>(columns) * rows);
    std::vector<int> trail{random.below(columns * rows)};
    reached[trail.back()] = true;
    for (bool fresh = false; !trail.empty();) {
        const int plot = trail.back();
        const int cameFrom = trail.size() > 1 ? trail[trail.size() - 2] : -1;
        std::array<int, 4> unseen{};
        std::array<int, 4> seen{};
        int unseenCount = 0;
        int seenCount = 0;
        for (const auto& [exists, next] : {std::pair{plot % columns > 0, plot - 1},
                                           {plot % columns < columns - 1, plot + 1},
                                           {plot >= columns, plot - columns},
                                           {plot < columns * (rows - 1), plot + columns}}) {
            if (exists && next != cameFrom) {
                (reached[next] ? seen[seenCount++] : unseen[unseenCount++]) = next;
            }
        }
        // A loop is best spent on a dead end.
        if (fresh && seenCount > 0 && random.unit() < loops * (unseenCount == 0 ? 3 : 0.6)) {
            join(plot, seen[random.below(seenCount)]);
        }
        fresh = unseenCount > 0;
        if (fresh) {
            trail.push_back(unseen[random.below(unseenCount)]);
            reached[trail.back()] = true;
            join(plot, trail.back());
        } else {
            trail.pop_back();
        }
    }
}

/// The first and last cell of a room within a plot.
std::pair<int, int> roomSpan(int first, int last, int passage, Random& random) {
    const int room = last - first + 1;
    const int size = std::max(room - random.below(room / 2 + 1), std::min(room, passage + 2));
    const int start = first + random.below(room - size + 1);
    return {start, start + size - 1};
}

} // namespace

WallGrid generateLevel(const LevelRecipe& recipe) {
    WallGrid grid(recipe.width, recipe.height, recipe.cell);
    const int passage = recipe.passage;
    if (passage < 1 || passage > std::min(recipe.width, recipe.height) - 2) {
        throw InputError("", "corridors must be at least one cell wide, and fit between the outer walls");
    }
    fillWallBox(grid, {{0, 0}, {recipe.width - 1, recipe.height - 1}}, WallGrid::wallCell);
    const bool rooms = recipe.kind == LevelRecipe::Kind::Rooms;
    const PlotAxis across(recipe.width, rooms ? 3 * passage + 5 : passage);
    const PlotAxis down(recipe.height, rooms ? 3 * passage + 5 : passage);
    Random random(recipe.seed, RandomStream::Level);

    std::vector<GridBox> hubs; // For each plot, the box that corridors lead from.
    for (int row = 0; row < down.plots; ++row) {
        for (int column = 0; column < across.plots; ++column) {
            GridCell from{across.first(column), down.first(row)};
            GridCell to{across.last(column), down.last(row)};
            if (rooms) {
                std::tie(from.x, to.x) = roomSpan(from.x, to.x, passage, random);
                std::tie(from.y, to.y) = roomSpan(from.y, to.y, passage, random);
            }
            fillWallBox(grid, {from, to}, WallGrid::floorCell);
            if (rooms) {
                from = {(from.x + to.x + 1 - passage) / 2, (from.y + to.y + 1 - passage) / 2};
                to = {from.x + passage - 1, from.y + passage - 1};
            }
            hubs.push_back({from, to});
        }
    }
    joinPlots(across.plots, down.plots, recipe.loops, random, [&](int first, int second) {
        const auto& [aFrom, aTo] = hubs[first];
        const auto& [bFrom, bTo] = hubs[second];
        // Along the row of the one, then along the column of the other.
        fillWallBox(grid, {{std::min(aFrom.x, bFrom.x), aFrom.y}, {std::max(aTo.x, bTo.x), aTo.y}},
                    WallGrid::floorCell);
        fillWallBox(grid, {{bFrom.x, std::min(aFrom.y, bFrom.y)}, {bTo.x, std::max(aTo.y, bTo.y)}},
                    WallGrid::floorCell);
    });
    return grid;
}

} // namespace chaselab::internal
