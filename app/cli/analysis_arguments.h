#pragma once

#include "analysis/tuner.h"
#include "io/json_writer.h"

// What sweep, tune and rates share: the syntax of their arguments, and metrics as JSON.
namespace chaselab::internal::cli {

/// KEY=FROM:TO, with :STEPS after it if `withSteps`. Throws InputError.
std::vector<Variable> parseVariables(const std::vector<std::string>& arguments, bool withSteps);

/// [GROUP.]METRIC[@SKILL]=VALUE, or with <= or >=. Without a group, it is `usualGroup`. Throws InputError.
Goal parseGoal(const std::string& argument, const Scenario& scenario, std::size_t usualGroup);

/// Each metric by its key; null where there is none.
JsonOut metricsToJson(const GroupMetrics& metrics, std::span<const Gauge> gauges);

} // namespace chaselab::internal::cli
