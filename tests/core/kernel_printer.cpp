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

/// Roughly how many cycles pass before an operation's result can be used.
int latencyOf(Op op) {
    return op == Op::Sqrt ? 15 : op == Op::Divide ? 11 : op == Op::Mix ? 24 : 3;
}

/// A processor overlaps the rounds of a loop only while each is short, so a loop ends where an operation
/// would have to wait this many cycles.
constexpr int longestWait = 20;

/// Prints a program that makes no searches as a series of loops. What later loops need goes in columns.
class KernelPrinter {
public:
    explicit KernelPrinter(const lang::FlatProgram& program) : program_(program) {
        cutIntoLoops();
        placeColumns();
    }

    std::string body() const {
        std::string text = "    const std::size_t count = columns.count;\n";
        for (const std::uint32_t turn : same_) {
            text += "    const float g" + std::to_string(turn) + " = once[" + std::to_string(turn) + "];\n";
        }
        if (keptCount_ > 0) {
            text += "    alignas(64) float kept[" + std::to_string(keptCount_) + "][mostLanes];\n";
        }
        for (const NodeId id : program_.forEach) {
            if (const auto home = homes_.find(id); home != homes_.end()) {
                text += std::string(isColumn(id) ? "    const" : "   ") + " float* " + columnOf(id) + " = " +
                        home->second + ";\n";
            }
        }
        for (const std::size_t output : lateOutputs_) {
            text += "    float* out" + std::to_string(output) + " = " + outputOf(output) + ";\n";
        }
        for (std::size_t loop = 0; loop < loops_.size(); ++loop) {
            text += loopOf(loop);
        }
        return text;
    }

private:
    bool varies(NodeId id) const { return id != lang::noNode && program_.nodes[id].varies; }
    bool isColumn(NodeId id) const {
        return program_.nodes[id].op == Op::Input || program_.nodes[id].op == Op::Memory;
    }
    std::string columnOf(NodeId id) const { return "c" + std::to_string(program_.turns[id]); }
    std::string valueOf(NodeId id) const {
        return (varies(id) ? "v" : "g") + std::to_string(program_.turns[id]);
    }
    static std::string outputOf(std::size_t output) {
        return "columns.outputs[" + std::to_string(output) + "]";
    }

    void cutIntoLoops() {
        std::map<NodeId, int> readyAt; // Cycles into the present loop.
        for (const NodeId id : program_.forEach) {
            const std::vector<NodeId> sources = program_.sourcesOf(id);
            int wait = 0;
            for (const NodeId source : sources) {
                wait = std::max(wait, readyAt[source]);
            }
            if (wait >= longestWait) {
                loops_.emplace_back();
                readyAt.clear();
                wait = 0;
            }
            readyAt[id] = isColumn(id) ? 0 : wait + latencyOf(program_.nodes[id].op);
            loops_.back().push_back(id);
            lastLoopOf_[id] = loops_.size() - 1;
            for (const NodeId source : sources) {
                if (varies(source)) {
                    lastLoopOf_[source] = loops_.size() - 1;
                } else {
                    same_.insert(program_.turns[source]);
                }
            }
        }
    }

    void placeColumns() {
        for (std::size_t output = 0; output < lang::outputCount; ++output) {
            // Memory must not change while the program still reads it.
            if (const NodeId id = program_.outputs[output];
                varies(id) && (output >= lang::firstMemoryOutput || isColumn(id) ||
                               !homes_.try_emplace(id, outputOf(output)).second)) {
                lateOutputs_.push_back(output);
                lastLoopOf_[id] = loops_.size() - 1;
            }
        }
        std::vector<std::size_t> busyUntil; // By kept column: the last loop that reads it.
        for (std::size_t loop = 0; loop < loops_.size(); ++loop) {
            for (const NodeId id : loops_[loop]) {
                if (const lang::Node& node = program_.nodes[id]; isColumn(id)) {
                    sources_.push_back(id);
                    homes_[id] = (node.op == Op::Input ? "columns.inputs[" : "columns.memory[") +
                                 std::to_string(node.index) + "]";
                } else if (!homes_.contains(id) && lastLoopOf_[id] > loop) {
                    const std::size_t kept =
                        std::ranges::find_if(busyUntil, [loop](std::size_t last) { return last < loop; }) -
                        busyUntil.begin();
                    busyUntil.resize(std::max(busyUntil.size(), kept + 1));
                    busyUntil[kept] = lastLoopOf_[id];
                    homes_[id] = "kept[" + std::to_string(kept) + "]";
                }
            }
        }
        keptCount_ = busyUntil.size();
    }

