#include "lang/interpreter.h"

#include "parallel/per_thread.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace chaselab::internal::lang {

/// A working column. It is used again once all that hold it have been read for the last time.
struct alignas(64) WorkColumn {
    std::array<float, mostLanes> lanes;
    std::uint32_t reads = 0; ///< Still to come. Those of a branch that is not taken never do.
    WorkColumn* nextFree = nullptr;
};

/// `Unfetched`: a column of the chasers, whose next block has not been asked for yet.
enum class Known : std::uint8_t { No, Yes, Unfetched };

struct InterpreterMemory {
    // By step.
    std::vector<const float*> columns;
    std::vector<float> same;
    std::vector<WorkColumn*> holders; ///< Only for a column.
    std::vector<Known> known;

    std::vector<std::unique_ptr<WorkColumn>> working;

    void addColumn() { working.push_back(std::make_unique<WorkColumn>()); }
};

namespace {

/// A place in a shape. At a fork, a mask that is a leaf decides which part gives the value.
struct alignas(8) Fork {
    bool isFork = false;
    bool isLeaf = false;
    std::uint8_t firstLeaf = 0;
    std::uint8_t endLeaf = 0;
    std::array<std::uint8_t, 2> next{}; ///< The places for false and true.
};

constexpr auto forks = [] {
    std::array<std::array<Fork, Shape::places>, shapes.size()> all{};
    for (std::size_t number = 0; number < shapes.size(); ++number) {
        const Shape& shape = shapes[number];
        for (std::uint8_t place = 0; place < shape.after[0]; ++place) {
            const Op op = shape.ops[place];
            Fork& fork = all[number][place];
            fork = {op >= Op::And && shape.ops[place + 1] == leaf, op == leaf, shape.leavesBefore[place],
                    shape.leavesBefore[shape.after[place]]};
            if (const std::uint8_t mask = place + 1, second = place + 2; fork.isFork) {
                fork.next = op == Op::And  ? std::array{mask, second}
                            : op == Op::Or ? std::array{second, mask}
                                           : std::array{shape.after[second], second};
            }
        }
    }
    return all;
}();

constexpr bool givesMask(Op op) {
    return op == Op::Not || (op >= Op::Less && op <= Op::Or);
}

} // namespace

Interpreter::Interpreter(const FlatProgram& program)
    : steps_(1 + program.once.size()), firstSource_(steps_.size()) {
    std::vector<std::uint32_t> numbers(program.nodes.size());
    const auto add = [&](NodeId id, const Step& step) {
        numbers[id] = static_cast<std::uint32_t>(steps_.size());
        steps_.push_back(step);
        return numbers[id];
    };
    for (const NodeId id : program.once) {
        numbers[id] = 1 + program.turns[id];
    }
    for (const NodeId id : program.forEach) {
        if (const Node& node = program.nodes[id]; node.op == Op::Input || node.op == Op::Memory) {
            add(id, {.op = node.op, .index = node.index});
        }
    }
    firstWorkedOut_ = steps_.size();
    const auto use = [&](NodeId id) {
        const std::uint32_t number = id != noNode ? numbers[id] : 0;
        ++steps_[number].uses;
        return number;
    };
    constexpr int deepest = 64; // Of the recursion in a run.
    std::vector<int> depths(program.nodes.size());
    for (Tile tile : tilesOf(program)) {
        const Node& node = program.nodes[tile.node];
        if (node.op == Op::Result) {
            if (const NativeCall& native = program.calls[node.index]; tile.node == native.results.back()) {
                Call& call = calls_.emplace_back(Call{node.index});
                std::ranges::transform(tile.leaves, std::back_inserter(call.sources), use);
                std::ranges::transform(native.results, std::back_inserter(call.results),
                                       [&](NodeId result) { return add(result, {Op::Result}); });
            }
            continue;
        }
        // What is the same for all is looked at first, since it may settle the matter.
        if ((node.op == Op::And || node.op == Op::Or) && shapes[tile.shape].after[0] == 3 &&
            !program.nodes[tile.leaves[1]].varies) {
            std::swap(tile.leaves[0], tile.leaves[1]);
        }
        Step step{node.op, static_cast<std::uint8_t>(tile.shape),
                  static_cast<std::uint8_t>(tile.leaves.size())};
        std::ranges::transform(tile.leaves, step.leaves.begin(), use);
        add(tile.node, step);
        for (const NodeId source : tile.leaves) {
            depths[tile.node] = std::max(depths[tile.node], depths[source] + 1);
        }
        if (depths[tile.node] == deepest) {
            depths[tile.node] = 0;
            calls_.push_back({.sources = {numbers[tile.node]}});
        }
    }
    std::ranges::transform(program.outputs, outputs_.begin(), use);
    for (std::size_t output = firstMemoryOutput; output-- > 0;) {
        steps_[outputs_[output]].output = static_cast<std::uint8_t>(output);
    }
}

