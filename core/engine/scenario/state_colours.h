#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// One for each of the group's states. Without a colour of its own, the first has the group's, and each
/// other the one of groupPalette() that is least like those in use.
std::vector<std::uint32_t> stateColours(const Group& group);
/// Whether two colours are easily taken for each other.
bool looksAlike(std::uint32_t one, std::uint32_t other);

} // namespace chaselab::internal
