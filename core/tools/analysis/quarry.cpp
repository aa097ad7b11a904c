#include "analysis/quarry.h"

#include "tick/perception.h"

namespace chaselab::internal {

Quarries::Quarries(const Engine& engine, std::size_t group) : engine_(engine), group_(group) {
    if (engine.scenario().groups[group].target) {
        hunt_.emplace(engine.situationOf(group));
    }
}

std::optional<Quarry> Quarries::of(std::size_t chaser) const {
    const GroupState& state = engine_.groups()[group_];
    if (!hunt_ || !hunt_->prey) {
        const TargetState& target = engine_.targets()[engine_.arenaOf(group_)];
        return Quarry{engine_.terrain().nearestCopy(target.position, toPoint(state.chasers.position[chaser])),
                      toVec2(target.step), engine_.scenario().target.radius};
    }
    const Sighted prey = preyOf(*hunt_, state.chasers, chaser);
    if (prey.member == nullptr) {
        return std::nullopt;
    }
    return Quarry{toPoint(prey.position), prey.member->step, hunt_->targetRadius};
}

} // namespace chaselab::internal
