#pragma once

#include "lang/rule_error.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The part of validate() that checks all that can be named: rules, routes, and the names of groups and
/// states.
void validateNames(const Scenario& scenario);

/// A mates_in() in a rule that names no state of a group that runs it, and so counts nobody. The scenario is
/// still valid, since groups with other states, or with none, may share a rule.
std::optional<lang::RuleError> unknownStateInRule(const Scenario& scenario, const std::string& rule);
/// The first of each such rule, and then rerolledWaits(), each with its place.
std::vector<std::string> ruleWarnings(const Scenario& scenario);

} // namespace chaselab::internal
