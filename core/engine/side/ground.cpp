#include "side/ground.h"

namespace chaselab::internal {

Ground::Ground(const World& world, const Terrain& terrain)
    : walls(terrain.plannedWalls()), size(terrain.size()) {
    const Profile& profile = terrain.profile();
    for (const auto& [symbol, kind] : world.terrain) {
        const auto cell = static_cast<std::uint8_t>(symbol);
        kinds[cell] = {
            .cost = kind.cost, .hurts = profile.damage[cell] > 0, .oneWay = kind.oneWay, .climb = kind.climb};
    }
    for (std::size_t cell = 0; cell < kinds.size(); ++cell) {
        kinds[cell].speed = profile.speed[cell] > 0 ? profile.speed[cell] : 1;
    }
}

} // namespace chaselab::internal
