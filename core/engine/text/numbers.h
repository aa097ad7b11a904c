#pragma once

#include <chaselab/point.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Numbers as text, the same in every locale.
namespace chaselab::internal {

/// The shortest text that reads back as the same value.
std::string formatNumber(double value);
std::string formatNumber(float value);

/// At most `decimals` places, without trailing zeros.
std::string formatRounded(double value, int decimals);

/// Rounded, with commas between the thousands: 2,000,000.
std::string formatCount(double value);

/// The last `digits` hexadecimal digits, in lower case.
std::string formatHex(std::uint64_t value, int digits);

/// The nearest number with this many significant digits: one that a person would type.
double roundToDigits(double value, int digits);

/// "800x600" as (800, 600): two whole numbers from 1 to `longestSide`.
std::optional<Vector2<int>> parseSize(std::string_view text, int longestSide);

/// A finite number that fills the whole text, spaces aside.
std::optional<double> parseNumber(std::string_view text);

} // namespace chaselab::internal
