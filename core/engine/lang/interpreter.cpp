#include "lang/interpreter.h"

#include "parallel/per_thread.h"

#include <algorithm>
#include <map>
#include <utility>

namespace chaselab::internal::lang {

struct Interpreter::Workspace {
    Column<float> values;
    std::vector<float*> slots;
};

Interpreter::Interpreter(const FlatProgram& program) {
    constexpr std::size_t forGood = ~std::size_t{0};
    std::map<NodeId, std::uint32_t> slots;
    std::vector<std::size_t> lastUse(program.nodes.size());
    const auto addSlot = [&](NodeId node) {
        const bool isNew = slots.try_emplace(node, slotCount_).second;
        slotCount_ += isNew ? 1 : 0;
        return isNew;
    };
    const std::vector<Tile> tiles = tilesOf(program);
    for (const Tile& tile : tiles) {
        for (const NodeId source : tile.leaves) {
            lastUse[source] = program.turns[tile.node];
            if (!program.nodes[source].varies && addSlot(source)) {
                onceTurns_.push_back(program.turns[source]);
            }
        }
    }
    for (const NodeId node : program.forEach) {
        if (const Op op = program.nodes[node].op; (op == Op::Input || op == Op::Memory) && addSlot(node)) {
            sources_.push_back(node);
        }
    }
    for (std::size_t output = 0; output < outputCount; ++output) {
        if (const NodeId node = program.outputs[output]; node != noNode && program.nodes[node].varies) {
            lastUse[node] = forGood;
            // Memory must not change while the program still reads it.
            if (output < firstMemoryOutput && addSlot(node)) {
                direct_.push_back(output);
            }
        }
    }

    const std::size_t firstWorking = slotCount_;
    std::vector<std::uint32_t> spare;
    for (const Tile& tile : tiles) {
        const NodeId id = tile.node;
        const Node& node = program.nodes[id];
        if (!spare.empty() && slots.try_emplace(id, spare.back()).second) {
            spare.pop_back();
        }
        addSlot(id);
        std::vector<std::uint32_t> operands;
        for (const NodeId source : tile.leaves) {
            operands.push_back(slots.at(source));
            if (operands.back() >= firstWorking && lastUse[source] == program.turns[id]) {
                spare.push_back(operands.back());
                lastUse[source] = forGood;
            }
        }
        if (node.op != Op::Result) {
            sweeps_.push_back({static_cast<std::uint32_t>(tile.shape), slots.at(id)});
            std::ranges::copy(operands, sweeps_.back().leaves.begin());
        } else if (const std::vector<NodeId>& results = program.calls[node.index].results;
                   id == results.back()) {
            Call& call = calls_.emplace_back(Call{sweeps_.size(), node.index, operands});
            std::ranges::transform(results, std::back_inserter(call.results),
                                   [&](NodeId result) { return slots.at(result); });
        }
    }
    for (std::size_t output = 0; output < outputCount; ++output) {
        if (const NodeId node = program.outputs[output]; node != noNode && program.nodes[node].varies) {
            results_.emplace_back(output, slots.at(node));
        }
    }
}

void Interpreter::bindSlots(const FlatProgram& program, const float* once, const Columns& columns,
                            Workspace& work) const {
    const std::size_t size = onceTurns_.size() * chunk + (slotCount_ - onceTurns_.size()) * mostLanes;
    work.values.resize(std::max(work.values.size(), size));
    work.slots.resize(std::max(work.slots.size(), slotCount_));
    float* next = work.values.data();
    std::size_t slot = 0;
    for (const std::uint32_t turn : onceTurns_) {
        work.slots[slot++] = next;
        next = std::fill_n(next, chunk, once[turn]);
    }
    const auto bind = [&](float* own) {
        work.slots[slot++] = own != nullptr ? own : std::exchange(next, next + mostLanes);
    };
    for (const NodeId source : sources_) {
        const Node& node = program.nodes[source];
        // No sweep writes to a source.
        bind(const_cast<float*>(node.op == Op::Input ? columns.inputs[node.index]
                                                     : columns.memory[node.index]));
    }
    for (const std::size_t output : direct_) {
        bind(columns.outputs[output]);
    }
    while (slot < slotCount_) {
        bind(nullptr);
    }
}

void Interpreter::runCall(const FlatProgram& program, const Call& call, const Columns& columns,
                          const Workspace& work, InstructionSet instructions) const {
    std::array<LaneValues, mostNativeValues> sources;
    std::array<float*, mostNativeValues> results{};
    std::ranges::transform(call.sources, sources.begin(), [&](std::uint32_t slot) {
        return LaneValues{work.slots[slot], slot < onceTurns_.size() ? 0U : 1U};
    });
    std::ranges::transform(call.results, results.begin(),
                           [&](std::uint32_t slot) { return work.slots[slot]; });
    callNative(program.calls[call.index], columns, std::span(sources).first(call.sources.size()),
               std::span(results).first(call.results.size()), instructions);
}

void Interpreter::run(const FlatProgram& program, const float* once, const Columns& columns,
                      InstructionSet instructions) const {
    auto& work = ownOfThread<Workspace>();
    bindSlots(program, once, columns, work);
    std::size_t done = 0;
    const auto sweepTo = [&](std::size_t end) {
        runSweeps(std::span(sweeps_).subspan(done, end - done),
                  {work.slots.data(), onceTurns_.size(), sources_.size(), columns.count}, instructions);
        done = end;
    };
    for (const Call& call : calls_) {
        sweepTo(call.sweepsBefore);
        runCall(program, call, columns, work, instructions);
    }
    sweepTo(sweeps_.size());
    for (const auto& [output, slot] : results_) {
        if (float* column = columns.outputs[output]; column != nullptr && column != work.slots[slot]) {
            std::copy_n(work.slots[slot], columns.count, column);
        }
    }
}

} // namespace chaselab::internal::lang
