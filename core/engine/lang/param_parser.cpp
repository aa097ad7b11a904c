#include "lang/param_parser.h"

#include "text/words.h"

#include <cmath>

namespace chaselab::internal::lang {
namespace {

constexpr double largestParam = 1e9;

ParamRange readParamRange(LineReader& reader) {
    const TextSpan span = reader.peek().span;
    ParamRange range{.min = reader.number()};
    reader.expect("..");
    range.max = reader.number();
    if (range.min >= range.max || range.min < -largestParam || range.max > largestParam) {
        throw RuleError(span, "a range runs from a lower number to a higher one, within ±1,000,000,000");
    }
    return range;
}

void readNumberParam(LineReader& reader, ParamSpec& spec) {
    const TextSpan span = reader.peek().span;
    const double value = reader.number();
    spec.fallback = value;
    if (reader.accept("in")) {
        spec.range = spec.usual = readParamRange(reader);
    } else {
        // With no range, the slider spans a few times the value and anything may be typed.
        const double reach = std::min(value == 0 ? 1 : 4 * std::abs(value), largestParam);
        spec.usual = {value < 0 ? -reach : 0, reach};
        spec.range = {-largestParam, largestParam};
    }
    while (!reader.atEnd() && !reader.sees("within") && !reader.sees("as") && !reader.sees("advanced")) {
        const bool startsUnit = reader.peek().kind == Token::Kind::Word || reader.sees("%") ||
                                reader.sees("°") || (reader.sees("1") && reader.sees("/", 1));
        if (spec.unit.empty() ? !startsUnit : reader.sees("..")) {
            reader.refuse("a range such as `in 0..10`, or a unit");
        }
        spec.unit += printable(reader.take().text);
    }
    if (reader.accept("within")) {
        spec.range = readParamRange(reader);
        spec.usual = {std::clamp(spec.usual.min, spec.range.min, spec.range.max),
                      std::clamp(spec.usual.max, spec.range.min, spec.range.max)};
    }
    if (value < spec.range.min || value > spec.range.max) {
        throw RuleError(span, "the value must be from " + describeRange(spec));
    }
}

std::string readLabel(LineReader& reader, const std::string& name) {
    return printable(reader.accept("as") ? reader.take(Token::Kind::Text, "a label in quotes").text
                                         : labelFor(name));
}

std::string helpOf(const SourceLine& line) {
    return line.remark.empty() ? joined(line.comment, " ") : line.remark;
}

} // namespace

std::string labelFor(std::string name) {
    std::ranges::replace_if(
        name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
    return name;
}

Param parseParam(LineReader& reader, const SourceLine& line, std::span<const SourceLine> options) {
    const Token& name = reader.name();
    ParamSpec spec{.key = name.text, .help = helpOf(line)};
    reader.expect("=");
    const Token& value = reader.peek();
    if (reader.sees("true") || reader.sees("false")) {
        spec.kind = ParamKind::Flag;
        spec.fallback = reader.take().text == "true";
    } else if (value.kind == Token::Kind::Text) {
        spec.kind = ParamKind::Choice;
        spec.fallback = reader.take().text;
    } else {
        readNumberParam(reader, spec);
    }
    spec.label = readLabel(reader, spec.key);
    spec.section = reader.accept("advanced") ? ParamSection::Advanced : ParamSection::Main;
    if (spec.kind != ParamKind::Choice) {
        return {spec, name.span};
    }
    reader.expect(":");
    for (const SourceLine& option : options) {
        LineReader words(option);
        const std::string& id = words.take(Token::Kind::Text, "a choice in quotes").text;
        spec.choices.push_back({id, readLabel(words, id), helpOf(option)});
        words.expectEnd();
    }
    if (std::ranges::count(spec.choices, value.text, &ParamChoice::id) == 0) {
        throw RuleError(value.span,
                        inQuotes(value.text) + " must be among the choices, indented below this line");
    }
    return {spec, name.span};
}

} // namespace chaselab::internal::lang
