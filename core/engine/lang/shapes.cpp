#include "lang/shapes.h"

namespace chaselab::internal::lang {
namespace {

std::vector<int> countUses(const FlatProgram& program) {
    std::vector<int> uses(program.nodes.size());
    for (const NodeId node : program.forEach) {
        for (const NodeId source : program.sourcesOf(node)) {
            ++uses[source];
        }
    }
    for (const NodeId output : program.outputs) {
        if (output != noNode) {
            ++uses[output];
        }
    }
    return uses;
}

/// The leaves of `shape` with its root on `root`; none if it does not fit.
std::vector<NodeId> leavesUnder(const FlatProgram& program, const std::vector<int>& uses, NodeId root,
                                const Shape& shape) {
    if (program.nodes[root].op != shape.ops[0]) {
        return {};
    }
    std::vector<NodeId> leaves;
    std::vector<std::pair<NodeId, int>> waiting{
        {root, uses[root]}}; // Each with the uses that the shape makes.
    for (std::size_t place = 0; !waiting.empty(); ++place) {
        const auto [id, usesInside] = waiting.back();
        const Node& node = program.nodes[id];
        const Op op = shape.ops[place];
        waiting.pop_back();
        const bool fits =
            op == square ? node.op == Op::Multiply && node.operands[0] == node.operands[1] : node.op == op;
        if (op == leaf) {
            leaves.push_back(id);
        } else if (fits && node.varies && uses[id] == usesInside) {
            for (int operand = operandsInShape(op); operand-- > 0;) {
                waiting.emplace_back(node.operands[operand], op == square ? 2 : 1);
            }
        } else {
            return {};
        }
    }
    return leaves;
}

} // namespace

std::vector<Tile> tilesOf(const FlatProgram& program) {
    const std::vector<int> uses = countUses(program);
    std::vector<bool> isWanted(program.nodes.size());
    for (const NodeId output : program.outputs) {
        if (output != noNode) {
            isWanted[output] = true;
        }
    }
    std::vector<Tile> tiles;
    for (auto node = program.forEach.rbegin(); node != program.forEach.rend(); ++node) {
        const Op op = program.nodes[*node].op;
        if (op == Op::Result) {
            tiles.push_back({*node, 0, program.sourcesOf(*node)});
        } else if (operandCount(op) > 0 && isWanted[*node]) {
            Tile& tile = tiles.emplace_back(Tile{*node});
            while ((tile.leaves = leavesUnder(program, uses, *node, shapes[tile.shape])).empty()) {
                ++tile.shape;
            }
        } else {
            continue;
        }
        for (const NodeId source : tiles.back().leaves) {
            isWanted[source] = true;
        }
    }
    std::ranges::reverse(tiles);
    return tiles;
}

} // namespace chaselab::internal::lang
