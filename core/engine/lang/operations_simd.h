// What each operation means. The interpreter and the generated C++ both call this, so they give the same
// bits. Like parallel/simd.h, it is read once for each instruction set.
#include "lang/operations.h"
#include "parallel/simd.h"

#if defined(CHASELAB_OPERATIONS_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHASELAB_OPERATIONS_SIMD_H
#undef CHASELAB_OPERATIONS_SIMD_H
#else
#define CHASELAB_OPERATIONS_SIMD_H
#endif

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

using lang::Op;

/// In 32-bit steps that any language can copy.
HWY_INLINE Floats stirred(Floats a, Floats b) {
    // A spare lane may hold NaN, which has no conversion to a whole number.
    a = simd::greater(a, 0);
    b = simd::greater(b, 0);
    const simd::IntTag whole;
    const hn::RebindToUnsigned<simd::FloatTag> word;
    auto bits = hn::Mul(hn::BitCast(word, hn::ConvertTo(whole, a.raw)), hn::Set(word, 0x9e3779b9U));
    bits = hn::Add(bits, hn::BitCast(word, hn::ConvertTo(whole, b.raw)));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<16>(bits)), hn::Set(word, 0x7feb352dU));
    bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)), hn::Set(word, 0x846ca68bU));
    bits = hn::ShiftRight<8>(hn::Xor(bits, hn::ShiftRight<16>(bits)));
    return hn::ConvertTo(simd::FloatTag(), hn::BitCast(whole, bits));
}

HWY_INLINE Floats raised(Floats bases, Floats exponents) {
    float lanes[2][HWY_MAX_BYTES / sizeof(float)];
    store(lanes[0], bases);
    store(lanes[1], exponents);
    for (std::size_t i = 0; i < width; ++i) {
        lanes[0][i] = lang::power(lanes[0][i], lanes[1][i]);
    }
    return load(lanes[0]);
}

// Operands and results are Floats or Truths, which convert to one another.

template <Op Which, class A>
HWY_INLINE auto apply(A a) {
    if constexpr (Which == Op::Negate) {
        return -a;
    } else if constexpr (Which == Op::Abs) {
        return absolute(a);
    } else if constexpr (Which == Op::Sqrt) {
        return squareRoot(a);
    } else if constexpr (Which == Op::Floor) {
        return floored(a);
    } else {
        static_assert(Which == Op::Not);
        return !a;
    }
}

template <Op Which, class A, class B>
HWY_INLINE auto apply(A a, B b) {
    if constexpr (Which == Op::Add) {
        return a + b;
    } else if constexpr (Which == Op::Subtract) {
        return a - b;
    } else if constexpr (Which == Op::Multiply) {
        return a * b;
    } else if constexpr (Which == Op::Divide) {
        return a / b;
    } else if constexpr (Which == Op::Min) {
        return simd::lesser(a, b);
    } else if constexpr (Which == Op::Max) {
        return simd::greater(a, b);
    } else if constexpr (Which == Op::Power) {
        return raised(a, b);
    } else if constexpr (Which == Op::Mix) {
        return stirred(a, b);
    } else if constexpr (Which == Op::Less) {
        return a < b;
    } else if constexpr (Which == Op::AtMost) {
        return a <= b;
    } else if constexpr (Which == Op::Equal) {
        return a == b;
    } else if constexpr (Which == Op::And) {
        return a & b;
    } else {
        static_assert(Which == Op::Or);
        return a | b;
    }
}

template <Op Which>
HWY_INLINE Floats apply(Truths first, Floats a, Floats b) {
    static_assert(Which == Op::Select);
    return choose(first, a, b);
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
