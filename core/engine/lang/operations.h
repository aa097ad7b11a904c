#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

// What a flat program is made of. The interpreter and the generated C++ both call these, so they give the
// same bits. None branches, so that loops over them vectorise.
namespace chaselab::internal::lang {

enum class Op : std::uint8_t {
    // Sources, which take no operands.
    Constant,
    Input,
    Param,
    Memory,
    Shared,
    Share,
    Result,
    // With one operand.
    Negate,
    Abs,
    Sqrt,
    Floor,
    Not,
    // With two.
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Mix,
    Less,
    AtMost,
    Equal,
    And,
    Or,
    // With three.
    Select,
};

constexpr int operandCount(Op op) {
    return op < Op::Negate ? 0 : op < Op::Add ? 1 : op < Op::Select ? 2 : 3;
}

/// A truth is a mask in a float's bits: all of them set, or none.
inline std::uint32_t bitsOf(float value) {
    return std::bit_cast<std::uint32_t>(value);
}

inline float maskOf(bool truth) {
    return std::bit_cast<float>(-static_cast<std::uint32_t>(truth));
}

/// Stirs two whole numbers below 2^24 into another, in 32-bit steps that any language can copy.
inline float mixed(float a, float b) {
    std::uint32_t bits = static_cast<std::uint32_t>(static_cast<std::int32_t>(a)) * 0x9e3779b9U +
                         static_cast<std::uint32_t>(static_cast<std::int32_t>(b));
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return static_cast<float>(static_cast<std::int32_t>((bits ^ (bits >> 16U)) >> 8U));
}

template <Op Which>
inline float apply(float a, [[maybe_unused]] float b = 0, [[maybe_unused]] float c = 0) {
    switch (Which) {
    case Op::Negate:
        return -a;
    case Op::Abs:
        return std::abs(a);
    case Op::Sqrt:
        return std::sqrt(a);
    case Op::Floor:
        return std::floor(a);
    case Op::Not:
        return std::bit_cast<float>(~bitsOf(a));
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Min:
        return a < b ? a : b;
    case Op::Max:
        return a > b ? a : b;
    case Op::Mix:
        return mixed(a, b);
    case Op::Less:
        return maskOf(a < b);
    case Op::AtMost:
        return maskOf(a <= b);
    case Op::Equal:
        return maskOf(a == b);
    case Op::And:
        return std::bit_cast<float>(bitsOf(a) & bitsOf(b));
    case Op::Or:
        return std::bit_cast<float>(bitsOf(a) | bitsOf(b));
    default:
        return std::bit_cast<std::int32_t>(a) < 0 ? b : c;
    }
}

/// Returns `visit.template operator()<op>()`, for an operation that takes operands.
template <class Visit>
inline auto withOperation(Op op, const Visit& visit) {
    switch (op) {
    case Op::Negate:
        return visit.template operator()<Op::Negate>();
    case Op::Abs:
        return visit.template operator()<Op::Abs>();
    case Op::Sqrt:
        return visit.template operator()<Op::Sqrt>();
    case Op::Floor:
        return visit.template operator()<Op::Floor>();
    case Op::Not:
        return visit.template operator()<Op::Not>();
    case Op::Add:
        return visit.template operator()<Op::Add>();
    case Op::Subtract:
        return visit.template operator()<Op::Subtract>();
    case Op::Multiply:
        return visit.template operator()<Op::Multiply>();
    case Op::Divide:
        return visit.template operator()<Op::Divide>();
    case Op::Min:
        return visit.template operator()<Op::Min>();
    case Op::Max:
        return visit.template operator()<Op::Max>();
    case Op::Mix:
        return visit.template operator()<Op::Mix>();
    case Op::Less:
        return visit.template operator()<Op::Less>();
    case Op::AtMost:
        return visit.template operator()<Op::AtMost>();
    case Op::Equal:
        return visit.template operator()<Op::Equal>();
    case Op::And:
        return visit.template operator()<Op::And>();
    case Op::Or:
        return visit.template operator()<Op::Or>();
    default:
        return visit.template operator()<Op::Select>();
    }
}

inline float applyOperation(Op op, float a, float b, float c) {
    return withOperation(op, [=]<Op Which>() { return apply<Which>(a, b, c); });
}

} // namespace chaselab::internal::lang
