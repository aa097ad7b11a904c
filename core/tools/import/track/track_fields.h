#pragma once

#include <optional>
#include <string_view>

// The values in a track file's fields, as games and spreadsheets in any country write them.
namespace chaselab::internal {

enum class DecimalMark { Point, Comma };

/// With `mark` for decimals, the other one, spaces and apostrophes may group the thousands.
std::optional<double> parseLocalNumber(std::string_view field, DecimalMark mark);

/// Whether the field is a number with either mark.
bool isLocalNumber(std::string_view field);

/// The only mark with which the field is a number. Nothing for 12 and for 1,234.
std::optional<DecimalMark> decimalMarkShownBy(std::string_view field);

/// Seconds, from 1:30.5, 14:01:30.5 or 2024-05-17T14:01:30.5+02:00.
std::optional<double> parseClockTime(std::string_view field);

/// Whether two ids are the same text, or the same whole number: 2 and 2.0.
bool isSameId(std::string_view first, std::string_view second);

/// Whether the field is empty, or a word such as NaN that stands for no value.
bool isMissingValue(std::string_view field);

} // namespace chaselab::internal
