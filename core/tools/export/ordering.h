#pragma once

#include "export/notation/program.h"

// A rule is worked out from left to right. C++ keeps no such order, which shows when a function changes
// memory that the rest of its line reads.
namespace chaselab::internal {

/// A copy of a checked rule, in which the parts of such a line each have a `let`. Where `and`, `or` or `?`
/// may skip those parts, it becomes an `if`.
lang::Tree withFixedOrder(lang::Tree rule);

} // namespace chaselab::internal
