#include "import/level/level_geometry.h"

#include "math/angles.h"

#include <algorithm>

namespace chaselab::internal {

Placement Placement::operator()(const Placement& inner) const {
    const Placement turn{{}, xAxis, yAxis};
    return {(*this)(inner.origin), turn(inner.xAxis), turn(inner.yAxis)};
}

Placement Placement::inverse() const {
    const double area = cross(xAxis, yAxis);
    const Placement turn{{}, Point{yAxis.y, -xAxis.y} / area, Point{-yAxis.x, xAxis.x} / area};
    return {turn(-origin), turn.xAxis, turn.yAxis};
}

void LevelBounds::add(Point point) {
    from = {std::min(from.x, point.x), std::min(from.y, point.y)};
    to = {std::max(to.x, point.x), std::max(to.y, point.y)};
}

void LevelBounds::add(const LevelBounds& other) {
    if (!other.empty()) {
        add(other.from);
        add(other.to);
    }
}

LevelBounds boundsOf(const Outline& outline) {
    LevelBounds bounds;
    for (const Point point : outline.points) {
        bounds.add(point);
    }
    return bounds;
}

Placement flippedIntoBox(TileFlips flips, Point natural, Point corner, Point size) {
    const Point across{flips.x ? -size.x : size.x, 0};
    const Point down{0, flips.y ? -size.y : size.y};
    return {corner + Point{flips.x ? size.x : 0, flips.y ? size.y : 0},
            (flips.diagonal ? down : across) / natural.x, (flips.diagonal ? across : down) / natural.y};
}

Placement turnOfFlips(TileFlips flips) {
    return flippedIntoBox(flips, {2, 2}, {-1, -1}, {2, 2})(Placement{{1, 1}});
}

std::vector<Point> cornersOfBox(Point corner, Point size) {
    return {corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}};
}

std::vector<Point> roundedBox(Point size, Point rounding) {
    std::vector<Point> points;
    constexpr int stepsPerCorner = 16; // Within 0.13% of the radius.
    for (int corner = 0; corner < 4; ++corner) {
        const Point centre{corner == 0 || corner == 3 ? size.x - rounding.x : rounding.x,
                           corner < 2 ? size.y - rounding.y : rounding.y};
        for (int step = 0; step <= stepsPerCorner; ++step) {
            const Point out = unitVector(90 * (corner + static_cast<double>(step) / stepsPerCorner));
            points.push_back(centre + Point{out.x * rounding.x, out.y * rounding.y});
        }
    }
    return points;
}

} // namespace chaselab::internal
