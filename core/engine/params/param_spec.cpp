#include "params/param_spec.h"

#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <cmath>

namespace chaselab::internal {
namespace {

std::vector<std::string> choiceIds(const std::vector<ParamChoice>& choices) {
    std::vector<std::string> ids;
    ids.reserve(choices.size());
    for (const ParamChoice& choice : choices) {
        ids.push_back(choice.id);
    }
    return ids;
}

std::string formatBound(double bound) {
    return bound == std::floor(bound) ? formatCount(bound) : formatNumber(bound);
}

std::string describeKind(const ParamSpec& spec) {
    switch (spec.kind) {
    case ParamKind::Number:
        return "a number from " + describeRange(spec);
    case ParamKind::Integer:
        return "a whole number from " + describeRange(spec);
    case ParamKind::Choice:
        return "one of " + describeRange(spec);
    default:
        return describeRange(spec);
    }
}

[[noreturn]] void refuseValue(const ParamSpec& spec, const ParamValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    throw InputError("", "must be " + describeKind(spec) + ", not " +
                             (text != nullptr ? inQuotes(*text) : formatValue(value)));
}

template <class Type>
const Type& valueOfKind(const ParamSpec& spec, const ParamValue& value) {
    if (!std::holds_alternative<Type>(value)) {
        refuseValue(spec, value);
    }
    return std::get<Type>(value);
}

void checkRange(const ParamSpec& spec, double number) {
    if (!(number >= spec.range.min && number <= spec.range.max)) {
        throw InputError("", formatNumber(number) + " is past the limit: it must be from " +
                                 formatBound(spec.range.min) + " to " + formatBound(spec.range.max) +
                                 (spec.unit.empty() ? "" : " " + spec.unit));
    }
}

std::string nounFor(NameOf names) {
    constexpr const char* nouns[] = {"value", "behaviour", "route", "group", "state", "state", "door"};
    return nouns[static_cast<int>(names)];
}

std::string checkedColour(const ParamSpec& spec, const std::string& text) {
    const std::string hex = lowerCase(trimmed(text));
    if (!hex.starts_with('#') || hex.find_first_not_of("0123456789abcdef", 1) != std::string::npos ||
        (hex.size() != 4 && hex.size() != 7)) {
        refuseValue(spec, text);
    }
    return hex.size() == 7 ? hex : std::string{'#', hex[1], hex[1], hex[2], hex[2], hex[3], hex[3]};
}

} // namespace

std::string checkedChoice(const std::vector<ParamChoice>& choices, const std::string& text, NameOf names) {
    if (std::ranges::find(choices, text, &ParamChoice::id) != choices.end()) {
        return text;
    }
    const auto isAlike = [plain = lowerCase(trimmed(text))](const ParamChoice& choice) {
        return lowerCase(choice.id) == plain;
    };
    if (std::ranges::count_if(choices, isAlike) != 1) {
        throw InputError("", unknownName(nounFor(names), text, choiceIds(choices)));
    }
    return std::ranges::find_if(choices, isAlike)->id;
}

ParamValue checkedValue(const ParamSpec& spec, const ParamValue& value) {
    if (spec.isOptional() && std::holds_alternative<std::monostate>(value)) {
        return value;
    }
    switch (spec.kind) {
    case ParamKind::Number:
    case ParamKind::Integer: {
        const double number = valueOfKind<double>(spec, value);
        checkRange(spec, number);
        if (spec.kind == ParamKind::Integer && number != std::floor(number)) {
            refuseValue(spec, value);
        }
        return number;
    }
    case ParamKind::Flag:
        return valueOfKind<bool>(spec, value);
    case ParamKind::Choice:
        return checkedChoice(spec.choices, valueOfKind<std::string>(spec, value), spec.names);
    case ParamKind::Text:
        return valueOfKind<std::string>(spec, value);
    case ParamKind::Colour:
        return checkedColour(spec, valueOfKind<std::string>(spec, value));
    case ParamKind::Pair:
        checkRange(spec, valueOfKind<Point>(spec, value).x);
        checkRange(spec, valueOfKind<Point>(spec, value).y);
    }
    return value;
}

std::string formatValue(const ParamValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return formatNumber(*number);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* pair = std::get_if<Point>(&value)) {
        return "[" + formatNumber(pair->x) + "," + formatNumber(pair->y) + "]";
    }
    return "null";
}

std::string describeRange(const ParamSpec& spec) {
    std::string span = formatBound(spec.range.min) + " to " + formatBound(spec.range.max);
    switch (spec.kind) {
    case ParamKind::Flag:
        return "true or false";
    case ParamKind::Choice:
        return joined(choiceIds(spec.choices), ", ");
    case ParamKind::Text:
        return spec.names == NameOf::Nothing ? "text" : "the name of a " + nounFor(spec.names);
    case ParamKind::Colour:
        return "a colour such as #0072b2";
    case ParamKind::Pair:
        return "[x, y], each " + span;
    default:
        return span;
    }
}

std::string describeDefault(const ParamSpec& spec) {
    return spec.isOptional() ? spec.whenAbsent : formatValue(spec.fallback);
}

} // namespace chaselab::internal
