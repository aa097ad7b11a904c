#include "analysis/quarry.h"

#include "tick/picking.h"

namespace chaselab::internal {

Quarries::Quarries(const Engine& engine, std::size_t group) : engine_(engine), group_(group) {
    if (!engine.groups()[group].chasers.preyGap.empty() || engine.groups()[group].isDriven) {
        hunt_.emplace(engine.tickOf(group));
    }
}

std::optional<Quarry> Quarries::of(std::size_t chaser) const {
    const GroupState& state = engine_.groups()[group_];
    const auto idOf = [this](BodyIndex body) {
        return BodyId{body.group, engine_.allGroups()[body.group].chasers.idOf(body.index)};
    };
    const Situation* own = hunt_ ? &hunt_->ofChaser(chaser) : nullptr;
    if (own == nullptr || own->lone) {
        const BodyIndex lone =
            own != nullptr && own->lone
                ? *own->lone
                : BodyIndex{engine_.targetGroup(), static_cast<std::uint32_t>(engine_.arenaOf(group_))};
        const TargetState& target = engine_.allGroups()[lone.group].motions[lone.index];
        return Quarry{engine_.terrain().nearestCopy(target.position, toPoint(state.chasers.position[chaser])),
                      toVec2(target.step), engine_.settingsOf(lone.group).radius, idOf(lone)};
    }
    const PreyPick prey = preyOf(*own, chaser);
    if (!prey.isAny()) {
        return std::nullopt;
    }
    return Quarry{toPoint(prey.position), prey.step,
                  engine_.allGroups()[prey.body.group].settingsOf(prey.body.index).radius, idOf(prey.body)};
}

} // namespace chaselab::internal
