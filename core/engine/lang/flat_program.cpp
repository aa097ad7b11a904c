#include "lang/flat_program.h"

#include "math/random.h"

#include <algorithm>

namespace chaselab::internal::lang {

std::vector<NodeId> FlatProgram::sourcesOf(NodeId node) const {
    const Node& own = nodes[node];
    if (own.op != Op::Result) {
        return {own.operands.begin(), own.operands.begin() + operandCount(own.op)};
    }
    const NativeCall& call = calls[own.index];
    std::vector<NodeId> sources = call.arguments;
    sources.push_back(call.wanted);
    return sources;
}

std::uint64_t FlatProgram::fingerprint() const {
    std::uint64_t hash = 0;
    const auto add = [&hash](std::uint64_t value) { hash = mixBits(hash + value) + 1; };
    const auto addNode = [&](NodeId node) {
        add(node == noNode ? 0 : 1 + 2 * turns[node] + (nodes[node].varies ? 1 : 0));
    };
    for (const std::vector<NodeId>* part : {&once, &forEach}) {
        for (const NodeId node : *part) {
            add(static_cast<std::uint64_t>(nodes[node].op));
            add(nodes[node].index);
            std::ranges::for_each(sourcesOf(node), addNode);
        }
    }
    std::ranges::for_each(outputs, addNode);
    return hash;
}

void schedule(FlatProgram& program) {
    program.turns.assign(program.nodes.size(), FlatProgram::unscheduled);
    const auto isWaiting = [&](NodeId id) { return id != noNode && !program.isScheduled(id); };
    const auto place = [&](NodeId id) {
        const Node& node = program.nodes[id];
        std::vector<NodeId>& part = node.varies ? program.forEach : program.once;
        program.turns[id] = static_cast<std::uint32_t>(part.size());
        part.push_back(id);
        if (node.op == Op::Input) {
            program.reads.set(node.index);
        }
    };
    // Depth first, which also keeps few values alive at once.
    std::vector<NodeId> stack(program.commands.rbegin(), program.commands.rend());
    stack.push_back(program.leads);
    stack.insert(stack.end(), program.flock.begin(), program.flock.end());
    stack.insert(stack.end(), program.newShared.begin(), program.newShared.end());
    stack.insert(stack.end(), program.outputs.rbegin(), program.outputs.rend());
    while (!stack.empty()) {
        const NodeId id = stack.back();
        if (!isWaiting(id)) {
            stack.pop_back();
            continue;
        }
        const std::vector<NodeId> sources = program.sourcesOf(id);
        if (const auto source = std::ranges::find_if(sources, isWaiting); source != sources.end()) {
            stack.push_back(*source);
        } else if (program.nodes[id].op == Op::Result) {
            std::ranges::for_each(program.calls[program.nodes[id].index].results, place);
        } else {
            place(id);
        }
    }
}

} // namespace chaselab::internal::lang
