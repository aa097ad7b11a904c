#pragma once

#include "lang/columns.h"
#include "lang/sweeps.h"

namespace chaselab::internal::lang {

/// Runs the `forEach` part of a flat program, a few operations at a time over a whole block. Immutable.
class Interpreter {
public:
    explicit Interpreter(const FlatProgram& program);

    /// As a Kernel. It skips the outputs that have no column.
    void run(const FlatProgram& program, const float* once, const Columns& columns,
             InstructionSet instructions) const;

private:
    struct Call {
        std::size_t sweepsBefore = 0;
        std::size_t index = 0;
        std::vector<std::uint32_t> sources;
        std::vector<std::uint32_t> results;
    };

    struct Workspace;

    void bindSlots(const FlatProgram& program, const float* once, const Columns& columns,
                   Workspace& work) const;
    void runCall(const FlatProgram& program, const Call& call, const Columns& columns, const Workspace& work,
                 InstructionSet instructions) const;

    // The first slots hold what is the same for all lanes, the next are the block's own columns, then come
    // outputs, and the rest are working columns, each used many times over.
    std::vector<std::uint32_t> onceTurns_; ///< By slot.
    std::vector<NodeId> sources_;          ///< By slot, after those.
    std::vector<std::size_t> direct_;      ///< By slot, after those: outputs that are written in place.
    std::size_t slotCount_ = 0;
    std::vector<Sweep> sweeps_;
    std::vector<Call> calls_;
    std::vector<std::pair<std::size_t, std::uint32_t>> results_; ///< Each output that varies, and its slot.
};

} // namespace chaselab::internal::lang
