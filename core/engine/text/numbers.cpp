#include "text/numbers.h"

#include "text/words.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cmath>

namespace chaselab::internal {
namespace {

template <class... Format>
std::string toChars(Format... format) {
    std::array<char, 400> buffer; // The largest double has 309 digits.
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), format...).ptr};
}

template <class Number>
std::string shortestText(Number value) {
    if (value == 0) {
        return "0";
    }
    const bool everyday = std::abs(value) >= 1e-5 && std::abs(value) < 1e15;
    return everyday ? toChars(value, std::chars_format::fixed) : toChars(value);
}

} // namespace

std::string formatNumber(double value) {
    return shortestText(value);
}

std::string formatNumber(float value) {
    return shortestText(value);
}

std::string formatRounded(double value, int decimals) {
    std::string text = toChars(value, std::chars_format::fixed, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') {
            text.pop_back();
        }
    }
    return text == "-0" ? "0" : text;
}

std::string formatCount(double value) {
    std::string text = formatRounded(value, 0);
    const std::size_t sign = text.front() == '-' ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return text;
}

std::string formatHex(std::uint64_t value, int digits) {
    std::string text;
    for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[(value >> shift) & 0xfU];
    }
    return text;
}

double roundToDigits(double value, int digits) {
    return parseNumber(toChars(value, std::chars_format::scientific, digits - 1)).value_or(value);
}

std::optional<Vector2<int>> parseSize(std::string_view text, int longestSide) {
    const std::size_t cross = text.find_first_of("xX");
    const auto side = [longestSide](std::string_view part) {
        const double value = parseNumber(part).value_or(0);
        return value >= 1 && value <= longestSide && value == std::floor(value) ? static_cast<int>(value) : 0;
    };
    const Vector2<int> size{side(text.substr(0, cross)),
                            cross == std::string_view::npos ? 0 : side(text.substr(cross + 1))};
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    // Apple's standard library has no from_chars for fractions.
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    // Only newer releases of fast_float report this.
    const bool underflows = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value) || underflows) {
        return std::nullopt;
    }
    return value;
}

} // namespace chaselab::internal
