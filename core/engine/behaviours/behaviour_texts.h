#pragma once

#include "io/embedded_file.h"

#include <span>

namespace chaselab::internal {

/// The files of resources/behaviours, in the order of their names. The build writes the definition.
std::span<const EmbeddedFile> behaviourTexts();

} // namespace chaselab::internal
