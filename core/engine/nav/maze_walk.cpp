#include "nav/maze_walk.h"

namespace chaselab::internal {
namespace {

/// In the order that breaks ties: up, left, down, right.
constexpr std::array<Point, 4> mazeDirections{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

int mazeDirectionNearest(Vec2 vector) {
    if (std::abs(vector.y) >= std::abs(vector.x)) {
        return vector.y < 0 ? 0 : 2;
    }
    return vector.x < 0 ? 1 : 3;
}

Point mazeCellAt(const Maze& maze, Vec2 place) {
    return {std::floor(place.x / maze.cell), std::floor(place.y / maze.cell)};
}

Vec2 mazeCentre(const Maze& maze, Point cell) {
    return toVec2((cell + Point{0.5, 0.5}) * maze.cell);
}

bool fitsInMaze(const Maze& maze, Point cell) {
    return maze.walls == nullptr || maze.walls->isClear(toPoint(mazeCentre(maze, cell)), maze.radius);
}

/// The direction out of `cell` for a body that came in along `arriving` (negative: none). It goes back only
/// out of a dead end. Empty if it fits in no neighbour.
std::optional<int> turnInMaze(const Maze& maze, Point cell, int arriving, Point goal) {
    const int back = arriving < 0 ? -1 : (arriving + 2) % 4;
    const auto distance = [&](int direction) {
        return lengthSquared(cell + mazeDirections[direction] - goal);
    };
    const auto fits = [&](int direction) { return fitsInMaze(maze, cell + mazeDirections[direction]); };
    std::optional<int> best;
    for (int direction = 0; direction < 4; ++direction) {
        if (direction != back && (!best || distance(direction) < distance(*best)) && fits(direction)) {
            best = direction;
        }
    }
    return best || back < 0 || !fits(back) ? best : back;
}

} // namespace

std::optional<Vec2> walkMaze(const Maze& maze, const Chaser& self, float speed, Vec2 goal, MazeWay& way) {
    const Point own = mazeCellAt(maze, self.position);
    auto [next, direction] = way;
    if (direction < 0 || (own != next && own != next - mazeDirections[direction]) ||
        !fitsInMaze(maze, next)) {
        next = own; // It is new, or has been pushed or carried off its way, or a door has shut on that.
    }
    std::optional<Vec2> point = mazeCentre(maze, next);
    const Point offset = toPoint(*point - self.position);
    // Measured along its way, so that a body with momentum need not hit the centre exactly.
    double left = direction < 0 ? length(offset) : dot(offset, mazeDirections[direction]);
    if (direction < 0 && left < maze.cell / 4 && dot(offset, toPoint(self.velocity)) < 0) {
        left = 0; // It has missed the centre, and one that turns slowly would circle it for ever.
    }
    if (direction < 0 && left <= speed && self.velocity != Vec2{}) {
        direction = mazeDirectionNearest(self.heading); // It came in moving.
    }
    if (maze.isJammed && own == next) {
        left = 0;
    }
    constexpr int mostCellsInATick = 64;
    for (int cells = 0; left <= speed && cells < mostCellsInATick; ++cells) {
        const std::optional<int> onward = turnInMaze(maze, next, direction, mazeCellAt(maze, goal));
        if (!onward) {
            point.reset();
            break;
        }
        const Point along = mazeDirections[*onward];
        const Vec2 end = mazeCentre(maze, next) + toVec2(along * lesser(speed - greater(left, 0), maze.cell));
        const bool isClear = maze.walls == nullptr ||
                             maze.walls->hasClearWay(toPoint(self.position), toPoint(end), maze.radius);
        point = isClear ? end : mazeCentre(maze, next);
        direction = *onward;
        next = next + along;
        left = isClear ? greater(left, 0) + maze.cell : speed + maze.cell;
    }
    if (direction >= 0) {
        way = {next, direction};
    }
    return point;
}

void turnBackInMaze(const Maze& maze, Vec2 place, MazeWay& way) {
    way = {mazeCellAt(maze, place), (way.direction + 2) % 4};
}

} // namespace chaselab::internal
