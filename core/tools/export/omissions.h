#pragma once

#include <chaselab/scenario.h>

// What an export leaves out or does otherwise, in words for users.
namespace chaselab::internal {

/// `engine` is "godot", "unity", or empty for a plain source file.
std::vector<std::string> omissionsOfGroup(const Scenario& scenario, std::size_t group,
                                          std::string_view engine);
std::vector<std::string> omissionsOfPage(const Scenario& scenario);

} // namespace chaselab::internal
