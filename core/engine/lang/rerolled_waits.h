#pragma once

#include "lang/syntax.h"

#include <optional>

namespace chaselab::internal::lang {

/// The first place in a checked tree where a time is compared with random(). That is drawn again in every
/// tick, so the wait ends early, and the earlier the more ticks there are in a second.
std::optional<RuleError> rerolledWaitIn(const Tree& tree);

} // namespace chaselab::internal::lang
