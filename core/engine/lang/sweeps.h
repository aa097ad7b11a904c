#pragma once

#include "lang/shapes.h"
#include "parallel/lane_set.h"

namespace chaselab::internal::lang {

/// The numbers of some values.
using Leaves = std::array<std::uint32_t, mostLeaves>;

/// By number.
struct BlockTable {
    const float** columns = nullptr; ///< Null for a value that is the same for all.
    float* same = nullptr;
};

/// Works out one of `shapes` for `count` lanes, rounded up to a Column's slack. `result` may be a leaf.
/// Meanwhile it fetches the block after `ahead`, so that memory is never idle.
using Sweep = void(const Leaves& leaves, BlockTable values, float* result, std::size_t count,
                   const float* ahead);

/// One for each of `shapes`.
Sweep* const* sweepsFor(InstructionSet instructions);

} // namespace chaselab::internal::lang
