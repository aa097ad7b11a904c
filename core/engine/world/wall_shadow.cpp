#include "world/wall_shadow.h"

namespace chaselab::internal {

WallShadow::WallShadow(const WallMap& walls, Point eye, Point way, const WallHit& hit, double reach)
    : eye_(eye) {
    if (hit.normal.x != 0 && hit.normal.y != 0) {
        return; // A corner.
    }
    const bool isUpright = hit.normal.y == 0;
    const int sign = hit.normal.x + hit.normal.y < 0 ? 1 : -1;
    const Point inward = isUpright ? Point{1, 0} * sign : Point{0, 1} * sign;
    const Point along = isUpright ? Point{0, 1} : Point{1, 0};
    const Point inside = eye + way * hit.share + inward * (walls.cell() / 2);
    const int line = isUpright ? walls.columnAt(inside.x) : walls.rowAt(inside.y);
    const int start = isUpright ? walls.rowAt(inside.y) : walls.columnAt(inside.x);
    const auto isFace = [&](int at) {
        return isUpright ? walls.isWall(line, at) && !walls.isWall(line - sign, at)
                         : walls.isWall(at, line) && !walls.isWall(at, line - sign);
    };
    // A look is stopped this far from the eye, just short of the face.
    const double depth = sign * (line + (sign > 0 ? 0 : 1)) * walls.cell() - dot(eye, inward) -
                         (walls.solidRadius(0) - walls.slack());
    if (!isFace(start) || depth < walls.slack()) {
        return;
    }
    constexpr int mostCells = 32; // Each way.
    int first = start;
    int last = start;
    while (start - first < mostCells && isFace(first - 1)) {
        --first;
    }
    while (last - start < mostCells && isFace(last + 1)) {
        ++last;
    }
    inward_ = inward;
    along_ = along;
    leastDepth_ = greater(depth, reach) + 8 * walls.slack();
    lowSlope_ = (first * walls.cell() + walls.slack() - dot(eye, along)) / depth;
    highSlope_ = ((last + 1) * walls.cell() - walls.slack() - dot(eye, along)) / depth;
}

} // namespace chaselab::internal
