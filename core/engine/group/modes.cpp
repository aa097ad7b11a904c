#include "group/modes.h"

#include "behaviours/kernels.h"
#include "scenario/groups.h"
#include "scenario/overrides.h"
#include "target/target_state.h"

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

std::vector<float> slotsOf(const Variables& variables) {
    std::vector<float> slots;
    for (const auto& [name, value] : variables) {
        if (const auto* point = std::get_if<Point>(&value)) {
            slots.insert(slots.end(), {static_cast<float>(point->x), static_cast<float>(point->y)});
        } else {
            const bool* flag = std::get_if<bool>(&value);
            slots.push_back(static_cast<float>(flag != nullptr ? *flag : std::get<double>(value)));
        }
    }
    return slots;
}

std::optional<ScenarioFormula> numberFormula(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(ScenarioFormula(text, ScenarioFormula::Number));
}

Build buildOf(const Scenario& scenario, Group settings) {
    settings.states.clear();
    Build build{.settings = std::move(settings)};
    const Group& own = build.settings;
    const Body& body = own.body;
    build.quarry = quarryOf(scenario, own);
    build.pick = own.target ? own.target->pick : Pick::Nearest;
    build.delay = ticksIn(own.reaction.value_or(0), scenario.tickRate);
    build.strikes = body.damage > 0 || body.knockback > 0 || body.reach || body.pierce > 0;
    build.fliesOn = fliesOn(own);
    build.falls = scenario.world.gravity > 0 && !body.flies;
    build.health = numberFormula(body.healthFormula);
    return build;
}

/// True if what it is after is one body with a motion, to which a field can lead.
bool isAfterLoneBody(const Scenario& scenario, const Build& build) {
    if (build.quarry.size() != 1 || build.quarry[0] == scenario.groups.size()) {
        return build.quarry.size() == 1;
    }
    const Group& quarry = scenario.groups[build.quarry[0]];
    return quarry.motion && quarry.count == 1 && !quarry.spawn;
}

} // namespace

std::uint32_t groupNumber(const Scenario& scenario, std::string_view name) {
    return static_cast<std::uint32_t>(std::ranges::find(scenario.groups, name, &Group::name) -
                                      scenario.groups.begin());
}

std::vector<std::uint32_t> quarryOf(const Scenario& scenario, const Group& group) {
    if (!group.target) {
        return std::vector<std::uint32_t>(group.motion ? 0 : 1,
                                          static_cast<std::uint32_t>(scenario.groups.size()));
    }
    std::vector<std::uint32_t> quarry{groupNumber(scenario, group.target->group)};
    for (const std::string& name : group.target->others) {
        quarry.push_back(groupNumber(scenario, name));
    }
    std::ranges::sort(quarry);
    quarry.erase(std::unique(quarry.begin(), quarry.end()), quarry.end());
    return quarry;
}

Group targetAsGroup(const Scenario& scenario) {
    const Target& target = scenario.target;
    return {.name = "target",
            .count = scenario.race == RaceLayout::Split
                         ? std::max(static_cast<int>(scenario.groups.size()), 1)
                         : 1,
            .radius = target.radius,
            .colour = 0xff0000,
            .start = {.positions = {target.position}},
            .target = target.target,
            .motion = target.motion,
            .body = target.body};
}

float Build::healthAt(double seconds) const {
    if (!health) {
        return static_cast<float>(settings.body.health.value_or(std::numeric_limits<double>::infinity()));
    }
    // Whatever the formula gives, a body starts alive, and can be killed.
    return static_cast<float>(clamped(double{health->numberAt(seconds)}, 1e-3, 1e30));
}

