#pragma once

#include "math/random.h"
#include "side/ground.h"

namespace chaselab::internal::test {

inline constexpr std::uint8_t platformCell = '=';
inline constexpr std::uint8_t ladderCell = 'H';

/// Ledges, pillars, one-way platforms and ladders at random: one piece for every `cellsEach` cells.
inline WallGrid platformLevel(std::uint64_t seed, int width, int height, double cell, int cellsEach) {
    Random random(seed, RandomStream::Level);
    WallGrid grid(width, height, cell);
    for (int piece = 0; piece < width * height / cellsEach; ++piece) {
        const int shape = random.below(10);
        const bool isUpright = shape >= 8;
        const int left = random.below(width);
        const int top = 1 + random.below(height - 1);
        const int columns = isUpright ? 1 : 1 + random.below(7);
        const int rows = isUpright ? 2 + random.below(4) : shape == 0 ? 2 : 1;
        const std::uint8_t kind = shape == 9                 ? ladderCell
                                  : shape == 6 || shape == 7 ? platformCell
                                                             : WallGrid::wallCell;
        for (int i = 0; i < columns * rows; ++i) {
            grid.setKind(left + i % columns, top + i / columns, kind);
        }
    }
    return grid;
}

/// A gravity of 1000, with `=` for one-way platforms, `H` for ladders and `^` for spikes.
inline World sideWorldOf(const WallGrid& grid) {
    return {.size = {grid.width() * grid.cell(), grid.height() * grid.cell()},
            .walls = grid,
            .terrain = {{platformCell, {.name = "platform", .oneWay = true}},
                        {ladderCell, {.name = "ladder", .climb = true}},
                        {'^', {.name = "spikes", .damage = 100}}},
            .gravity = 1000};
}

inline Ground groundOf(const WallGrid& grid) {
    const World world = sideWorldOf(grid);
    return {world, Terrain(world)};
}

} // namespace chaselab::internal::test
