#pragma once

#include "lang/flat_program.h"
#include "parallel/executor.h"

#include <span>

// How a flat program meets a block of chasers, whether it is interpreted or has been compiled.
namespace chaselab::internal::lang {

inline constexpr std::size_t mostLanes = 256;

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
    /// A running program writes those that vary. An output for memory may be that memory itself.
    std::array<float*, outputCount> outputs{};
    const Surroundings* surroundings = nullptr;
    const float* members = nullptr; ///< Masks of the lanes whose results will be used. Null: all.
};

/// One number for each lane, or with a step of 0 the same for all.
struct LaneValues {
    const float* values = nullptr;
    std::size_t step = 1;

    float operator[](std::size_t lane) const { return values[lane * step]; }
};

inline constexpr std::size_t mostNativeValues = 8;

/// `sources` are as FlatProgram::sourcesOf() lists them.
void callNative(const NativeCall& call, const Columns& columns, std::span<const LaneValues> sources,
                std::span<float* const> results, InstructionSet instructions);

/// Runs the `forEach` part of a program. `once` holds the values of its `once` part.
using Kernel = void (*)(const FlatProgram& program, const float* once, const Columns& columns,
                        InstructionSet instructions);

} // namespace chaselab::internal::lang