Modes::Modes(const Scenario& scenario, const Group& group, const Terrain& terrain, bool targetIsPlain)
    : hasStates(!group.states.empty()) {
    addBuilds(scenario, group);
    firstVars = slotsOf(group.body.vars);
    for (const Build& build : builds) {
        ownTarget =
            ownTarget || build.settings.sight || build.settings.target || terrain.wraps() || !targetIsPlain;
        aimsElsewhere = aimsElsewhere || !isAfterLoneBody(scenario, build);
        touchable |= build.settings.body.untouchable ? 0 : build.modes;
    }
    if (group.spawn) {
        spawnBatch = numberFormula(group.spawn->batchFormula);
        spawnEvery = numberFormula(group.spawn->everyFormula);
    }
    if (group.motion) {
        addMode({.speed = group.motion->speed}, scenario, group, terrain);
    } else if (!hasStates) {
        addMode({.behaviour = group.behaviour, .params = group.params}, scenario, group, terrain);
    }
    for (const EnemyState& state : group.states) {
        addMode(state, scenario, group, terrain);
    }
    bool flees = false;
    for (const Mode& mode : all) {
        const lang::FlatProgram& program = mode.rule.program();
        mode.forEachText([this](const BoundRule& text, std::size_t /*number*/) { noteNeeds(text); });
        memorySize = std::max(memorySize, program.memorySize());
        hasTokens = hasTokens || mode.limit;
        heedsTarget = heedsTarget || mode.behaviour->heedsTarget;
        walksRoute =
            walksRoute || (((!mode.route.loop && mode.route.points.size() > 1) || !mode.routes.empty()) &&
                           mode.rule.text->callsNative(lang::Native::RouteNearest));
        looksAside = looksAside || program.output(lang::Output::LookX) != lang::noNode;
        flees = flees || program.flees;
        aimsElsewhere = aimsElsewhere || program.visitsPlaces || program.flees;
        topSpeed = greater(topSpeed, mode.speed);
        limitsTurn = limitsTurn || mode.limits.limitsTurn;
        sameLimits =
            sameLimits && mode.limits == all.front().limits && builds[mode.build].falls == builds[0].falls;
    }
    for (Build& build : builds) {
        build.findsRoutes = build.settings.navigation != Navigation::Direct && !group.motion &&
                            !build.falls && (terrain.walls() || (terrain.floor() && flees));
    }
    findsRoutes = anyBuild([](const Build& build) { return build.findsRoutes; });
    breaksOrbit = group.breakOrbit && limitsTurn;
    hasErrands = ownTarget || terrain.profile().fastest > 1 ||
                 anyBuild([](const Build& build) { return build.falls; }) || findsRoutes || breaksOrbit ||
                 names(lang::Input::Arrived) || group.crowd != Crowd::None;
    for (Mode& mode : all) {
        // Every mode fills the same steering, so one that has no use for a part of it gives zeros.
        std::vector<std::uint8_t>& outputs = mode.rule.outputs;
        std::erase_if(outputs, [](std::uint8_t output) { return output < lang::firstShareOutput; });
        for (std::uint8_t output = lang::firstShareOutput; output-- > 0;) {
            if (const auto which = static_cast<lang::Output>(output);
                which >= lang::Output::LookX ? looksAside : which < lang::Output::Purpose || hasErrands) {
                outputs.insert(outputs.begin(), output);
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
    BoundRule bound{.text = std::move(text), .runnable = &runnable, .firstOnce = onceCount};
    onceCount += runnable.program.once.size();
    for (std::size_t output = 0; output < lang::outputCount; ++output) {
        if (runnable.program.outputs[output] != lang::noNode) {
            bound.outputs.push_back(static_cast<std::uint8_t>(output));
        }
    }
    return bound;
}

void Modes::addBuilds(const Scenario& scenario, const Group& group) {
    if (!hasStates) {
        builds.emplace_back(buildOf(scenario, group)).modes = 1;
    }
    for (std::size_t number = 0; number < group.states.size(); ++number) {
        const EnemyState& state = group.states[number];
        auto same = std::ranges::find_if(builds, [&](const Build& build) {
            return group.states[std::countr_zero(build.modes)].overrides == state.overrides;
        });
        if (same == builds.end()) {
            same = builds.insert(same, buildOf(scenario, settingsIn(group, number)));
            const Body& body = same->settings.body;
            same->ownStrike = body.damage != group.body.damage || body.reach != group.body.reach ||
                              body.knockback != group.body.knockback;
        }
        same->modes |= std::uint64_t{1} << number;
    }
}

void Modes::addMode(const EnemyState& state, const Scenario& scenario, const Group& group,
                    const Terrain& terrain) {
    Mode mode{.name = state.name,
              .behaviour = findBehaviour(scenario, state.behaviour, group),
              .pixelsPerSecond = state.speed.value_or(group.speed),
              .turnRate = state.turnRate ? state.turnRate : group.turnRate,
              .acceleration = state.acceleration ? state.acceleration : group.acceleration,
              .limit = state.limit};
    while (((builds[mode.build].modes >> all.size()) & 1U) == 0) {
        ++mode.build;
    }
    mode.speed = static_cast<float>(mode.pixelsPerSecond / scenario.tickRate);
    mode.limits = MovementLimits(mode.turnRate, mode.acceleration, scenario.tickRate);
    if (!mode.limits.limitsTurn) {
        mode.turnRate.reset();
    }
    if (const auto route = scenario.routes.find(state.route.empty() ? group.route : state.route);
        route != scenario.routes.end()) {
        mode.route = route->second;
    }
    for (std::size_t i = 0; state.route.empty() && i < group.routes.size(); ++i) {
        mode.routes.push_back(scenario.routes.at(group.routes[i]));
    }
    const lang::Premises premises{ownTarget, !terrain.isOpen(), mode.limits.any(),
                                  scenario.level.ruleOrigin != Point{}};
    mode.rule = bind(mode.behaviour->rule, premises);
    mode.keepsPost = group.crowd != Crowd::None && mode.speed > 0 && !mode.behaviour->heedsTarget &&
                     !mode.behaviour->dashesPast && !mode.rule.program().visitsPlaces;
    mode.rule.isCompiled = mode.behaviour->isBuiltIn && compiledKernel(mode.rule.runnable->fingerprint,
                                                                       InstructionSet::Baseline) != nullptr;
    for (const ParamSpec& spec : mode.behaviour->params) {
        mode.rule.params.push_back(paramAsNumber(spec, state.params));
    }
    const auto bindAction = [&](const std::string& text) {
        return text.empty()
                   ? std::nullopt
                   : std::optional(bind(compileText(Code::Statements, text, group.body.vars), premises));
    };
    mode.enter = bindAction(state.enter);
    while (const Transition* way = transitionNumbered(group, all.size(), mode.exits.size())) {
        const auto to = std::ranges::find(group.states, way->to, &EnemyState::name) - group.states.begin();
        const auto number = static_cast<std::uint8_t>(mode.exits.size());
        if (number < state.next.size()) {
            mode.tried.push_back(number);
        } else if (way->to != state.name) {
            mode.tried.insert(mode.tried.end() - std::ssize(state.next), number);
        }
        BoundRule condition = bind(compileCondition(way->when, group.body.vars), premises);
        mode.exits.push_back({std::move(condition), static_cast<std::uint8_t>(to), bindAction(way->action)});
    }
    all.push_back(std::move(mode));
}

void Modes::noteNeeds(const BoundRule& rule) {
    for (const lang::Node& node : rule.program().nodes) {
        if (node.op == lang::Op::Input) {
            inputs.set(node.index);
        }
    }
    hasActions = hasActions || rule.text->tree().code == Code::Statements;
    for (const lang::NativeCall& call : rule.program().calls) {
        needsParent = needsParent || call.native == lang::Native::Parent;
        if ((call.native == lang::Native::CountNear || call.native == lang::Native::NearestOf) &&
            std::ranges::count(soughtGroups, call.text) == 0) {
            soughtGroups.push_back(call.text);
        }
        needsMates =
            needsMates || call.native == lang::Native::Mates || call.native == lang::Native::NearestMate;
        if (const std::uint8_t state = stateNamed(call.text);
            call.native == lang::Native::MatesIn && state != noState) {
            countedStates |= std::uint64_t{1} << state;
        }
    }
}

} // namespace chaselab::internal
