#pragma once

#include <chaselab/scenario.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace chaselab {

/// These two throw InputError, naming the place and the cause.
Scenario parseScenario(std::string_view json);
Scenario loadScenario(const std::filesystem::path& path);

std::string formatScenario(const Scenario& scenario);
/// Replaces the file in one step. On failure it throws, and an earlier file is left as it was.
void saveScenario(const Scenario& scenario, const std::filesystem::path& path);

} // namespace chaselab
