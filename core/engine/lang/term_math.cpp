#include "lang/term_math.h"

#include <numbers>

namespace chaselab::internal::lang {
namespace {

/// The coefficients run from the highest power of `x` down to the constant.
Term polynomial(Term x, std::initializer_list<double> coefficients) {
    Term sum;
    for (const double coefficient : coefficients) {
        sum = sum.isSet() ? sum * x + coefficient : x.builder->constant(static_cast<float>(coefficient));
    }
    return sum;
}

} // namespace

TermPair unitOr(TermPair a, TermPair otherwise) {
    const Term size = lengthOf(a);
    return pick(size <= noLength, otherwise, a * (1 / size));
}

TermPair directionAt(Term degrees) {
    const Term quarters = floored(degrees * (1.0 / 90) + 0.5);
    const Term x = (degrees - quarters * 90) * (std::numbers::pi / 180);
    const Term sine = x * polynomial(x * x, {1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6, 1});
    const Term cosine = polynomial(x * x, {1.0 / 40320, -1.0 / 720, 1.0 / 24, -1.0 / 2, 1});
    const Term quarter = quarters - floored(quarters * 0.25) * 4;
    const TermPair firstHalf =
        pick(equals(quarter, 1) | equals(quarter, 3), TermPair{0 - sine, cosine}, TermPair{cosine, sine});
    return pick(2 <= quarter, TermPair{0 - firstHalf.x, 0 - firstHalf.y}, firstHalf);
}

Term degreesOf(TermPair a) {
    const Term isSteep = magnitude(a.x) < magnitude(a.y);
    const Term across = pick(isSteep, magnitude(a.x), magnitude(a.y));
    const Term along = most(noLength, pick(isSteep, magnitude(a.y), magnitude(a.x)));
    // Past 22.5 degrees it measures from the diagonal, which keeps the series short.
    const Term nearsDiagonal = along * (std::numbers::sqrt2 - 1) < across;
    const Term slope =
        pick(nearsDiagonal, across - along, across) / pick(nearsDiagonal, across + along, along);
    const Term radians = slope * polynomial(slope * slope, {-1.0 / 15, 1.0 / 13, -1.0 / 11, 1.0 / 9, -1.0 / 7,
                                                            1.0 / 5, -1.0 / 3, 1});
    const Term octant = radians * (180 / std::numbers::pi) + pick(nearsDiagonal, 45, 0);
    const Term quadrant = pick(isSteep, 90 - octant, octant);
    const Term half = pick(a.x < 0, 180 - quadrant, quadrant);
    return pick(a.y < 0, -half, half);
}

} // namespace chaselab::internal::lang
