#pragma once

#include "tests/support/levels.h"
#include "world/kinds.h"

// Levels with kinds of ground and doors, for tests.
namespace chaselab::internal::test {

/// Fills the cells between two corners, given in px.
inline void paintKind(World& world, const TerrainKind& kind, Point low, Point high) {
    fillWallBox(world.walls, cellsOfDoor(world.walls, {low, high}), addKind(world.terrain, kind));
}

/// Patches of wall, water, mud, lava and a fast road, and some doors.
inline World patchyWorld(Random& random, int side, int patches, int doors) {
    World world = worldOf(WallGrid(side, side, 10));
    const std::array kinds{standardKind("wall"), standardKind("water"), standardKind("mud"),
                           standardKind("lava"), TerrainKind{.name = "road", .speed = 1.5}};
    const auto corner = [&] {
        return Point{random.between(0, 10 * side - 10), random.between(0, 10 * side - 10)};
    };
    for (int i = 0; i < patches; ++i) {
        const Point low = corner();
        paintKind(world, kinds[i % kinds.size()], low,
                  low + Point{random.between(10, 80), random.between(10, 80)});
    }
    for (int i = 0; i < doors; ++i) {
        const Point low = corner();
        world.doors["door " + std::to_string(i)] = {
            low, low + Point{random.between(10, 50), random.between(10, 50)}, random.unit() < 0.5};
    }
    return world;
}

} // namespace chaselab::internal::test
