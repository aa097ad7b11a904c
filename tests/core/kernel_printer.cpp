#include "tests/core/kernel_printer.h"

#include "behaviours/behaviour.h"
#include "text/numbers.h"
#include "text/words.h"

#include <map>
#include <set>

namespace chaselab::internal::test {
namespace {

using lang::NodeId;
using lang::Op;

/// Prints one program. A call of a native function ends a loop, and what later loops need goes in arrays.
class KernelPrinter {
public:
    explicit KernelPrinter(const lang::FlatProgram& program) : program_(program) {
        for (const NodeId id : program.forEach) {
            if (startsCall(id)) {
                stages_.emplace_back();
            }
            stages_.back().push_back(id);
            stageOf_[id] = stages_.size() - 1;
            std::ranges::for_each(program.sourcesOf(id), [&](NodeId source) { use(source); });
            if (isResult(id)) {
                stored_.insert(program.turns[id]);
            }
        }
        std::ranges::for_each(program.outputs, [&](NodeId id) {
            if (varies(id)) {
                use(id);
            }
        });
    }

    std::string body() const {
        std::string text;
        for (const std::uint32_t turn : same_) {
            text += "    const float g" + std::to_string(turn) + " = once[" + std::to_string(turn) + "];\n";
        }
        for (const NodeId id : program_.forEach) {
            const lang::Node& node = program_.nodes[id];
            if (isColumn(id)) {
                text += "    const float* " + arrayOf(id) + " = columns." +
                        (node.op == Op::Input ? "inputs[" : "memory[") + std::to_string(node.index) + "];\n";
            } else if (stored_.contains(program_.turns[id])) {
                text += "    KernelColumn kept" + arrayOf(id) + ";\n    float* " + arrayOf(id) + " = kept" +
                        arrayOf(id) + ".values;\n";
            }
        }
        std::string stores;
        for (std::size_t output = 0; output < lang::outputCount; ++output) {
            if (const std::string name = "out" + std::to_string(output); varies(program_.outputs[output])) {
                text += "    float* " + name + " = columns.outputs[" + std::to_string(output) + "];\n";
                stores += "        " + name + "[i] = " + valueOf(program_.outputs[output]) + ";\n";
            }
        }
        for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
            text += stage > 0 ? callOf(stages_[stage].front()) : "";
            text += loopOf(stage, stage + 1 == stages_.size() ? stores : "");
        }
        return text;
    }

private:
    bool varies(NodeId id) const { return id != lang::noNode && program_.nodes[id].varies; }
    bool isResult(NodeId id) const { return program_.nodes[id].op == Op::Result; }
    bool isColumn(NodeId id) const {
        return program_.nodes[id].op == Op::Input || program_.nodes[id].op == Op::Memory;
    }
    bool startsCall(NodeId id) const {
        return isResult(id) && program_.calls[program_.nodes[id].index].results[0] == id;
    }
    std::string arrayOf(NodeId id) const { return "c" + std::to_string(program_.turns[id]); }
    std::string valueOf(NodeId id) const {
        return (varies(id) ? "v" : "g") + std::to_string(program_.turns[id]);
    }

    void use(NodeId id) {
        if (!varies(id)) {
            same_.insert(program_.turns[id]);
        } else if (!isColumn(id) && stageOf_.at(id) + 1 < stages_.size()) {
            stored_.insert(program_.turns[id]);
        }
    }

    std::string callOf(NodeId first) const {
        std::vector<std::string> sources;
        std::vector<std::string> results;
        for (const NodeId id : program_.sourcesOf(first)) {
            sources.push_back(varies(id) ? "LaneValues{" + arrayOf(id) + "}"
                                         : "LaneValues{&" + valueOf(id) + ", 0}");
        }
        const std::uint32_t call = program_.nodes[first].index;
        std::ranges::transform(program_.calls[call].results, std::back_inserter(results),
                               [this](NodeId id) { return arrayOf(id); });
        return "    callNative(program.calls[" + std::to_string(call) + "], columns, std::array{" +
               joined(sources, ", ") + "}, std::array{" + joined(results, ", ") + "}, instructions);\n";
    }

