#pragma once

#include "params/param_spec.h"

#include <chaselab/scenario.h>

#include <memory>
#include <string_view>

// A scenario's values by dotted path, such as "groups.0.speed" or "groups.1.params.gain".
namespace chaselab::internal {

struct Parameter {
    std::string path;
    std::shared_ptr<const ParamSpec> spec;
    bool isUsed = true; ///< False if other settings leave it with no effect, so that it is not worth showing.
};

/// Each lists what applies to this scenario now, in the order to show it. A group's list includes
/// its behaviour's parameters, and the target's those of its kind of motion.
std::vector<Parameter> worldParameters(const Scenario& scenario);
/// Of one kind of ground or one door, by its kindPrefix() or doorPrefix().
std::vector<Parameter> terrainParameters(const Scenario& scenario, std::string_view prefix);
std::vector<Parameter> targetParameters(const Scenario& scenario);
std::vector<Parameter> groupParameters(const Scenario& scenario, std::size_t group);
/// With its behaviour's parameters, and then for each transition N these hidden ones: "next.N.when",
/// "next.N.to", and "next.N.numbers.K" for each number that is written in the condition.
std::vector<Parameter> stateParameters(const Scenario& scenario, std::size_t group, std::size_t state);
std::vector<Parameter> allParameters(const Scenario& scenario);

/// These throw InputError for an unknown path, suggesting the nearest known one.
ParamSpec parameterSpec(const Scenario& scenario, std::string_view path);
ParamValue getParameter(const Scenario& scenario, std::string_view path);

/// Sets one value. A new behaviour or kind of motion drops the values that only the old one had, and a
/// new name mends what points to the old one.
/// Throws InputError, and changes nothing, if the value or the result is not valid.
void setParameter(Scenario& scenario, std::string_view path, const ParamValue& value);

} // namespace chaselab::internal
