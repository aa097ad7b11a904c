#pragma once

#include "lang/flat_program.h"

#include <map>

namespace chaselab::internal::lang {

class Builder;

/// A node of a program that is being built. Arithmetic on terms adds nodes.
struct Term {
    Builder* builder = nullptr;
    NodeId id = noNode;

    bool isSet() const { return id != noNode; }
    /// Whether it is a constant mask with this truth.
    bool isAlways(bool truth) const;
};

struct TermPair {
    Term x;
    Term y;
};

/// Adds nodes to a program. It works out constants, and never makes the same node twice. Neither changes a
/// bit of any result.
class Builder {
public:
    explicit Builder(Premises premises) : premises_(premises) {}

    Term constant(float value) { return source(Op::Constant, bitsOf(value), false); }
    Term truth(bool value);
    Term input(Input which);
    /// An input and the one after it.
    TermPair pair(Input first) {
        return {input(first), input(static_cast<Input>(static_cast<int>(first) + 1))};
    }
    Term source(Op op, std::size_t index, bool varies);
    Term operation(Op op, Term a, Term b = {}, Term c = {});
    /// Returns its results.
    std::vector<Term> call(NativeCall native, std::size_t resultCount);

    const Node& node(Term term) const { return program.nodes[term.id]; }
    const Premises& premises() const { return premises_; }

    FlatProgram program;
    int line = 0; ///< Of the nodes that come next.

private:
    Term add(Node node);
    std::optional<Term> simplified(Op op, Term a, Term b, Term c);

    Premises premises_;
    std::map<std::array<std::int64_t, 5>, NodeId> known_;
};

/// A term, or a number that becomes one.
struct Operand {
    Operand(Term value) : term(value) {}
    Operand(double value) : number(static_cast<float>(value)) {}

    Term term;
    float number = 0;
};

Term operate(Op op, Operand a, Operand b);
inline Term operate(Op op, Term a) {
    return a.builder->operation(op, a);
}

inline Term operator+(Operand a, Operand b) {
    return operate(Op::Add, a, b);
}
inline Term operator-(Operand a, Operand b) {
    return operate(Op::Subtract, a, b);
}
inline Term operator*(Operand a, Operand b) {
    return operate(Op::Multiply, a, b);
}
inline Term operator/(Operand a, Operand b) {
    return operate(Op::Divide, a, b);
}
inline Term operator<(Operand a, Operand b) {
    return operate(Op::Less, a, b);
}
inline Term operator<=(Operand a, Operand b) {
    return operate(Op::AtMost, a, b);
}
inline Term operator&(Term a, Term b) {
    return operate(Op::And, a, b);
}
inline Term operator|(Term a, Term b) {
    return operate(Op::Or, a, b);
}
inline Term operator-(Term a) {
    return operate(Op::Negate, a);
}
inline Term operator!(Term a) {
    return operate(Op::Not, a);
}
inline Term equals(Operand a, Operand b) {
    return operate(Op::Equal, a, b);
}
inline Term least(Operand a, Operand b) {
    return operate(Op::Min, a, b);
}
inline Term most(Operand a, Operand b) {
    return operate(Op::Max, a, b);
}
inline Term magnitude(Term a) {
    return operate(Op::Abs, a);
}
inline Term root(Term a) {
    return operate(Op::Sqrt, a);
}
inline Term floored(Term a) {
    return operate(Op::Floor, a);
}

/// `a` where the mask holds, and else `b`. If one of them is not set, the other.
Term pick(Term mask, Term a, Term b);
inline Term pick(Term mask, Term a, double b) {
    return pick(mask, a, mask.builder->constant(static_cast<float>(b)));
}
inline Term pick(Term mask, double a, Term b) {
    return pick(mask, mask.builder->constant(static_cast<float>(a)), b);
}
inline Term pick(Term mask, double a, double b) {
    return pick(mask, a, mask.builder->constant(static_cast<float>(b)));
}

inline TermPair operator+(TermPair a, TermPair b) {
    return {a.x + b.x, a.y + b.y};
}
inline TermPair operator-(TermPair a, TermPair b) {
    return {a.x - b.x, a.y - b.y};
}
inline TermPair operator*(TermPair a, Term factor) {
    return {a.x * factor, a.y * factor};
}
inline TermPair operator/(TermPair a, Term divisor) {
    return {a.x / divisor, a.y / divisor};
}
inline TermPair pick(Term mask, TermPair a, TermPair b) {
    return {pick(mask, a.x, b.x), pick(mask, a.y, b.y)};
}

} // namespace chaselab::internal::lang