    std::string loopOf(std::size_t stage, const std::string& stores) const {
        static const auto names = std::to_array<std::string>(
            {"Negate", "Abs", "Sqrt", "Floor", "Not", "Add", "Subtract", "Multiply", "Divide", "Min", "Max",
             "Mix", "Less", "AtMost", "Equal", "And", "Or", "Select"});
        std::string text;
        std::set<NodeId> known;
        const auto load = [&](NodeId id) {
            if (varies(id) && known.insert(id).second) {
                text += "        const float " + valueOf(id) + " = " + arrayOf(id) + "[i];\n";
            }
        };
        for (const NodeId id : stages_[stage]) {
            if (isColumn(id) || isResult(id)) {
                continue;
            }
            std::vector<std::string> operands;
            for (const NodeId source : program_.sourcesOf(id)) {
                load(source);
                operands.push_back(valueOf(source));
            }
            known.insert(id);
            const std::string& name =
                names.at(static_cast<int>(program_.nodes[id].op) - static_cast<int>(Op::Negate));
            text += "        const float " + valueOf(id) + " = apply<Op::" + name + ">(" +
                    joined(operands, ", ") + ");\n";
            text += stored_.contains(program_.turns[id])
                        ? "        " + arrayOf(id) + "[i] = " + valueOf(id) + ";\n"
                        : "";
        }
        if (!stores.empty()) {
            std::ranges::for_each(program_.outputs, load);
        }
        text += stores;
        return text.empty() ? ""
                            : "    forEachLane(instructions, columns.count, [=](std::size_t i) {\n" + text +
                                  "    });\n";
    }

    const lang::FlatProgram& program_;
    std::vector<std::vector<NodeId>> stages_{1};
    std::map<NodeId, std::size_t> stageOf_;
    std::set<std::uint32_t> same_;   ///< Turns in `once`.
    std::set<std::uint32_t> stored_; ///< Turns in `forEach`.
};

} // namespace

std::string printKernels() {
    std::string functions;
    std::string cases;
    std::set<std::uint64_t> printed;
    for (const Behaviour& behaviour : behaviours()) {
        // Walls and sight cost far more than interpreting does, so only the open field is compiled.
        for (const bool limited : {false, true}) {
            const lang::Runnable& runnable = behaviour.rule->under({.limited = limited});
            if (runnable.program.forEach.empty() || !printed.insert(runnable.fingerprint).second) {
                continue;
            }
            std::string name = "kernel_" + behaviour.id + (limited ? "_limited" : "");
            std::ranges::replace(name, '-', '_');
            functions += "void " + name + "(const FlatProgram& " +
                         (runnable.program.calls.empty() ? "/*program*/" : "program") +
                         ", const float* once, const Columns& columns, InstructionSet instructions) {\n" +
                         KernelPrinter(runnable.program).body() + "}\n\n";
            cases += "    case 0x" + formatHex(runnable.fingerprint, 16) + "U: return lang::" + name + ";\n";
        }
    }
    return R"(// Generated from resources/behaviours. To renew it, run kernels_test with CHASELAB_UPDATE_KERNELS=1.
// g is a value of the whole group, c a column, and v a value of one chaser.
// clang-format off
#include "behaviours/kernels.h"

#include "parallel/lanes.h"

namespace chaselab::internal::lang {
namespace {

struct alignas(64) KernelColumn {
    float values[mostLanes];
};

)" + functions +
           R"(} // namespace
} // namespace chaselab::internal::lang

chaselab::internal::lang::Kernel chaselab::internal::compiledKernel(std::uint64_t fingerprint) {
    switch (fingerprint) {
)" + cases +
           R"(    default: return nullptr;
    }
}
)";
}

} // namespace chaselab::internal::test
