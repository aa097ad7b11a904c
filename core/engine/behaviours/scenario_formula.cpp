#include "behaviours/scenario_formula.h"

#include "behaviours/behaviour.h"
#include "parallel/recycled.h"

#include <cmath>

namespace chaselab::internal {
namespace {

double censusAnswer(const Census& census, const lang::NativeCall& call, const Recycled<float>& values) {
    switch (call.native) {
    case lang::Native::Alive:
        return census.alive(call.text);
    case lang::Native::Killed:
        return census.killed(call.text);
    case lang::Native::Within: {
        const Point point{values[call.arguments[0]], values[call.arguments[1]]};
        const double range = values[call.arguments[2]];
        return std::isfinite(point.x + point.y) && range >= 0 ? census.within(call.text, point, range) : 0;
    }
    default:
        return census.isOpen(call.text) ? 1 : 0;
    }
}

} // namespace

ScenarioFormula::ScenarioFormula(const std::string& text, Kind kind)
    : text_(compileText(kind == Number ? Code::Formula : Code::ScenarioCondition, text, {})) {}

double ScenarioFormula::numberAt(double time) const {
    return valueAt(time, nullptr);
}

bool ScenarioFormula::holds(double time, const Census& census) const {
    return lang::bitsOf(valueAt(time, &census)) != 0;
}

float ScenarioFormula::valueAt(double time, const Census* census) const {
    const lang::FlatProgram& program = text_->general();
    Recycled<float> values(program.nodes.size());
    const auto valueOf = [&values](lang::NodeId node) { return node == lang::noNode ? 0 : values[node]; };
    for (const std::vector<lang::NodeId>* part : {&program.once, &program.forEach}) {
        for (const lang::NodeId id : *part) {
            const lang::Node& node = program.nodes[id];
            if (node.op == lang::Op::Result) {
                const lang::NativeCall& call = program.calls[node.index];
                const bool isWanted = census != nullptr && lang::bitsOf(values[call.wanted]) != 0;
                values[id] = isWanted ? static_cast<float>(censusAnswer(*census, call, values)) : 0;
            } else if (lang::operandCount(node.op) == 0) { // The only input that it can name is the time.
                values[id] =
                    node.op == lang::Op::Input ? static_cast<float>(time) : std::bit_cast<float>(node.index);
            } else {
                values[id] = lang::applyOperation(node.op, valueOf(node.operands[0]),
                                                  valueOf(node.operands[1]), valueOf(node.operands[2]));
            }
        }
    }
    return values[program.outputs[0]];
}

} // namespace chaselab::internal
