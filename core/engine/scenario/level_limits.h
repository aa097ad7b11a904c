#pragma once

#include <chaselab/level.h>

namespace chaselab::internal {

inline constexpr std::size_t mostMarkers = 10'000;

/// Throws InputError, naming the key. It is quick: the picture is not decoded.
void checkLevel(const Level& level);

} // namespace chaselab::internal
