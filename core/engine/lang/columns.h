#pragma once

#include "lang/flat_program.h"
#include "parallel/lane_set.h"

// How a flat program meets a block of chasers, whether it is interpreted or has been compiled.
namespace chaselab::internal::lang {

/// Answers what needs a search.
class Surroundings {
public:
    virtual ~Surroundings() = default;
    /// For the chaser in one lane of the block. Arguments may be anything, NaN included.
    virtual void answer(const NativeCall& call, std::size_t lane, const float* arguments,
                        float* results) const = 0;
};

/// Up to `mostLanes` chasers. An input may be null if the program does not read it, or if it does not vary.
/// Past `count`, inputs and outputs must have the slack of a Column, or room for `mostLanes`.
struct Columns {
    std::size_t count = 0;
    std::array<const float*, inputCount> inputs{};
    std::array<const float*, memorySlots> memory{};
    /// Where a program may write the outputs that vary. A kernel needs all of those, and has no memory.
    std::array<float*, firstMemoryOutput> outputs{};
    const Surroundings* surroundings = nullptr;
    LaneSet members; ///< Those that it is run for. The results of the others may be anything.
};

/// By output.
using Results = std::array<LaneValues, outputCount>;

inline constexpr std::size_t mostNativeValues = 8;

/// Runs the `forEach` part of a program. `once` holds the values of its `once` part.
using Kernel = void (*)(const FlatProgram& program, const float* once, const Columns& columns,
                        InstructionSet instructions);

} // namespace chaselab::internal::lang
