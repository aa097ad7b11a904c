#include "tick/ground.h"

namespace chaselab::internal {

// In three short loops without branches, so that the waits for memory overlap.
LanesOnGround::LanesOnGround(const Situation& tick, std::size_t first, std::size_t count,
                             const Profile::Table& table, float usual) {
    const WallMap* walls = tick.setting.terrain.walls().get();
    const Vec2Column& position = tick.state.chasers.position;
    std::array<std::uint8_t, blockSize> cells{};
    if (walls != nullptr) {
        for (std::size_t i = 0; i < count; ++i) {
            lanes_[i] = walls->cellNumberAt(toPoint(position[first + i]));
        }
        const std::span<const std::uint8_t> all = walls->cells();
        for (std::size_t i = 0; i < count; ++i) {
            cells[i] = all[lanes_[i]];
        }
    }
    std::size_t found = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
        lanes_[found] = i;
        found += table[cells[i]] != usual ? 1 : 0;
    }
    count_ = found;
}

void paceByGround(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes) {
    const GroupState& state = tick.state;
    // A rule that builds on its last step would be slowed again in every tick, so its speed is only capped.
    const bool hasMomentum = state.modes->names(lang::Input::StepX);
    const Terrain& terrain = tick.setting.terrain;
    for (const std::size_t i : LanesOnGround(tick, block.first, block.count, terrain.profile().speed, 1)) {
        const float share = terrain.speedAt(toPoint(block.position[i]));
        // With 0 it is inside something solid, and its step will take it out.
        if (share == 0 && terrain.walls()) {
            continue;
        }
        const std::size_t index = block.first + i;
        const Vec2 step = wishes.step[i];
        const float distance = length(step);
        const float pace = greater(wishes.cruise[i], distance);
        const float allowed = hasMomentum && share < 1
                                  ? lesser(pace, share * greater(pace, state.modeOf(index).speed))
                              : hasMomentum ? share * lesser(pace, state.modeOf(index).speed)
                                            : share * pace;
        float left = distance < 0.999F * pace ? distance : allowed; // It lands on a point.
        if (share > 1 && state.modes->hasErrands && errands.goes(i)) {
            const bool isLed = tick.ways.grid && state.chasers.routeMode[index] >= RouteMode::Routing;
            const Vec2 aim = isLed ? state.chasers.waypoint[index] : errands.goal[i];
            left = lesser(left, greater(distance, length(aim - block.position[i])));
        }
        wishes.step.set(i, step * (lesser(left, allowed) / greater(distance, tinyLength)));
        wishes.cruise[i] = wishes.cruise[i] > 0 ? allowed : 0;
    }
}

} // namespace chaselab::internal
