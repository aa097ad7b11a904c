#include "behaviours/behaviour.h"
#include "scenario/fields.h"
#include "scenario/level_limits.h"
#include "text/numbers.h"
#include "text/places.h"
#include "text/words.h"

#include <cmath>
#include <set>

namespace chaselab::internal {
namespace {

/// In memory, unlike in a file, a choice must be spelled exactly: it is looked up as it stands.
void checkStoredValue(const ParamSpec& spec, const ParamValue& value) {
    if (const ParamValue standard = checkedValue(spec, value); standard != value) {
        throw InputError("", "must be spelled " + inQuotes(formatValue(standard)));
    }
}

template <class Owner>
void checkFields(std::span<const Field<Owner>> fields, const Owner& owner, const std::string& prefix) {
    for (const Field<Owner>& field : fields) {
        if (field.appliesTo(owner)) {
            atPlace(prefix + field.spec.key, [&] { checkStoredValue(field.spec, field.get(owner)); });
        }
    }
}

void checkListedPoint(Point point, const std::string& list, std::size_t index) {
    if (!(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate)) {
        throw InputError(list + "." + std::to_string(index),
                         formatValue(point) + " is past the limit: coordinates must be within ±100,000");
    }
}

void checkPointList(const std::vector<Point>& points, const std::string& list) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        checkListedPoint(points[i], list, i);
    }
}

void checkTrackSamples(const std::vector<TrackSample>& samples) {
    const std::string list = "target.motion.samples";
    for (std::size_t i = 0; i < samples.size(); ++i) {
        checkListedPoint(samples[i].position, list, i);
        if (!std::isfinite(samples[i].time) || (i > 0 && samples[i].time <= samples[i - 1].time)) {
            throw InputError(list + "." + std::to_string(i), "the time " + formatNumber(samples[i].time) +
                                                                 " must be later than the one before");
        }
    }
}

void checkGroup(const Group& group, const std::string& prefix) {
    checkFields(groupFields(), group, prefix);
    checkPointList(group.start.positions, prefix + "start.positions");
    for (const auto& entry : group.params) {
        const ParamSpec& spec = atPlace(prefix + "params", [&]() -> const ParamSpec& {
            return findParam(findBehaviour(group.behaviour), entry.first);
        });
        atPlace(prefix + "params." + spec.key,
                [&] { checkStoredValue(spec, behaviourParam(spec, group.params)); });
    }
}

void checkGroups(const std::vector<Group>& groups) {
    if (groups.size() > limits::groups) {
        throw InputError("groups", std::to_string(groups.size()) + " groups are past the limit of 64");
    }
    std::set<std::string_view> names;
    std::int64_t chasers = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const Group& group = groups[i];
        checkGroup(group, groupPrefix(i));
        if (trimmed(group.name).empty()) {
            throw InputError(groupPrefix(i) + "name", "a group needs a name");
        }
        if (group.name == "target" || !names.insert(group.name).second) {
            throw InputError(groupPrefix(i) + "name",
                             "the name " + inQuotes(group.name) + " is already taken");
        }
        chasers += group.count;
    }
    if (chasers > limits::chasers) {
        throw InputError("groups", formatCount(chasers) + " chasers in all are past the limit of 2,000,000");
    }
}

} // namespace
} // namespace chaselab::internal

void chaselab::validate(const Scenario& scenario) {
    using namespace internal;
    checkFields(worldFields(), scenario, "");
    checkFields(viewFields(), scenario, "");
    checkFields(targetFields(), scenario.target, "target.");
    checkPointList(scenario.target.motion.points, "target.motion.points");
    checkTrackSamples(scenario.target.motion.samples);
    checkGroups(scenario.groups);
    checkLevel(scenario.level);
}
