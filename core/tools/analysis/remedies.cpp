#include "analysis/remedies.h"

#include "scenario/fields.h"
#include "text/numbers.h"

namespace chaselab::internal {
namespace {

/// A* gives each chaser its own path, which a horde has no time for.
std::string routingFor(const Group& group) {
    return group.count <= 32 ? "a-star" : "flow-field";
}

/// On a large level every rerun is costly, so these are few, and none is a dial.
void addSlimmingRemedies(RemedyList& list, const Group& group, double widestFit, double cell) {
    const double rounded = roundToDigits(widestFit, 3);
    const double radius = rounded <= widestFit ? rounded : roundToDigits(0.995 * widestFit, 3);
    list.set("radius", radius);
    if (group.navigation == Navigation::Direct) {
        list.add({{"radius", radius}, {"navigation", routingFor(group)}});
    } else {
        // Chasers in other rooms may have narrower ways to pass, and a crowd needs some play.
        list.set("radius", roundToDigits(0.4 * cell, 2));
    }
}

void addCrossingRemedies(RemedyList& list, const Group& group, const Barrier& barrier) {
    const Setting crossing = barrier.kind == Barrier::Kind::Door ? Setting{"opens." + barrier.name, true}
                             : group.onWall == OnWall::Slide     ? Setting{"terrain." + barrier.name, 1.0}
                                                                 : Setting{"flies", true};
    list.set(crossing.path, crossing.value);
    if (group.navigation == Navigation::Direct) {
        list.add({crossing, {"navigation", routingFor(group)}});
    }
}

void addLeapRemedies(RemedyList& list, const Group& group, const std::string& key,
                     std::optional<double> least) {
    if (least) {
        list.set(key, *least);
        if (group.navigation == Navigation::Direct) {
            list.add({{key, *least}, {"navigation", routingFor(group)}});
        }
    }
}

/// px/s. A chaser that needs more than this has another fault, which it would only leap over.
double fastestSensible(const Scenario& scenario, double own) {
    const Motion& motion = scenario.target.motion;
    double fastest = greater(own, motion.kind == MotionKind::Line ? length(motion.velocity) : motion.speed);
    for (const Group& group : scenario.groups) {
        fastest = greater(fastest, group.motion ? group.motion->speed : group.target ? 0 : group.speed);
    }
    return 4 * fastest;
}

void addHandlingRemedies(RemedyList& list) {
    list.scale("turn_rate", 32);
    list.scale("acceleration", 256);
    list.scale("speed", 1.0 / 8);
}

} // namespace

std::vector<Remedy> remediesFor(const Finding& finding, const Scenario& scenario) {
    const std::size_t group = finding.chaser.group;
    const Group& settings = scenario.groups[group];
    RemedyList list(scenario, group, finding.state);
    switch (finding.kind) {
    case FindingKind::Orbit:
        if (list.numberAt("turn_rate")) {
            list.set("break_orbit", true);
        }
        addHandlingRemedies(list);
        list.swapBehaviour(lang::Trait::Brakes);
        break;
    case FindingKind::Jitter:
        list.set("params.settle", true);
        list.scale("params.gain", 1.0 / 8);
        list.swapBehaviour(lang::Trait::Plain);
        list.set("turn_rate", 720.0);
        break;
    case FindingKind::TooSlow:
        list.moveTo("reaction", 0);
        list.scale("params.slow_radius", 1.0 / 32);
        list.scale("lifetime", 8);
        list.moveTo("speed", fastestSensible(scenario, list.numberAt("speed").value_or(0)));
        list.scale("turn_rate", 256);
        list.scale("acceleration", 256);
        list.swapBehaviour(lang::Trait::Leads);
        break;
    case FindingKind::Overshoot:
        list.scale("params.slow_radius", 32);
        if (const double acceleration = list.numberAt("acceleration").value_or(0); acceleration > 0) {
            const double brakingDistance =
                std::pow(list.numberAt("speed").value_or(0), 2) / (2 * acceleration);
            list.swapBehaviour(
                lang::Trait::Brakes,
                {{"params.slow_radius", std::min(std::ceil(1.1 * brakingDistance), limits::coordinate)}});
        }
        addHandlingRemedies(list);
        break;
    case FindingKind::Stuck:
        list.set("navigation", routingFor(settings));
        list.set("navigation", routingFor(settings) == "a-star" ? "flow-field" : "a-star");
        list.scale("turn_rate", 32);
        list.scale("radius", 1.0 / 16);
        break;
    case FindingKind::Unreachable:
    case FindingKind::SafeSpot:
        if (finding.widestFit) {
            addSlimmingRemedies(list, settings, *finding.widestFit, scenario.world.walls.cell());
        }
        if (!finding.barrier.name.empty()) {
            addCrossingRemedies(list, settings, finding.barrier);
        }
        addLeapRemedies(list, settings, "jump", finding.leastJump);
        addLeapRemedies(list, settings, "speed", finding.leastSpeed);
        break;
    case FindingKind::Dither:
        list.moveTo("sight.cone", 360);
        list.scale("sight.range", 32);
        list.moveTo("reaction", 0);
        list.set("params.settle", true);
        list.moveTo("params.strafe", 0);
        list.set("navigation", routingFor(settings));
        list.scale("acceleration", 256);
        list.set("turn_rate", 360.0);
        break;
    case FindingKind::Jam:
        list.set("crowd", "separate");
        if (finding.blocker) {
            list.offer({{{groupPrefix(*finding.blocker) + "crowd", "none"}}});
        }
        list.scale("radius", 1.0 / 4);
        list.set("crowd", "none");
        break;
    case FindingKind::Stacked:
        list.set("crowd", "separate");
        list.set("crowd", "avoid");
        break;
    case FindingKind::LostSight:
        list.scale("sight.search", 16);
        list.moveTo("sight.cone", 360);
        list.scale("sight.range", 32);
        break;
    case FindingKind::Flicker:
    case FindingKind::DeadState:
        addTransitionRemedies(list, finding, settings);
        break;
    case FindingKind::BadValue:
        for (const std::shared_ptr<const Behaviour> rule = behaviourOf(finding, scenario);
             const ParamSpec& spec : rule->params) {
            list.set("params." + spec.key, spec.fallback);
        }
        break;
    default:
        break;
    }
    if (finding.suggest) {
        finding.suggest(list);
    }
    return list.take();
}

} // namespace chaselab::internal
