#include "group/modes.h"

#include "behaviours/kernels.h"

namespace chaselab::internal {
namespace {

/// A flag is 0 or 1, and a choice is its number.
float paramAsNumber(const ParamSpec& spec, const Params& params) {
    const ParamValue value = behaviourParam(spec, params);
    if (const auto* choice = std::get_if<std::string>(&value)) {
        return static_cast<float>(std::ranges::find(spec.choices, *choice, &ParamChoice::id) -
                                  spec.choices.begin());
    }
    const bool* flag = std::get_if<bool>(&value);
    return static_cast<float>(flag != nullptr ? *flag : std::get<double>(value));
}

} // namespace

Modes::Modes(const Scenario& scenario, const Group& group, const Terrain& terrain)
    : hasStates(!group.states.empty()), ownTarget(group.sight || group.target || terrain.wraps()),
      aimsElsewhere(group.target.has_value()) {
    if (!hasStates) {
        addMode({.behaviour = group.behaviour, .params = group.params}, scenario, group, terrain);
    }
    for (const EnemyState& state : group.states) {
        addMode(state, scenario, group, terrain);
    }
    bool flees = false;
    for (const Mode& mode : all) {
        const lang::FlatProgram& program = mode.rule.program();
        noteNeeds(mode.rule);
        for (const Exit& exit : mode.exits) {
            noteNeeds(exit.condition);
        }
        memorySize = std::max(memorySize, program.memorySize());
        hasTokens = hasTokens || mode.limit;
        looksAside = looksAside || program.output(lang::Output::LookX) != lang::noNode;
        flees = flees || program.flees;
        aimsElsewhere = aimsElsewhere || program.visitsPlaces || program.flees;
        topSpeed = greater(topSpeed, mode.speed);
        limitsTurn = limitsTurn || mode.limits.limitsTurn;
        sameLimits = sameLimits && mode.limits == all.front().limits;
    }
    findsRoutes = group.navigation != Navigation::Direct && (terrain.walls() || (terrain.floor() && flees));
    breaksOrbit = group.breakOrbit && limitsTurn;
    hasErrands =
        ownTarget || findsRoutes || breaksOrbit || names(lang::Input::Arrived) || group.crowd != Crowd::None;
    for (Mode& mode : all) {
        for (std::uint8_t output = 0; output < lang::outputCount; ++output) {
            const auto which = static_cast<lang::Output>(output);
            if (output >= lang::firstShareOutput ? mode.rule.program().outputs[output] != lang::noNode
                : which >= lang::Output::LookX   ? looksAside
                                                 : which < lang::Output::Purpose || hasErrands) {
                mode.outputs.push_back(output);
                const lang::FlatProgram& program = mode.rule.program();
                if (program.outputs[output] == lang::noNode ||
                    !program.nodes[program.outputs[output]].varies) {
                    mode.sameOutputs.push_back(output);
                }
            }
        }
    }
}

std::uint8_t Modes::stateNamed(std::string_view name) const {
    const auto found = std::ranges::find(all, name, &Mode::name);
    return hasStates && found != all.end() ? static_cast<std::uint8_t>(found - all.begin()) : noState;
}

BoundRule Modes::bind(std::shared_ptr<const lang::CompiledText> text, lang::Premises premises) {
    const lang::Runnable& runnable = text->under(premises);
    onceCount += runnable.program.once.size();
    return {.text = std::move(text),
            .runnable = &runnable,
            .firstOnce = onceCount - runnable.program.once.size()};
}

void Modes::addMode(const EnemyState& state, const Scenario& scenario, const Group& group,
                    const Terrain& terrain) {
    Mode mode{.name = state.name,
              .behaviour = findBehaviour(scenario, state.behaviour),
              .pixelsPerSecond = state.speed.value_or(group.speed),
              .turnRate = state.turnRate ? state.turnRate : group.turnRate,
              .acceleration = state.acceleration ? state.acceleration : group.acceleration,
              .limit = state.limit};
    mode.speed = static_cast<float>(mode.pixelsPerSecond / scenario.tickRate);
    mode.limits = MovementLimits(mode.turnRate, mode.acceleration, scenario.tickRate);
    if (!mode.limits.limitsTurn) {
        mode.turnRate.reset();
    }
    if (const auto route = scenario.routes.find(state.route.empty() ? group.route : state.route);
        route != scenario.routes.end()) {
        mode.route = route->second;
    }
    const lang::Premises premises{ownTarget, !terrain.isOpen(), mode.limits.any()};
    mode.rule = bind(mode.behaviour->rule, premises);
    mode.rule.isCompiled = mode.behaviour->isBuiltIn && compiledKernel(mode.rule.runnable->fingerprint,
                                                                       InstructionSet::Baseline) != nullptr;
    for (const ParamSpec& spec : mode.behaviour->params) {
        mode.rule.params.push_back(paramAsNumber(spec, state.params));
    }
    for (const Transition& transition : state.next) {
        const auto to =
            std::ranges::find(group.states, transition.to, &EnemyState::name) - group.states.begin();
        mode.exits.push_back(
            {bind(compileCondition(transition.when), premises), static_cast<std::uint8_t>(to)});
    }
    all.push_back(std::move(mode));
}

void Modes::noteNeeds(const BoundRule& rule) {
    for (const lang::Node& node : rule.program().nodes) {
        if (node.op == lang::Op::Input) {
            inputs.set(node.index);
        }
    }
    for (const lang::NativeCall& call : rule.program().calls) {
        needsMates =
            needsMates || call.native == lang::Native::Mates || call.native == lang::Native::NearestMate;
        if (const std::uint8_t state = stateNamed(call.text);
            call.native == lang::Native::MatesIn && state != noState) {
            countedStates |= std::uint64_t{1} << state;
        }
    }
}

} // namespace chaselab::internal
