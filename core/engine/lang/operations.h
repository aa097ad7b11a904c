#pragma once

#include <bit>
#include <cstdint>

// What a flat program is made of. operations_simd.h says what each operation means.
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
    Power,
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

/// For one chaser, with the bits that a block would give. It ignores operands that `op` does not take.
float applyOperation(Op op, float a, float b, float c);

/// `base` to the power of `exponent`, with the same bits on every machine.
float power(float base, float exponent);

/// Stirs two whole numbers below 2^24 into another.
inline float mixed(float a, float b) {
    return applyOperation(Op::Mix, a, b, 0);
}

} // namespace chaselab::internal::lang
