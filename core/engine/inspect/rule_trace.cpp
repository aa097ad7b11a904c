#include "inspect/rule_trace.h"

#include "sim/engine.h"
#include "tick/rule_inputs.h"

#include <map>

namespace chaselab::internal {
namespace {

struct OwnPercept {
    Sighting target;
    float unseenFor = 0;
    Vec2 actual;
};

/// Every node of a program for one chaser, with the tick's own operations and so its bits.
class Evaluation {
public:
    Evaluation(const GroupTick& tick, std::size_t chaser, const BoundRule& rule, std::size_t textNumber)
        : program(rule.program()), values_(program.nodes.size()) {
        const GroupState& state = tick.state;
        const Situation& situation = tick.ofChaser(chaser);
        RuleInputs inputs(tick);
        inputs.takeBlock(chaser, 1);
        if (state.modes->ownTarget) {
            const Percepts& own = inputs.percepts;
            percept = {{own.position[0], own.step[0]}, own.unseenFor[0], own.actual[0]};
        } else {
            percept = {situation.target, 0, situation.actual.position};
        }
        inputs.surroundings.setMode(state.modeOf(chaser));
        GroupValues group(situation, state.chasers.stateOf(chaser));
        group.setTextNumber(textNumber);
        for (lang::NodeId id = 0; id < std::ssize(program.nodes); ++id) {
            const lang::Node& node = program.nodes[id];
            if (lang::operandCount(node.op) > 0) {
                values_[id] = lang::applyOperation(node.op, (*this)[node.operands[0]],
                                                   (*this)[node.operands[1]], (*this)[node.operands[2]]);
            } else if (node.op == lang::Op::Result) {
                answer(program.calls[node.index], id, inputs.surroundings);
            } else {
                values_[id] = !node.varies                  ? group.of(node, rule)
                              : node.op == lang::Op::Memory ? *inputs.columns.memory[node.index]
                                                            : *inputs.columns.inputs[node.index];
            }
        }
    }

    float operator[](lang::NodeId node) const { return node == lang::noNode ? 0 : values_[node]; }
    bool holds(lang::NodeId mask) const { return lang::bitsOf((*this)[mask]) != 0; }
    Vec2 pair(lang::NodeId x, lang::NodeId y) const { return {(*this)[x], (*this)[y]}; }

    const lang::FlatProgram& program;
    OwnPercept percept;

private:
    void answer(const lang::NativeCall& call, lang::NodeId result, const lang::Surroundings& surroundings) {
        if (result == call.results.front() && holds(call.wanted)) {
            std::array<float, lang::mostNativeValues> arguments{};
            std::ranges::transform(call.arguments, arguments.begin(),
                                   [this](lang::NodeId node) { return values_[node]; });
            surroundings.answer(call, 0, arguments.data(), &values_[result]);
        }
    }

