#pragma once

#include "lang/columns.h"
#include "lang/sweeps.h"

namespace chaselab::internal::lang {

/// Runs the `forEach` part of a flat program, a few operations at a time over a whole block. It works back
/// from the outputs, so a branch that no member takes is never worked out. Immutable.
class Interpreter {
public:
    explicit Interpreter(const FlatProgram& program);

    /// Makes the program's calls, and fills in the `results` of `outputs`, which hold until the thread's next
    /// run. A result is in no slot of memory but its own, so that they can be stored in any order.
    void run(const FlatProgram& program, const float* once, const Columns& columns,
             std::span<const std::uint8_t> outputs, Results& results, InstructionSet instructions) const;

private:
    class Run;

    /// A value that the program needs. They are numbered: a zero, those of `once`, the columns that it reads,
    /// and then the rest.
    struct Step {
        Op op = Op::Constant;
        std::uint8_t shape = 0;
        std::uint8_t leafCount = 0;
        std::uint8_t output = outputCount; ///< Where it may be written.
        std::uint32_t index = 0;           ///< Which input, or which slot of memory.
        std::uint32_t uses = 0;
        Leaves leaves{};
    };

    /// What is done whether or not an output needs it: a call, or with no results a link in a long chain.
    struct Call {
        std::size_t index = 0;
        std::vector<std::uint32_t> sources; ///< As FlatProgram::sourcesOf() lists them.
        std::vector<std::uint32_t> results;
    };

    std::vector<Step> steps_;
    std::size_t firstSource_ = 0;
    std::size_t firstWorkedOut_ = 0;
    std::vector<Call> calls_;
    std::array<std::uint32_t, outputCount> outputs_{};
};

} // namespace chaselab::internal::lang
