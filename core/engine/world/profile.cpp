#include "world/profile.h"

#include "behaviours/scenario_formula.h"
#include "math/vec2.h"
#include "world/kinds.h"

#include <bit>
#include <limits>

namespace chaselab::internal {
namespace {

/// A search keeps a queue for each step of toll, and sums tolls in 32 bits.
constexpr double mostToll = 1000;

/// What damage adds to the time on some ground, as a share of it. It is rounded up to a power of two, so that
/// bodies of about the same health share their graphs and fields.
double costOfHarm(double damage, const Body& body) {
    if (damage <= 0 || !canDie(body)) {
        return 0;
    }
    constexpr double secondsForALife = 60; // The detour that is as bad as losing all its health.
    const double health = body.healthFormula.empty()
                              ? body.health.value_or(0)
                              : ScenarioFormula(body.healthFormula, ScenarioFormula::Number).numberAt(0);
    return std::bit_ceil(
        static_cast<unsigned>(std::ceil(lesser(secondsForALife * damage / greater(health, 1e-3), mostToll))));
}

} // namespace

Profile::Profile() {
    speed.fill(1);
    toll.fill(1);
    speed[WallGrid::wallCell] = toll[WallGrid::wallCell] = 0;
}

Profile::Profile(const World& world, const CellSet& used, const Body& body) : Profile() {
    std::vector<std::pair<std::size_t, double>> times;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t cell = 0; cell < used.size(); ++cell) {
        if (!used[cell]) {
            continue;
        }
        const TerrainKind kind = kindForBody(kindOfCell(world, static_cast<std::uint8_t>(cell)), body);
        speed[cell] = static_cast<float>(kind.speed);
        toll[cell] = 0;
        if (speed[cell] > 0) {
            damage[cell] = static_cast<float>(kind.damage);
            const double cost = greater(kind.cost, costOfHarm(kind.damage, body));
            least = lesser(least, times.emplace_back(cell, (1 + cost) / kind.speed).second);
            fastest = greater(fastest, speed[cell]);
            changesSpeed = changesSpeed || speed[cell] != 1;
            hurts = hurts || damage[cell] > 0;
        }
    }
    for (const auto& [cell, time] : times) {
        toll[cell] = static_cast<float>(lesser(time / least, mostToll));
        dearest = greater(dearest, toll[cell]);
    }
}

Profile Profile::ofSight(const World& world, const CellSet& used) {
    Profile profile;
    for (const auto& [symbol, kind] : world.terrain) {
        if (const auto cell = static_cast<std::uint8_t>(symbol); used[cell] && kind.hides) {
            profile.speed[cell] = profile.toll[cell] = 0;
        }
    }
    return profile;
}

} // namespace chaselab::internal
