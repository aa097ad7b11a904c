#pragma once

#include "tests/support/levels.h"

#include <chrono>

// The level and the horde that the rows for navigation and terrain share.
namespace chaselab::internal::bench {

inline constexpr int roomsSide = 512;
inline constexpr double roomsCell = 10;
inline constexpr int hordeTicks = 240;

/// Rooms 15 cells across, with a door two cells wide in each wall and some rubble.
inline WallGrid roomsLevel(int side = roomsSide) {
    Random random(1, RandomStream::Level);
    WallGrid walls = test::scatteredWalls(random, side, side, roomsCell, 0.02);
    for (int line = 16; line < side; line += 16) {
        for (int room = 0; room < side; room += 16) {
            const int across = 2 + random.below(12);
            const int down = 2 + random.below(12);
            for (int i = 0; i < 16; ++i) {
                walls.setWall(room + i, line, i != across && i != across + 1);
                walls.setWall(line, room + i, i != down && i != down + 1);
            }
        }
    }
    return walls;
}

inline Scenario hordeInRooms(Navigation navigation, int side = roomsSide) {
    Scenario scenario = test::chaseAmong(roomsLevel(side), {}, {2485, 2485}, 3, navigation);
    scenario.groups[0].start = {};
    scenario.groups[0].count = 100'000;
    scenario.target.radius = 4;
    scenario.target.motion = {
        .kind = MotionKind::Waypoints, .speed = 200, .points = {{4200, 3900}, {700, 900}}};
    return scenario;
}

template <class Work>
double secondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace chaselab::internal::bench
