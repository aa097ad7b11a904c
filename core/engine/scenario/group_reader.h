#pragma once

#include "io/json.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// One item of a scenario file's "groups", with its states. Throws InputError, naming the key.
Group readGroup(const Json& object, std::size_t index);
/// The file's "target", likewise.
Target readTarget(const Json& object);

} // namespace chaselab::internal
