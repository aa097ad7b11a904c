#pragma once

#include "export/notation/program.h"

// A rule is worked out from left to right. C++ keeps no such order, which shows when a function changes
// memory that the rest of its line reads.
namespace chaselab::internal {

/// A copy of a checked rule, in which the parts of such a line each have a `let`. It leaves alone the parts
/// that `and`, `or` or `?` may skip.
lang::Tree withFixedOrder(lang::Tree rule);

} // namespace chaselab::internal
