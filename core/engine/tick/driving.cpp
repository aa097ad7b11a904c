#include "tick/driving.h"

#include "group/walkers.h"
#include "math/angles.h"
#include "tick/phases.h"

namespace chaselab::internal {

void driveBodies(const GroupSetting& setting, std::size_t longestDelay, GroupState& state) {
    const std::optional<Motion>& motion = setting.group().motion;
    Chasers& chasers = state.chasers;
    for (std::size_t i = 0; i < state.motions.size() && motion; ++i) {
        TargetState& own = state.motions[i];
        const bool moves = isActive(chasers.status[i]) && chasers.lives(i);
        TargetSetting ownSetting = setting.forMotion(*motion, chasers.idOf(i));
        ownSetting.walker = isActive(chasers.status[i]) ? walkerOf(state, i) : nullptr;
        ownSetting.groundSpeed = ownSetting.walker != nullptr ? 1 : setting.terrain.speedAt(own.position);
        advanceTarget(own, ownSetting, longestDelay, moves);
        chasers.position.set(i, toVec2(own.position) - toVec2(own.step));
        chasers.velocity.set(i, toVec2(own.step));
        const auto attack = std::ranges::find(state.attacks, chasers.idOf(i), &AttackOrder::id);
        if (attack != state.attacks.end() && motion->kind == MotionKind::Player) {
            own.player.holdsFireUntil = setting.time() + handOverSeconds;
        }
        chasers.gaze.set(i, attack != state.attacks.end() ? toVec2(attack->aimFrom(own.position)) : Vec2{});

        const auto count = static_cast<double>(state.scoredCount());
        state.record.distance += length(own.step) / count;
        state.record.turning += angleBetween(chasers.heading[i], toVec2(own.facing)) / count;
        chasers.heading.set(i, toVec2(own.facing));
    }
}

void moveDrivenBodies(const GroupTick& tick, GroupState& state, std::vector<Event>& events) {
    for (std::size_t i = 0; i < state.motions.size(); ++i) {
        state.chasers.position.set(i, toVec2(state.motions[i].position));
        endLifetimes(tick, state.chasers.block(i, 1), events);
    }
}

} // namespace chaselab::internal
