#include "output/trace_writer.h"

#include "sim/engine.h"
#include "text/numbers.h"
#include "text/words.h"

namespace chaselab::internal {

TraceWriter::TraceWriter(const std::filesystem::path& path) : file_(path) {
    file_.write("tick,time,group,index,x,y,vx,vy\n");
}

void TraceWriter::addTick(const Engine& engine) {
    const std::string when = std::to_string(engine.tick()) + "," + formatNumber(engine.time()) + ",";
    const auto rate = static_cast<float>(engine.scenario().tickRate);
    std::string row;
    const auto addRow = [&](const std::string& group, std::size_t index, Vec2 position, Vec2 step) {
        row.assign(when).append(group).append(",").append(std::to_string(index));
        for (const float value : {position.x, position.y, step.x * rate, step.y * rate}) {
            row.append(",").append(formatNumber(value));
        }
        file_.write(row.append("\n"));
    };
    for (std::size_t arena = 0; arena < engine.targets().size(); ++arena) {
        const TargetState& target = engine.targets()[arena];
        addRow("target", arena, toVec2(target.position), toVec2(target.step));
    }
    for (std::size_t group = 0; group < engine.groups().size(); ++group) {
        const std::string name = csvField(engine.scenario().groups[group].name);
        const Chasers& chasers = engine.groups()[group].chasers;
        for (std::size_t i = 0; i < chasers.size(); ++i) {
            if (chasers.status[i] != ChaserStatus::Expired) {
                addRow(name, i, chasers.position[i], chasers.velocity[i]);
            }
        }
    }
}

} // namespace chaselab::internal
