#pragma once

#include "export/notation/program.h"

// JavaScript and GDScript count in 64 bits and the simulation in 32. That matters little, except that a timer
// which is due on the dot would run out a step apart. So exports round those to 32 bits.
namespace chaselab::internal {

/// A copy of a checked rule, with calls of `single` where they can make a difference.
lang::Tree withRoundedTimers(lang::Tree rule);

} // namespace chaselab::internal
