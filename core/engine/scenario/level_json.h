#pragma once

#include "io/json.h"
#include "io/json_writer.h"

#include <chaselab/level.h>

// The key "level" of a scenario file.
namespace chaselab::internal {

/// Throws InputError, naming the key.
Level levelFromJson(const Json& object);

JsonOut levelToJson(const Level& level);

} // namespace chaselab::internal
