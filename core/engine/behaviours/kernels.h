#pragma once

#include "lang/columns.h"

namespace chaselab::internal {

/// The compiled form of the built-in program with this fingerprint, or null. It gives the interpreter's bits.
lang::Kernel compiledKernel(std::uint64_t fingerprint, InstructionSet instructions);

} // namespace chaselab::internal
