#include "analysis/remedies.h"

#include "scenario/fields.h"
#include "scenario/parameters.h"
#include "text/numbers.h"

namespace chaselab::internal {
namespace {

/// Collects remedies, and leaves out those that do not apply to the group or would change nothing.
class RemedyList {
public:
    RemedyList(const Scenario& scenario, std::size_t group, std::optional<std::size_t> state)
        : scenario_(scenario), prefix_(groupPrefix(group)), parameters_(groupParameters(scenario, group)) {
        if (state) {
            statePrefix_ = statePrefix(group, *state);
            std::ranges::move(stateParameters(scenario, group, *state), std::back_inserter(parameters_));
        }
    }

    void set(const std::string& key, const ParamValue& value) {
        if (specOf(key) != nullptr && getParameter(scenario_, pathOf(key)) != value) {
            remedies_.push_back({{{pathOf(key), value}}});
        }
    }

    void setFor(std::size_t otherGroup, const std::string& key, const ParamValue& value) {
        remedies_.push_back({{{groupPrefix(otherGroup) + key, value}}});
    }

    /// Multiplies a number that is set by up to `factor`.
    void scale(const std::string& key, double factor) {
        if (const std::optional<double> now = numberAt(key)) {
            const ParamSpec& spec = *specOf(key);
            moveTo(key, *now > 0 || factor < 1 ? *now * factor : spec.usual.max);
        }
    }

    void moveTo(const std::string& key, double furthest) {
        if (const std::optional<double> now = numberAt(key)) {
            const ParamRange range = specOf(key)->range;
            if (const double end = std::clamp(furthest, range.min, range.max); end != *now) {
                remedies_.push_back({.dial = pathOf(key), .furthest = end});
            }
        }
    }

    void add(std::vector<Setting> settings) {
        for (Setting& setting : settings) {
            setting.path = pathOf(setting.path);
        }
        remedies_.push_back({std::move(settings)});
    }

    std::optional<double> numberAt(const std::string& key) const {
        const ParamValue value = specOf(key) != nullptr ? getParameter(scenario_, pathOf(key)) : ParamValue();
        return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
    }

    std::vector<Remedy> take() { return std::move(remedies_); }

private:
    const Parameter* parameterAt(const std::string& path) const {
        const auto found = std::ranges::find(parameters_, path, &Parameter::path);
        return found == parameters_.end() ? nullptr : &*found;
    }

    /// The state's own setting, if it has one. Otherwise the group's.
    std::string pathOf(const std::string& key) const {
        const bool isOwn =
            !statePrefix_.empty() &&
            (key.starts_with("params.") || (parameterAt(statePrefix_ + key) != nullptr &&
                                            getParameter(scenario_, statePrefix_ + key) != ParamValue()));
        return (isOwn ? statePrefix_ : prefix_) + key;
    }

    const ParamSpec* specOf(const std::string& key) const {
        const Parameter* parameter = parameterAt(pathOf(key));
        return parameter == nullptr ? nullptr : parameter->spec.get();
    }

    const Scenario& scenario_;
    std::string prefix_;
    std::string statePrefix_; ///< Empty if the finding is in no state.
    std::vector<Parameter> parameters_;
    std::vector<Remedy> remedies_;
};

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
    const std::string& brakes = behaviourWith(lang::Trait::Brakes).id;
    switch (finding.kind) {
    case FindingKind::Orbit:
        if (list.numberAt("turn_rate")) {
            list.set("break_orbit", true);
        }
        addHandlingRemedies(list);
        list.set("behaviour", brakes);
        break;
    case FindingKind::Jitter:
        list.set("params.settle", true);
        list.scale("params.gain", 1.0 / 8);
        list.set("behaviour", behaviourWith(lang::Trait::Plain).id);
        list.set("turn_rate", 720.0);
        break;
    case FindingKind::TooSlow:
        list.moveTo("reaction", 0);
        list.scale("params.slow_radius", 1.0 / 32);
        list.scale("lifetime", 8);
        list.scale("speed", 32);
        list.scale("turn_rate", 256);
        list.scale("acceleration", 256);
        list.set("behaviour", behaviourWith(lang::Trait::Leads).id);
        break;
    case FindingKind::Overshoot:
        list.scale("params.slow_radius", 32);
        if (const double acceleration = list.numberAt("acceleration").value_or(0);
            acceleration > 0 && behaviourOf(finding, scenario)->id != brakes) {
            const double brakingDistance =
                std::pow(list.numberAt("speed").value_or(0), 2) / (2 * acceleration);
            list.add(
                {{"behaviour", brakes},
                 {"params.slow_radius", std::min(std::ceil(1.1 * brakingDistance), limits::coordinate)}});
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
            list.setFor(*finding.blocker, "crowd", "none");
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
        list.set("sight", false);
        break;
    case FindingKind::Flicker:
    case FindingKind::DeadState:
        return transitionRemedies(finding, scenario);
    case FindingKind::BadValue:
        for (const std::shared_ptr<const Behaviour> rule = behaviourOf(finding, scenario);
             const ParamSpec& spec : rule->params) {
            list.set("params." + spec.key, spec.fallback);
        }
        break;
    }
    return list.take();
}

} // namespace chaselab::internal
