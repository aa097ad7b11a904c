#include "lang/builder.h"

#include <cmath>
#include <limits>

namespace chaselab::internal::lang {

bool Term::isAlways(bool truth) const {
    return isSet() && builder->node(*this).op == Op::Constant &&
           builder->node(*this).index == (truth ? ~0U : 0U);
}

Term Builder::add(Node node) {
    node.line = line;
    const auto [found, isNew] = known_.try_emplace(
        {static_cast<int>(node.op), node.index, node.operands[0], node.operands[1], node.operands[2]},
        static_cast<NodeId>(program.nodes.size()));
    if (isNew) {
        program.nodes.push_back(node);
    }
    return {this, found->second};
}

Term Builder::source(Op op, std::size_t index, bool varies) {
    return add({.op = op, .index = static_cast<std::uint32_t>(index), .varies = varies});
}

Term Builder::truth(bool value) {
    return constant(maskOf(value));
}

Term Builder::input(Input which) {
    if (!premises_.limited && (which == Input::TurnRate || which == Input::Acceleration)) {
        return constant(std::numeric_limits<float>::infinity());
    }
    if (!premises_.ownTarget && which == Input::UnseenFor) {
        return constant(0);
    }
    return source(Op::Input, static_cast<std::size_t>(which),
                  which >= (premises_.ownTarget ? Input::TargetX : Input::PositionX) &&
                      which < Input::OriginX);
}

std::optional<Term> Builder::simplified(Op op, Term a, Term b, Term c) {
    const auto operandOf = [this](Term term, int which) { return Term{this, node(term).operands[which]}; };
    if (op == Op::And || op == Op::Or) {
        const bool decisive = op == Op::Or;
        if (a.isAlways(decisive) || b.isAlways(!decisive) || a.id == b.id) {
            return a;
        }
        if (b.isAlways(decisive) || a.isAlways(!decisive)) {
            return b;
        }
    } else if (op == Op::Not && node(a).op == Op::Not) {
        return operandOf(a, 0);
    } else if (op == Op::Select) {
        if (a.isAlways(true) || a.isAlways(false) || b.id == c.id) {
            return a.isAlways(false) ? c : b;
        }
        if (node(a).op == Op::Not) {
            return operation(op, operandOf(a, 0), c, b);
        }
        if (b.isAlways(true) && c.isAlways(false)) {
            return a;
        }
        if (node(b).op == Op::Select && operandOf(b, 0).id == a.id) {
            return operation(op, a, operandOf(b, 1), c);
        }
        if (node(c).op == Op::Select && operandOf(c, 0).id == a.id) {
            return operation(op, a, b, operandOf(c, 2));
        }
    }
    return std::nullopt;
}

Term Builder::operation(Op op, Term a, Term b, Term c) {
    if (const std::optional<Term> simpler = simplified(op, a, b, c)) {
        return *simpler;
    }
    Node made{.op = op, .operands = {a.id, b.id, c.id}};
    std::array<float, 3> values{};
    bool isConstant = true;
    for (int i = 0; i < operandCount(op); ++i) {
        const Node& operand = program.nodes[made.operands[i]];
        made.varies = made.varies || operand.varies;
        isConstant = isConstant && operand.op == Op::Constant;
        values[i] = std::bit_cast<float>(operand.index);
    }
    // An operation that goes wrong stays a node, so that its line can be named.
    const float folded = isConstant ? applyOperation(op, values[0], values[1], values[2]) : 0;
    if (isConstant && (!std::isnan(folded) || op >= Op::Less || op == Op::Not) &&
        (!std::isinf(folded) || std::isinf(values[0]) || std::isinf(values[1]))) {
        return constant(folded);
    }
    return add(made);
}

std::vector<Term> Builder::call(NativeCall native, std::size_t resultCount) {
    std::vector<Term> results;
    for (std::size_t i = 0; i < resultCount; ++i) {
        native.results.push_back(static_cast<NodeId>(program.nodes.size()));
        results.push_back({this, native.results.back()});
        program.nodes.push_back({.op = Op::Result,
                                 .index = static_cast<std::uint32_t>(program.calls.size()),
                                 .varies = true,
                                 .line = line});
    }
    program.calls.push_back(std::move(native));
    return results;
}

Term operate(Op op, Operand a, Operand b) {
    Builder& builder = *(a.term.isSet() ? a.term : b.term).builder;
    return builder.operation(op, a.term.isSet() ? a.term : builder.constant(a.number),
                             b.term.isSet() ? b.term : builder.constant(b.number));
}

Term pick(Term mask, Term a, Term b) {
    return !a.isSet() ? b : !b.isSet() ? a : mask.builder->operation(Op::Select, mask, a, b);
}

} // namespace chaselab::internal::lang
