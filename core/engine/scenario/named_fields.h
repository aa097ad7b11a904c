#pragma once

#include "params/field.h"

// The values inside a body's lists, as fields. Which there are depends on the scenario.
namespace chaselab::internal {

/// "vars.NAME" for each variable, "terrain.KIND" for each kind, and "opens.DOOR" for each door.
std::vector<Field<Body>> namedBodyFields(const Scenario& scenario, const Body& body);
/// "target.also.GROUP" for each group but the first that it is after.
std::vector<Field<std::optional<GroupTarget>>> namedPreyFields(const Scenario& scenario,
                                                               const std::optional<GroupTarget>& prey);
/// "motion.goals.N.reach" for each such goal.
std::vector<Field<Motion>> namedMotionFields(const Motion& motion);

} // namespace chaselab::internal