/// One block on its way through a program. A mask on which all members agree is kept as one value.
class Interpreter::Run {
public:
    Run(const Interpreter& owner, const float* once, const Columns& columns, InstructionSet instructions)
        : steps_(owner.steps_.data()), block_(columns), instructions_(instructions),
          sweeps_(sweepsFor(instructions)), memory_(ownOfThread<InterpreterMemory>()) {
        const std::size_t count = owner.steps_.size();
        if (memory_.known.size() < count) {
            memory_.columns.resize(count);
            memory_.same.resize(count);
            memory_.holders.resize(count);
            memory_.known.resize(count);
        }
        values_ = {memory_.columns.data(), memory_.same.data()};
        holders_ = memory_.holders.data();
        known_ = memory_.known.data();
        std::fill_n(values_.columns, count, nullptr);
        std::copy_n(once, owner.firstSource_ - 1, values_.same + 1);
        std::fill(std::fill_n(known_, owner.firstSource_, Known::Yes), known_ + count, Known::No);
        for (std::size_t number = owner.firstSource_; number < owner.firstWorkedOut_; ++number) {
            const Step& step = steps_[number];
            values_.columns[number] =
                step.op == Op::Input ? columns.inputs[step.index] : columns.memory[step.index];
            holders_[number] = nullptr;
            known_[number] = Known::Unfetched;
        }
    }

    LaneValues valueOf(std::uint32_t number) {
        need(number);
        return {values_.columns[number], values_.same[number]};
    }

    void make(const Call& call, const NativeCall& native) {
        const LaneSet asking = trueLanes(valueOf(call.sources.back()), block_.members, instructions_);
        if (!asking.any()) {
            std::ranges::for_each(call.results, [this](std::uint32_t result) { settle(result, 0.0F); });
            return;
        }
        std::array<LaneValues, mostNativeValues> sources;
        std::array<float*, mostNativeValues> results{};
        for (std::size_t i = 0; i < native.arguments.size(); ++i) {
            sources[i] = valueOf(call.sources[i]);
        }
        for (std::size_t i = 0; i < call.results.size(); ++i) {
            WorkColumn* column = takeColumn();
            results[i] = column->lanes.data();
            std::fill_n(results[i], block_.count, 0.0F);
            settle(call.results[i], results[i], column);
        }
        asking.forEach([&](std::size_t lane) {
            std::array<float, mostNativeValues> arguments{};
            std::array<float, mostNativeValues> answers{};
            for (std::size_t i = 0; i < native.arguments.size(); ++i) {
                arguments[i] = sources[i][lane];
            }
            block_.surroundings->answer(native, lane, arguments.data(), answers.data());
            for (std::size_t i = 0; i < call.results.size(); ++i) {
                results[i][lane] = answers[i];
            }
        });
        std::ranges::for_each(call.sources, [this](std::uint32_t source) { noteRead(source); });
    }

    /// For an output to the slot of memory at `own`.
    const float* keptApart(std::uint32_t number, const float* own) {
        const float* column = values_.columns[number];
        if (column == nullptr || column == own || holders_[number] != nullptr) {
            return column;
        }
        float* copy = takeColumn()->lanes.data();
        std::copy_n(column, block_.count, copy);
        return copy;
    }

private:
    void need(std::uint32_t number) {
        if (known_[number] == Known::No) {
            workOut(number);
        }
    }

    void settle(std::uint32_t number, float same) {
        values_.same[number] = same;
        known_[number] = Known::Yes;
    }

    void settle(std::uint32_t number, const float* column, WorkColumn* holder) {
        values_.columns[number] = column;
        holders_[number] = holder;
        known_[number] = Known::Yes;
        if (holder != nullptr) {
            holder->reads += steps_[number].uses;
        }
    }

