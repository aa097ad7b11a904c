#pragma once

#include <chaselab/scenario.h>

#include <string>

namespace chaselab::internal {

/// The group's values as GDScript variables for the inspector: those of its waves, or else all the others.
std::string godotSettings(const Scenario& scenario, std::size_t group, bool ofWaves);

/// A GDScript string that holds exactly `text`.
std::string godotString(std::string_view text);

} // namespace chaselab::internal
