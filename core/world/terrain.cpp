#include "world/terrain.h"

namespace chaselab::internal {

Terrain::Terrain(const World& world) : size_(world.size), solid_(world.edges == Edges::Solid) {}

bool Terrain::isClear(Point centre, double radius) const {
    return nearestClear(centre, radius) == centre;
}

Point Terrain::nearestClear(Point centre, double radius) const {
    return solid_ ? insideBorder(centre, radius, size_) : centre;
}

Point Terrain::slide(Point centre, Point step, double radius) const {
    return nearestClear(centre + step, radius);
}

} // namespace chaselab::internal