    std::vector<float> values_;
};

TracedLine tracedLine(const lang::Probe& probe, const Evaluation& values) {
    TracedLine line{probe.line, values.holds(probe.ran), probe.name};
    if (probe.type == "bool") {
        line.value = values.holds(probe.values[0]);
    } else if (probe.type == "num") {
        line.value = double{values[probe.values[0]]};
    } else if (probe.type == "vec") {
        line.value = toPoint(values.pair(probe.values[0], probe.values[1]));
    }
    return line;
}

void drawProbe(const lang::Probe& probe, const Evaluation& values, Vec2 own, RuleTrace& trace) {
    using enum Mark::Shape;
    constexpr float furthestDrawn = 1e7F;
    if (!values.holds(probe.ran) || !std::ranges::all_of(probe.values, [&](lang::NodeId node) {
            return std::abs(values[node]) < furthestDrawn;
        })) {
        return;
    }
    const Vec2 first = values.pair(probe.values[0], probe.values[1]);
    const Vec2 last = values.pair(probe.values.end()[-2], probe.values.back());
    if (probe.name == "mark") {
        trace.marks.push_back({Cross, Mark::Role::Aim, {first}});
    } else if (const Vec2 from = probe.values.size() == 2 ? own : first;
               probe.name == "arrow" && last != Vec2{}) {
        trace.marks.push_back({Arrows, Mark::Role::Aim, {from, from + last}});
    } else if (probe.name == "line") {
        trace.marks.push_back({Path, Mark::Role::Aim, {first, last}});
    } else if (probe.name == "circle" || probe.name == "guide_circle") {
        (probe.name == "circle" ? trace.marks : trace.guides)
            .push_back({Circle, Mark::Role::Working, {first}, std::abs(last.y)});
    } else if (probe.name == "guide_square") {
        trace.guides.push_back({Path, Mark::Role::Working, {own, first}});
        trace.guides.push_back({Squares, Mark::Role::Aim, {first}, std::abs(last.y)});
    }
}

/// Follows what is wrong back to the operation that first made it so.
int lineOfBadValue(const Evaluation& values, int lineOfReturn) {
    const lang::FlatProgram& program = values.program;
    const auto isWrong = [&](lang::NodeId node) {
        return node != lang::noNode && !(std::abs(values[node]) < 1e9F);
    };
    const auto guarded = std::ranges::find_if(program.guarded, isWrong);
    int line = lineOfReturn;
    for (lang::NodeId id = guarded != program.guarded.end() ? *guarded : lang::noNode; isWrong(id);) {
        const lang::Node& node = program.nodes[id];
        if (node.op == lang::Op::Select) {
            id = node.operands[values.holds(node.operands[0]) ? 1 : 2];
            continue;
        }
        line = lang::operandCount(node.op) > 0 ? node.line : line;
        id = isWrong(node.operands[0]) ? node.operands[0] : node.operands[1];
    }
    return line;
}

RuleTrace traceIn(const GroupTick& tick, std::size_t chaser) {
    const GroupState& state = tick.state;
    const Situation& situation = tick.ofChaser(chaser);
    const Mode& mode = state.modeOf(chaser);
    const Evaluation values(tick, chaser, mode.rule, 0);
    const lang::FlatProgram& program = values.program;
    const Vec2 own = state.chasers.position[chaser];
    const Sighting& known = values.percept.target;
    RuleTrace trace{
        .behaviour = mode.behaviour->id,
        .aim = values.pair(program.aimX, program.aimY),
        .facing = values.pair(program.output(lang::Output::FacingX), program.output(lang::Output::FacingY)),
        .targetRadius = situation.targetRadius};
    trace.seeksTarget =
        values[program.output(lang::Output::Purpose)] == static_cast<float>(lang::Purpose::Target);
    if (values.percept.unseenFor == 0) {
        trace.knownTarget = known.position - known.velocity;
    } else if (trace.seeksTarget) {
        trace.aim = known.position;
    }
    trace.aimsAtTarget = trace.knownTarget && trace.aim == known.position;
    const Vec2 step = situation.prey ? known.velocity : situation.actual.velocity;
    trace.actualTarget = {std::isfinite(values.percept.actual.x) ? values.percept.actual - step : own, step};
    std::map<int, TracedLine> lines;
    int lastToRun = 1;
    for (const lang::Probe& probe : program.probes) {
        if (probe.type == "void") {
            drawProbe(probe, values, own, trace);
        } else if (const TracedLine line = tracedLine(probe, values);
                   line.ran || !lines.contains(line.line)) {
            lines[line.line] = line;
            lastToRun = line.ran ? line.line : lastToRun;
        }
    }
    for (auto& [number, line] : lines) {
        trace.lines.push_back(std::move(line));
    }
    if (values.holds(program.isBad)) {
        trace.badLine = lineOfBadValue(values, lastToRun);
    }
    return trace;
}

bool drawsGuides(const Mode& mode) {
    return std::ranges::any_of(mode.rule.program().probes, [](const lang::Probe& probe) {
        return probe.type == "void" && probe.name.starts_with("guide_");
    });
}

} // namespace

GroupTick Foresight::tickOf(std::size_t group, bool targetMovesOn) const {
    gathered_.resize(engine.groups().size());
    if (!gathered_[group]) {
        gathered_[group] = std::make_shared<const GroupTick>(engine.tickOf(group));
    }
    GroupTick tick = *gathered_[group];
    for (Situation& next : tick.builds) {
        if (next.lone) {
            // It may have been moved by hand.
            next.actual.position =
                toVec2(engine.allGroups()[next.lone->group].motions[next.lone->index].position);
        }
        if (next.build.delay == 0) {
            next.target.position = next.actual.position;
        }
        for (Sighting* sighting : {&next.target, &next.actual}) {
            sighting->position = sighting->position + sighting->velocity * (targetMovesOn ? 1 : 0);
            sighting->jumped = false;
        }
    }
    return tick;
}

RuleTrace traceRule(const Foresight& ahead, std::size_t group, std::size_t chaser) {
    return traceIn(ahead.tickOf(group, true), chaser);
}

std::vector<TracedCondition> traceConditions(const Foresight& ahead, std::size_t group, std::size_t chaser) {
    const GroupState& state = ahead.engine.groups()[group];
    const std::vector<Exit>& exits = state.modeOf(chaser).exits;
    std::vector<TracedCondition> conditions(exits.size());
    if (exits.empty()) {
        return conditions;
    }
    const GroupTick tick = ahead.tickOf(group, true);
    for (std::size_t i = 0; i < exits.size(); ++i) {
        const Evaluation values(tick, chaser, exits[i].condition, i + 1);
        conditions[i].holds = values.holds(values.program.outputs[0]);
        for (const lang::Probe& probe : values.program.probes) {
            if (!probe.name.empty()) {
                conditions[i].values.push_back(tracedLine(probe, values));
            }
        }
    }
    return conditions;
}

Overlay groupGuides(const Foresight& ahead, std::size_t group) {
    constexpr std::size_t mostGuided = 16;
    const GroupState& state = ahead.engine.groups()[group];
    Overlay guides;
    if (std::ranges::none_of(state.modes->all, drawsGuides)) {
        return guides;
    }
    const GroupTick tick = ahead.tickOf(group, false);
    for (std::size_t i = 0; i < std::min(state.chasers.size(), mostGuided); ++i) {
        if (!isActive(state.chasers.status[i]) || !drawsGuides(state.modeOf(i))) {
            continue;
        }
        const RuleTrace trace = traceIn(tick, i);
        // A guide round a target that it knows nothing of would sit on the chaser itself.
        const bool isLost = !state.chasers.sight.empty() && state.chasers.sight[i] == SightState::NeverSeen;
        for (const Mark& guide : trace.guides) {
            const auto isSame = [&guide](const Mark& other) {
                return other.shape == guide.shape && other.points == guide.points && other.size == guide.size;
            };
            if (std::ranges::none_of(guides, isSame) &&
                !(isLost && guide.points[0] == state.chasers.position[i])) {
                guides.push_back(guide);
            }
        }
    }
    return guides;
}

} // namespace chaselab::internal
