#pragma once

#include "math/random.h"
#include "math/vec2.h"

#include <chaselab/scenario.h>

#include <algorithm>

// Levels for tests, and slow, plain geometry to check them with.
namespace chaselab::internal::test {

inline WallGrid wallsFrom(const std::vector<std::string>& rows, double cell) {
    WallGrid walls(std::ssize(rows.front()), std::ssize(rows), cell);
    for (int row = 0; row < walls.height(); ++row) {
        for (int column = 0; column < walls.width(); ++column) {
            walls.setWall(column, row, rows[row][column] == '#');
        }
    }
    return walls;
}

/// Fills the cells whose centres lie between two corners, given in px.
inline void fillWalls(WallGrid& walls, Point low, Point high, bool wall = true) {
    for (auto row = std::lround(low.y / walls.cell()); row < std::lround(high.y / walls.cell()); ++row) {
        for (auto x = std::lround(low.x / walls.cell()); x < std::lround(high.x / walls.cell()); ++x) {
            walls.setWall(static_cast<int>(x), static_cast<int>(row), wall);
        }
    }
}

inline WallGrid scatteredWalls(Random& random, int width, int height, double cell, double share) {
    WallGrid walls(width, height, cell);
    for (int i = 0; i < width * height; ++i) {
        walls.setWall(i % width, i / width, random.unit() < share);
    }
    return walls;
}

inline World worldOf(const WallGrid& walls) {
    return {.size = {walls.width() * walls.cell(), walls.height() * walls.cell()}, .walls = walls};
}

/// The distance to the nearest wall or border, if it is below `range`; otherwise `range`.
inline double distanceToWalls(const WallGrid& walls, Point point, double range) {
    const double cell = walls.cell();
    const auto index = [cell](double at) { return static_cast<int>(std::floor(at / cell)); };
    double least = range;
    for (int row = index(point.y - range); row <= index(point.y + range); ++row) {
        for (int column = index(point.x - range); column <= index(point.x + range); ++column) {
            if (walls.isWall(column, row)) {
                const Point nearest{std::clamp(point.x, column * cell, (column + 1) * cell),
                                    std::clamp(point.y, row * cell, (row + 1) * cell)};
                least = std::min(least, length(nearest - point));
            }
        }
    }
    return least;
}

/// One of the eight ways to mirror and turn a level, at some scale.
struct LevelPose {
    int symmetry = 0;
    double scale = 1;

    Point place(Point point, Point size) const {
        const Point mirrored{(symmetry & 1) != 0 ? size.x - point.x : point.x,
                             (symmetry & 2) != 0 ? size.y - point.y : point.y};
        return ((symmetry & 4) != 0 ? Point{mirrored.y, mirrored.x} : mirrored) * scale;
    }

    /// Moves the walls, the bodies and their waypoints, and scales radii, speeds and sight.
    Scenario of(Scenario scenario) const {
        const World old = scenario.world;
        const double cell = old.walls.cell();
        const bool swaps = (symmetry & 4) != 0;
        WallGrid walls(swaps ? old.walls.height() : old.walls.width(),
                       swaps ? old.walls.width() : old.walls.height(), cell * scale);
        for (int row = 0; row < old.walls.height(); ++row) {
            for (int column = 0; column < old.walls.width(); ++column) {
                const Point at = place(Point{column + 0.5, row + 0.5} * cell, old.size) / walls.cell();
                walls.setKind(static_cast<int>(at.x), static_cast<int>(at.y), old.walls.kindAt(column, row));
            }
        }
        scenario.world = worldOf(walls);
        scenario.world.terrain = old.terrain;
        for (auto [name, door] : old.doors) {
            door.from = place(door.from, old.size);
            door.to = place(door.to, old.size);
            scenario.world.doors[name] = door;
        }
        scenario.target.position = place(scenario.target.position, old.size);
        scenario.target.radius *= scale;
        scenario.target.motion.speed *= scale;
        for (Point& point : scenario.target.motion.points) {
            point = place(point, old.size);
        }
        for (Group& group : scenario.groups) {
            group.radius *= scale;
            group.speed *= scale;
            if (group.sight) {
                group.sight->range *= scale;
            }
            for (Point& point : group.start.positions) {
                point = place(point, old.size);
            }
        }
        return scenario;
    }
};

inline std::vector<LevelPose> levelPoses() {
    return {{0, 1}, {1, 1}, {2, 0.1}, {3, 7.3}, {4, 1}, {5, 300}, {6, 0.37}, {7, 16}};
}

/// One line-of-sight chaser and a still target of radius 0.5.
inline Scenario chaseAmong(const WallGrid& walls, Point start, Point target, double radius,
                           Navigation navigation = Navigation::Direct) {
    return {.world = worldOf(walls),
            .target = {.position = target, .radius = 0.5},
            .groups = {{.behaviour = "line-of-sight",
                        .count = 1,
                        .radius = radius,
                        .start = {.positions = {start}},
                        .navigation = navigation}}};
}

} // namespace chaselab::internal::test
