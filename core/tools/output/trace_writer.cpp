#include "output/trace_writer.h"

#include "sim/engine.h"
#include "text/numbers.h"
#include "text/words.h"

namespace chaselab::internal {

void TraceWriter::addTick(const Engine& engine) {
    const std::vector<Group>& groups = engine.scenario().groups;
    if (!hasStates_) {
        hasStates_ = std::ranges::any_of(groups, [](const Group& group) { return !group.states.empty(); });
        file_.write(*hasStates_ ? "tick,time,group,index,x,y,vx,vy,state\n"
                                : "tick,time,group,index,x,y,vx,vy\n");
    }
    const bool hasStates = *hasStates_;
    const std::string when = std::to_string(engine.tick()) + "," + formatNumber(engine.time()) + ",";
    const auto rate = static_cast<float>(engine.scenario().tickRate);
    std::string row;
    const auto addRow = [&](const std::string& group, std::size_t index, Vec2 position, Vec2 step,
                            std::string_view state = {}) {
        row.assign(when).append(group).append(",").append(std::to_string(index));
        for (const float value : {position.x, position.y, step.x * rate, step.y * rate}) {
            row.append(",").append(formatNumber(value));
        }
        if (hasStates) {
            row.append(",").append(csvField(state));
        }
        file_.write(row.append("\n"));
    };
    for (std::size_t arena = 0; arena < engine.targets().size(); ++arena) {
        const TargetState& target = engine.targets()[arena];
        addRow("target", arena, toVec2(target.position), toVec2(target.step));
    }
    for (std::size_t group = 0; group < engine.groups().size(); ++group) {
        const std::string name = csvField(groups[group].name);
        const std::vector<EnemyState>& states = groups[group].states;
        const Chasers& chasers = engine.groups()[group].chasers;
        for (std::size_t i = 0; i < chasers.size(); ++i) {
            if (chasers.status[i] != ChaserStatus::Expired) {
                addRow(name, chasers.idOf(i), chasers.position[i], chasers.velocity[i],
                       states.empty() ? std::string_view() : states[chasers.stateOf(i)].name);
            }
        }
    }
}

} // namespace chaselab::internal
