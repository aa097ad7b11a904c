#pragma once

#include "io/json.h"
#include "io/json_writer.h"

#include <chaselab/level.h>

#include <filesystem>

// The key "level" of a scenario file.
namespace chaselab::internal {

/// Throws InputError, naming the key.
Level levelFromJson(const Json& object);

JsonOut levelToJson(const Level& level);

/// A scenario file names its level from its own folder, so that the two can move together. In memory the
/// path is absolute.
std::string levelPathForFile(const std::string& level, const std::filesystem::path& scenarioFile);
std::string levelPathFromFile(const std::string& level, const std::filesystem::path& scenarioFile);

} // namespace chaselab::internal
