#include "tests/support/chases.h"

#include "math/angles.h"
#include "scenario/fields.h"
#include "scenario/groups.h"
#include "scenario/parameters.h"

namespace chaselab::internal::test {
namespace {

ParamValue randomValue(const ParamSpec& spec, Random& random) {
    if (spec.isOptional() && random.below(2) == 0) {
        return {};
    }
    const auto number = [&] { return random.between(spec.usual.min, spec.usual.max); };
    switch (spec.kind) {
    case ParamKind::Number:
        return number();
    case ParamKind::Integer:
        return std::round(number());
    case ParamKind::Flag:
        return random.below(2) == 0;
    case ParamKind::Choice:
        return spec.choices[random.below(static_cast<int>(spec.choices.size()))].id;
    case ParamKind::Text:
        return "\"é\\\n<b>" + std::to_string(random.bits());
    case ParamKind::Colour:
        return formatColour(random.below(0x1000000));
    case ParamKind::Pair:
        return Point{number(), number()};
    }
    return {};
}

} // namespace

Scenario duel(const std::string& behaviour, double speed, Point chaser, Point target) {
    return {.target = {.position = target, .radius = 0.5},
            .groups = {{.behaviour = behaviour,
                        .count = 1,
                        .radius = 0.5,
                        .speed = speed,
                        .start = {.positions = {chaser}}}}};
}

Scenario runner(const std::string& behaviour, double speed, Point target, Point velocity) {
    Scenario scenario = duel(behaviour, speed, {0, 0}, target);
    scenario.tickRate = 600;
    scenario.target.motion = {.kind = MotionKind::Line, .velocity = velocity};
    return scenario;
}

Point Similarity::ofVector(Point vector) const {
    return rotated(Point{vector.x, mirrored ? -vector.y : vector.y}, unitVector(degrees)) * scale;
}

Scenario Similarity::of(Scenario scenario) const {
    Target& target = scenario.target;
    target.position = ofPoint(target.position);
    target.radius *= scale;
    target.motion.velocity = ofVector(target.motion.velocity);
    target.motion.centre = ofPoint(target.motion.centre);
    target.motion.speed *= scale;
    for (Group& group : scenario.groups) {
        group.radius *= scale;
        group.speed *= scale;
        for (Point& position : group.start.positions) {
            position = ofPoint(position);
        }
        if (group.start.heading) {
            group.start.heading = (mirrored ? -*group.start.heading : *group.start.heading) + degrees;
        }
        if (group.acceleration) {
            *group.acceleration *= scale;
        }
    }
    return scenario;
}

const std::vector<Similarity>& similarities() {
    static const std::vector<Similarity> all{{},
                                             {true, 0, 1, {0, 0}},
                                             {false, 90, 10, {-500, 700}},
                                             {true, 217, 0.1, {3, 4}},
                                             {false, 33, 2.5, {100, -40}}};
    return all;
}

Point placeOf(const Engine& engine, std::size_t chaser, std::size_t group) {
    return toPoint(engine.groups()[group].chasers.position[chaser]);
}

Point velocityOf(const Engine& engine, std::size_t chaser, std::size_t group) {
    return toPoint(engine.groups()[group].chasers.velocity[chaser]) * engine.scenario().tickRate;
}

Point targetOf(const Engine& engine, std::size_t arena) {
    return engine.targets()[arena].position;
}

double gapOf(const Engine& engine, std::size_t chaser, std::size_t group) {
    return length(targetOf(engine, engine.arenaOf(group)) - placeOf(engine, chaser, group));
}

SightState sightOf(const Engine& engine, std::size_t chaser) {
    const Chasers& chasers = engine.groups()[0].chasers;
    return chasers.sight.empty() ? SightState::Sees : chasers.sight[chaser];
}

bool isRouted(const Engine& engine, std::size_t chaser) {
    const Chasers& chasers = engine.groups()[0].chasers;
    return !chasers.routeMode.empty() && chasers.routeMode[chaser] >= RouteMode::Routing;
}

double nearestApproach(const NavGrid& grid, Point from, Point goal) {
    const std::optional<NavNode> entry = grid.entryFrom(from);
    const Point end = entry ? grid.lastPlace(grid.nearestIn(grid.region(*entry), goal), goal) : from;
    return lesser(length(goal - end), length(goal - from));
}

bool isCutOff(const Engine& engine, std::size_t chaser) {
    const double radius = engine.scenario().groups[0].radius;
    const auto grid = engine.navGrids().get(engine.terrainOf(0).plannedWalls(), radius);
    return nearestApproach(*grid, placeOf(engine, chaser), targetOf(engine)) >
           radius + engine.scenario().target.radius;
}

Engine runFor(const Scenario& scenario, double seconds) {
    validate(scenario);
    Engine engine(scenario);
    engine.stepFor(seconds);
    return engine;
}

double catchTime(const Scenario& scenario, double seconds) {
    Engine engine = runFor(scenario, 0);
    while (engine.time() < seconds && engine.groups()[0].score().caught == 0) {
        engine.step();
    }
    return engine.groups()[0].score().firstCatch.value_or(-1);
}

void editLive(Engine& engine, const std::function<void(Scenario&)>& change) {
    Scenario scenario = engine.scenario();
    change(scenario);
    validate(scenario);
    engine.apply(ChangeScenario{std::make_shared<const Scenario>(std::move(scenario))});
}

Scenario randomScenario(std::uint64_t seed) {
    Random random(seed, RandomStream::Tune);
    Scenario scenario;
    for (int extra = random.below(3); extra > 0; --extra) {
        addGroup(scenario);
    }
    // Each value can add parameters after it, or take some away.
    std::vector<Parameter> parameters = allParameters(scenario);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Parameter parameter = parameters[i];
        const bool isCount = parameter.path.ends_with(".count");
        // It stays a plain chase, in which the same chasers are there from start to end and walls may be
        // added.
        const ParamSpec& spec = *parameter.spec;
        if (spec.section == ParamSection::Encounter || spec.section == ParamSection::Fight ||
            spec.names == NameOf::Route || spec.key == "motion" || spec.key.starts_with("terrain.") ||
            spec.key == "flies" || spec.key == "jump" || spec.key == "on_ledge" ||
            spec.key == "motion.sneak" || spec.key == "world.gravity") {
            continue;
        }
        const ParamValue value = isCount ? 1.0 + random.below(40) : randomValue(*parameter.spec, random);
        if (formatValue(value) != "wrap" && formatValue(value) != "expire") {
            setParameter(scenario, parameter.path, value);
            parameters = allParameters(scenario);
        }
    }
    Motion& motion = scenario.target.motion;
    for (int i = 0; i < 5; ++i) {
        const Point point{random.between(0, 400), random.between(0, 400)};
        if (motion.kind == MotionKind::Track) {
            motion.samples.push_back({0.3 * i + random.between(0, 0.2), point});
        } else if (random.below(4) == 0) {
            scenario.groups[0].start.positions.push_back(point);
        }
    }
    return scenario;
}

} // namespace chaselab::internal::test