    std::string loopOf(std::size_t loop) const {
        static const auto names = std::to_array<std::string>(
            {"Negate", "Abs", "Sqrt", "Floor", "Not", "Add", "Subtract", "Multiply", "Divide", "Min", "Max",
             "Power", "Mix", "Less", "AtMost", "Equal", "And", "Or", "Select"});
        std::string text;
        std::set<NodeId> known;
        const auto fetched = [&](NodeId id) {
            if (varies(id) && known.insert(id).second) {
                text += "        const Floats " + valueOf(id) + " = load(" + columnOf(id) + " + i);\n";
            }
            return varies(id) ? valueOf(id) : "Floats(" + valueOf(id) + ")";
        };
        for (const NodeId id : loops_[loop]) {
            if (isColumn(id)) {
                continue;
            }
            std::vector<std::string> operands;
            std::ranges::transform(program_.sourcesOf(id), std::back_inserter(operands), fetched);
            known.insert(id);
            const std::string& name =
                names.at(static_cast<int>(program_.nodes[id].op) - static_cast<int>(Op::Negate));
            text += "        const auto " + valueOf(id) + " = apply<Op::" + name + ">(" +
                    joined(operands, ", ") + ");\n";
            text +=
                homes_.contains(id) ? "        store(" + columnOf(id) + " + i, " + valueOf(id) + ");\n" : "";
        }
        std::string stores;
        for (const std::size_t output :
             loop + 1 == loops_.size() ? lateOutputs_ : std::vector<std::size_t>()) {
            stores += "        store(out" + std::to_string(output) + " + i, " +
                      fetched(program_.outputs[output]) + ");\n";
        }
        text += stores;
        // Each loop takes its share of fetching, so that memory is never idle.
        for (std::size_t next = loop; next < sources_.size(); next += loops_.size()) {
            text += "        simd::expectNextBlock(" + columnOf(sources_[next]) + " + i);\n";
        }
        return text.empty() ? ""
                            : "    for (std::size_t i = 0; i < count; i += width) {\n" + text + "    }\n";
    }

    const lang::FlatProgram& program_;
    std::vector<std::vector<NodeId>> loops_{1};
    std::map<NodeId, std::size_t> lastLoopOf_; ///< That needs it.
    std::map<NodeId, std::string> homes_;      ///< The column of each value that has one.
    std::vector<NodeId> sources_;              ///< The columns that it reads.
    std::size_t keptCount_ = 0;
    std::vector<std::size_t> lateOutputs_; ///< Those that the last loop copies into place.
    std::set<std::uint32_t> same_;         ///< Turns in `once`.
};

} // namespace

std::string printKernels() {
    std::string functions;
    std::string cases;
    std::set<std::uint64_t> printed;
    // The plain chases are what a million chasers run. The rest are interpreted.
    for (const char* id : {"simple", "line-of-sight", "intercept"}) {
        const Behaviour& behaviour = findBehaviour(id);
        // Walls and sight cost far more than interpreting does, so only the open field is compiled.
        for (const bool limited : {false, true}) {
            const lang::Runnable& runnable = behaviour.rule->under({.limited = limited});
            if (runnable.program.forEach.empty() || !printed.insert(runnable.fingerprint).second) {
                continue;
            }
            std::string name = "kernel_" + behaviour.id + (limited ? "_limited" : "");
            std::ranges::replace(name, '-', '_');
            functions += "void " + name +
                         "(const lang::FlatProgram& /*program*/, const float* once, const Columns& columns, "
                         "InstructionSet /*instructions*/) {\n" +
                         KernelPrinter(runnable.program).body() + "}\n\n";
            cases += "    case 0x" + formatHex(runnable.fingerprint, 16) +
                     "U: return CHASELAB_FORM(instructions, " + name + ");\n";
        }
    }
    return R"(// Generated from resources/behaviours. To renew it, run kernels_test with CHASELAB_UPDATE_KERNELS=1.
// g is a value of the whole group, c a column, and v a vector of chasers' values.
// clang-format off
#include "behaviours/kernels.h"

#define HWY_TARGET_INCLUDE "behaviours/kernels_simd.cpp"
#include "lang/operations_simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

using lang::Columns;

)" + functions +
           R"(} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
chaselab::internal::lang::Kernel chaselab::internal::compiledKernel(std::uint64_t fingerprint, InstructionSet instructions) {
    switch (fingerprint) {
)" + cases +
           R"(    default: return nullptr;
    }
}
#endif
)";
}

} // namespace chaselab::internal::test
