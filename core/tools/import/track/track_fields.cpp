#include "import/track/track_fields.h"

#include "import/text_forms.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace chaselab::internal {
namespace {

bool isAllDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// Whether `whole` is like -12,345,678, with `mark` in place of the commas.
bool isGroupedInThousands(std::string_view whole, char mark) {
    whole.remove_prefix(whole.starts_with('-') || whole.starts_with('+') ? 1 : 0);
    const std::vector<std::string_view> groups = split(whole, mark);
    return isAllDigits(groups[0]) && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](std::string_view group) { return group.size() == 3 && isAllDigits(group); });
}

std::optional<int> smallWholeNumber(std::string_view text) {
    return text.size() <= 4 && isAllDigits(text)
               ? std::optional(static_cast<int>(parseNumber(text).value_or(0)))
               : std::nullopt;
}

/// Seconds from 1970 to the start of a day written year first.
std::optional<double> secondsToDate(std::string_view date) {
    const std::vector<std::string_view> parts = split(date, date[4]);
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const std::optional<int> year = smallWholeNumber(parts[0]);
    const std::chrono::year_month_day day{
        std::chrono::year(year.value_or(0)),
        std::chrono::month(std::min(smallWholeNumber(parts[1]).value_or(0), 99)),
        std::chrono::day(std::min(smallWholeNumber(parts[2]).value_or(0), 99))};
    if (!year || !day.ok()) {
        return std::nullopt;
    }
    return 86'400.0 * static_cast<double>(std::chrono::sys_days(day).time_since_epoch().count());
}

/// Takes Z, +02:00 or -0500 off the end of `time`, and returns its seconds ahead of UTC.
double takeTimeZone(std::string_view& time) {
    time.remove_suffix(time.ends_with('Z') ? 1 : 0);
    const std::size_t sign = time.find_last_of("+-");
    if (sign == std::string_view::npos) {
        return 0;
    }
    std::string digits(time.substr(sign + 1));
    std::erase(digits, ':');
    const std::optional<int> zone = smallWholeNumber(digits.size() == 2 ? digits + "00" : digits);
    if (!zone) {
        return 0;
    }
    const int minutes = *zone / 100 * 60 + *zone % 100;
    const double seconds = (time[sign] == '-' ? -60.0 : 60.0) * minutes;
    time = trimmed(time.substr(0, sign));
    return seconds;
}

/// No number or time is longer, and the limit keeps a huge field from costing memory.
constexpr std::size_t longestTrackValue = 400;

} // namespace

std::optional<double> parseLocalNumber(std::string_view field, DecimalMark mark) {
    if (mark == DecimalMark::Point || field.find('.') == std::string_view::npos) {
        if (const std::optional<double> plain = parseNumber(field)) {
            return plain;
        }
    }
    if (field.size() > longestTrackValue) {
        return std::nullopt;
    }
    const std::string text(trimmed(withPlainSigns(field)));
    const std::size_t point = std::min(text.find(mark == DecimalMark::Point ? '.' : ','), text.size());
    std::string whole = text.substr(0, point);
    if (const std::size_t gap = whole.find_first_of(".,' "); gap != std::string::npos) {
        const char grouping = whole[gap];
        if (!isGroupedInThousands(whole, grouping)) {
            return std::nullopt;
        }
        std::erase(whole, grouping);
    }
    return parseNumber(point < text.size() ? whole + '.' + text.substr(point + 1) : whole);
}

bool isLocalNumber(std::string_view field) {
    return parseLocalNumber(field, DecimalMark::Point) || parseLocalNumber(field, DecimalMark::Comma);
}

std::optional<DecimalMark> decimalMarkShownBy(std::string_view field) {
    if (field.find_first_of(".,") == std::string_view::npos) {
        return std::nullopt;
    }
    const bool withPoint = parseLocalNumber(field, DecimalMark::Point).has_value();
    if (withPoint == parseLocalNumber(field, DecimalMark::Comma).has_value()) {
        return std::nullopt;
    }
    return withPoint ? DecimalMark::Point : DecimalMark::Comma;
}

std::optional<double> parseClockTime(std::string_view field) {
    if (field.size() > longestTrackValue) {
        return std::nullopt;
    }
    double start = 0;
    bool dated = false;
    if (field.size() > 11 && (field[4] == '-' || field[4] == '/') && (field[10] == 'T' || field[10] == ' ')) {
        const std::optional<double> date = secondsToDate(field.substr(0, 10));
        if (!date) {
            return std::nullopt;
        }
        field.remove_prefix(11);
        start = *date - takeTimeZone(field);
        dated = true;
    }
    std::string clock(field);
    std::ranges::replace(clock, ',', '.');
    if (dated && std::ranges::count(clock, ':') == 1) { // After a date come hours and minutes.
        clock += ":00";
    }
    const std::vector<std::string_view> parts = split(clock, ':');
    if (parts.size() != 2 && parts.size() != 3) {
        return std::nullopt;
    }
    const std::optional<int> hours = parts.size() == 3 ? smallWholeNumber(parts[0]) : 0;
    const std::optional<int> minutes = smallWholeNumber(parts[parts.size() - 2]);
    const std::optional<double> seconds = parseNumber(parts.back());
    if (!hours || !minutes || !seconds || *seconds < 0 || *seconds >= 61) {
        return std::nullopt;
    }
    return start + *hours * 3600.0 + *minutes * 60.0 + *seconds;
}

bool isSameId(std::string_view first, std::string_view second) {
    if (first == second) {
        return true;
    }
    if (first.find('.') == std::string_view::npos && second.find('.') == std::string_view::npos) {
        return false;
    }
    const std::optional<double> number = parseNumber(first);
    return number && std::abs(*number) < 1e15 && *number == std::floor(*number) &&
           number == parseNumber(second);
}

bool isMissingValue(std::string_view field) {
    constexpr std::array<std::string_view, 10> words{"",    "-",    "na",   "n/a",  "#n/a",
                                                     "nan", "-nan", "null", "none", "nil"};
    return field.size() <= 4 && std::ranges::find(words, lowerCase(field)) != words.end();
}

} // namespace chaselab::internal
