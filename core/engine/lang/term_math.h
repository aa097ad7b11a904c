#pragma once

#include "lang/builder.h"

#include <limits>

// The language's mathematics, from additions and multiplications alone: libm's differs between machines.
namespace chaselab::internal::lang {

inline constexpr double noLength = 1e-12; ///< Below this, a vector has no direction.
inline constexpr double endless = std::numeric_limits<double>::infinity();

inline Term dotOf(TermPair a, TermPair b) {
    return a.x * b.x + a.y * b.y;
}
inline Term crossOf(TermPair a, TermPair b) {
    return a.x * b.y - a.y * b.x;
}
inline Term lengthOf(TermPair a) {
    return root(dotOf(a, a));
}
inline Term clampOf(Term value, Operand low, Operand high) {
    return least(high, most(low, value));
}

TermPair unitOr(TermPair a, TermPair otherwise);
/// (cos, sin), within 0.0000002. Exact at multiples of 90 degrees.
TermPair directionAt(Term degrees);
/// From -180 to 180 degrees, within 0.00003.
Term degreesOf(TermPair a);

} // namespace chaselab::internal::lang
