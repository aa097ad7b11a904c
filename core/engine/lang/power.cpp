// From additions and multiplications alone: libm's pow differs between machines.
#include "lang/operations.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace chaselab::internal::lang {
namespace {

/// For a finite number above 0.
double logarithmOf(double value) {
    int exponent = 0;
    const double mantissa = std::frexp(value * std::numbers::sqrt2, &exponent) * std::numbers::sqrt2;
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double series = 0;
    for (int odd = 17; odd > 0; odd -= 2) {
        series = series * ratio * ratio + 1.0 / odd;
    }
    return 2 * ratio * series + (exponent - 1) * std::numbers::ln2;
}

double exponentialOf(double value) {
    const double doublings = std::floor(value / std::numbers::ln2 + 0.5);
    const double rest = value - doublings * std::numbers::ln2;
    double series = 1;
    for (int term = 12; term > 0; --term) {
        series = 1 + series * rest / term;
    }
    return std::ldexp(series, static_cast<int>(doublings));
}

} // namespace

float power(float base, float exponent) {
    constexpr float unbounded = std::numeric_limits<float>::infinity();
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (std::isnan(base) || std::isnan(exponent) || (base < 0 && exponent != std::floor(exponent))) {
        return std::numeric_limits<float>::quiet_NaN();
    }
    const float sign = base < 0 && std::floor(exponent / 2) * 2 != exponent ? -1.0F : 1.0F;
    const float size = std::abs(base);
    if (size == 0 || size == 1 || size == unbounded) {
        return sign * (size == 1 ? 1 : (size == 0) == (exponent > 0) ? 0 : unbounded);
    }
    const double logarithm = exponent * logarithmOf(size);
    constexpr double mostLogarithm = 88.72; // Of the largest float.
    return sign * (logarithm > mostLogarithm        ? unbounded
                   : logarithm < -2 * mostLogarithm ? 0
                                                    : static_cast<float>(exponentialOf(logarithm)));
}

} // namespace chaselab::internal::lang