    void workOut(std::uint32_t number) {
        const Step& step = steps_[number];
        std::size_t firstLeaf = 0;
        std::size_t endLeaf = step.leafCount;
        // Down to the part of the shape that the members take.
        for (const Fork* fork = forks[step.shape].data(); fork->isFork;) {
            const std::uint32_t mask = step.leaves[fork->firstLeaf];
            need(mask);
            if (values_.columns[mask] != nullptr) {
                break;
            }
            fork = &forks[step.shape][fork->next[bitsOf(values_.same[mask]) & 1U]];
            if (fork->isLeaf) {
                return copy(step.leaves[fork->firstLeaf], number);
            }
            firstLeaf = fork->firstLeaf;
            endLeaf = fork->endLeaf;
        }
        for (std::size_t i = firstLeaf; i < endLeaf; ++i) {
            need(step.leaves[i]);
        }
        sweep(number);
    }

    void copy(std::uint32_t from, std::uint32_t to) {
        need(from);
        if (values_.columns[from] == nullptr) {
            settle(to, values_.same[from]);
        } else {
            settle(to, values_.columns[from], holders_[from]);
            known_[to] = known_[from];
            noteRead(from);
        }
    }

    void sweep(std::uint32_t number) {
        const Step& step = steps_[number];
        const float* ahead = nullptr;
        bool varies = false;
        for (const std::uint32_t source : std::span(step.leaves).first(step.leafCount)) {
            if (values_.columns[source] != nullptr) {
                varies = true;
                noteRead(source);
                if (known_[source] == Known::Unfetched && ahead == nullptr) {
                    ahead = values_.columns[source];
                    known_[source] = Known::Yes;
                }
            }
        }
        float* result = varies && step.output < firstMemoryOutput ? block_.outputs[step.output] : nullptr;
        WorkColumn* holder = result == nullptr ? takeColumn() : nullptr;
        result = holder != nullptr ? holder->lanes.data() : result;
        sweeps_[step.shape](step.leaves, values_, result, varies ? block_.count : 1,
                            ahead != nullptr ? ahead : result);
        float same = result[0];
        if (varies && givesMask(step.op) && step.output == outputCount) {
            const LaneSet trues = trueLanes({result}, block_.members, instructions_);
            varies = trues.any() && block_.members.without(trues).any();
            same = maskOf(trues.any());
        }
        if (varies) {
            settle(number, result, holder);
            return;
        }
        settle(number, same);
        if (holder != nullptr) {
            holder->nextFree = std::exchange(free_, holder);
        }
    }

    void noteRead(std::uint32_t number) {
        if (WorkColumn* holder = values_.columns[number] != nullptr ? holders_[number] : nullptr;
            holder != nullptr && --holder->reads == 0) {
            holder->nextFree = std::exchange(free_, holder);
        }
    }

    WorkColumn* takeColumn() {
        if (free_ != nullptr) {
            return std::exchange(free_, free_->nextFree);
        }
        if (taken_ == memory_.working.size()) {
            memory_.addColumn();
        }
        WorkColumn* column = memory_.working[taken_++].get();
        column->reads = 0;
        return column;
    }

    const Step* steps_;
    const Columns& block_;
    InstructionSet instructions_;
    Sweep* const* sweeps_;
    InterpreterMemory& memory_;
    BlockTable values_;
    WorkColumn** holders_;
    Known* known_;
    WorkColumn* free_ = nullptr;
    std::size_t taken_ = 0;
};

void Interpreter::run(const FlatProgram& program, const float* once, const Columns& columns,
                      std::span<const std::uint8_t> outputs, Results& results,
                      InstructionSet instructions) const {
    Run run(*this, once, columns, instructions);
    for (const Call& call : calls_) {
        if (call.results.empty()) {
            run.valueOf(call.sources[0]);
        } else {
            run.make(call, program.calls[call.index]);
        }
    }
    for (const std::size_t output : outputs) {
        results[output] = run.valueOf(outputs_[output]);
        if (output >= firstMemoryOutput) {
            results[output].column =
                run.keptApart(outputs_[output], columns.memory[output - firstMemoryOutput]);
        }
    }
}

} // namespace chaselab::internal::lang
