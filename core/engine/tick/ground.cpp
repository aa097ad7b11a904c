#include "tick/ground.h"

namespace chaselab::internal {

void paceByGround(const Situation& tick, const Block& block, const Errands& errands, const Wishes& wishes) {
    const GroupState& state = tick.state;
    // A rule that builds on its last step would be slowed again in every tick, so its speed is only capped.
    const bool hasMomentum = state.modes->names(lang::Input::StepX);
    for (std::size_t i = 0; i < block.count; ++i) {
        const float share = tick.setting.terrain.speedAt(toPoint(block.position[i]));
        // With 0 it is inside something solid, and its step will take it out.
        if (share == 1 || (share == 0 && tick.setting.terrain.walls())) {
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
