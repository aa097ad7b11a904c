#include "analysis/remedies.h"

#include "scenario/fields.h"
#include "scenario/parameters.h"
#include "text/numbers.h"

namespace chaselab::internal {
namespace {

/// Collects remedies, and leaves out those that do not apply to the group or would change nothing.
class RemedyList {
public:
    RemedyList(const Scenario& scenario, std::size_t group)
        : scenario_(scenario), prefix_(groupPrefix(group)), parameters_(groupParameters(scenario, group)) {}

    void set(const std::string& key, const ParamValue& value) {
        if (specOf(key) != nullptr && getParameter(scenario_, prefix_ + key) != value) {
            remedies_.push_back({{{prefix_ + key, value}}});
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
                remedies_.push_back({.dial = prefix_ + key, .furthest = end});
            }
        }
    }

    void add(std::vector<Setting> settings) {
        for (Setting& setting : settings) {
            setting.path = prefix_ + setting.path;
        }
        remedies_.push_back({std::move(settings)});
    }

    std::vector<Remedy> take() { return std::move(remedies_); }

private:
    const ParamSpec* specOf(const std::string& key) const {
        const auto found = std::ranges::find(parameters_, prefix_ + key, &Parameter::path);
        return found == parameters_.end() ? nullptr : found->spec.get();
    }

    std::optional<double> numberAt(const std::string& key) const {
        const ParamValue value =
            specOf(key) != nullptr ? getParameter(scenario_, prefix_ + key) : ParamValue();
        return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
    }

    const Scenario& scenario_;
    std::string prefix_;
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

void addHandlingRemedies(RemedyList& list) {
    list.scale("turn_rate", 32);
    list.scale("acceleration", 256);
    list.scale("speed", 1.0 / 8);
}

} // namespace

std::vector<Remedy> remediesFor(const Finding& finding, const Scenario& scenario) {
    const std::size_t group = finding.chaser.group;
    const Group& settings = scenario.groups[group];
    RemedyList list(scenario, group);
    switch (finding.kind) {
    case FindingKind::Orbit:
        if (settings.turnRate) {
            list.set("break_orbit", true);
        }
        addHandlingRemedies(list);
        list.set("behaviour", "arrive");
        break;
    case FindingKind::Jitter:
        list.set("params.settle", true);
        list.scale("params.gain", 1.0 / 8);
        list.set("behaviour", "line-of-sight");
        list.set("turn_rate", 720.0);
        break;
    case FindingKind::TooSlow:
        list.moveTo("reaction", 0);
        list.scale("params.slow_radius", 1.0 / 32);
        list.scale("lifetime", 8);
        list.scale("speed", 32);
        list.scale("turn_rate", 256);
        list.scale("acceleration", 256);
        list.set("behaviour", "intercept");
        break;
    case FindingKind::Overshoot:
        list.scale("params.slow_radius", 32);
        if (settings.acceleration > 0 && settings.behaviour != "arrive") {
            const double brakingDistance = settings.speed * settings.speed / (2 * *settings.acceleration);
            list.add(
                {{"behaviour", "arrive"},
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
    }
    return list.take();
}

} // namespace chaselab::internal
