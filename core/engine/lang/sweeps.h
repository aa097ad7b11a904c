#pragma once

#include "lang/shapes.h"
#include "parallel/column.h"
#include "parallel/executor.h"

#include <array>
#include <span>

namespace chaselab::internal::lang {

/// Lanes that are worked on together. A value that is the same for all is stored this many times.
inline constexpr std::size_t chunk = columnSlack;

/// One of `shapes` over a block. Its result and its leaves are slots.
struct Sweep {
    std::uint32_t shape = 0;
    std::uint32_t result = 0;
    std::array<std::uint32_t, mostLeaves> leaves{};
};

/// Where the values of a block are.
struct Slots {
    float* const* values = nullptr;
    std::size_t firstColumn = 0; ///< A slot before this holds one chunk, which is read again and again.
    std::size_t sourceCount = 0; ///< How many columns, from the first, are the chasers' own.
    std::size_t count = 0;       ///< Lanes. Sweeps round it up to whole chunks.
};

void runSweeps(std::span<const Sweep> sweeps, const Slots& slots, InstructionSet instructions);

} // namespace chaselab::internal::lang
