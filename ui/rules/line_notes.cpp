#include "ui/rules/line_notes.h"

#include "editing/rule_edits.h"
#include "text/numbers.h"
#include "text/words.h"
#include "ui/common/convert.h"

#include <cmath>

namespace chaselab::internal::ui {

namespace {

/// About `digits` digits, as the language writes numbers.
QString briefNumber(double value, int digits) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "?" : value > 0 ? "∞" : "-∞";
    }
    if (std::abs(value) >= 1e7) {
        return QString::number(value, 'g', 2);
    }
    const int whole = 1 + static_cast<int>(std::log10(std::max(std::abs(value), 1.0)));
    return toQt(formatRounded(value, std::max(digits - whole, 0)));
}

QString briefValue(const ParamValue& value) {
    if (const auto* pair = std::get_if<Point>(&value)) {
        return briefNumber(pair->x, 3) + ", " + briefNumber(pair->y, 3);
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr                               ? briefNumber(*number, 4)
           : std::holds_alternative<std::monostate>(value) ? QString()
                                                           : toQt(formatValue(value));
}

} // namespace

LineNotes lineNotes(const RuleTrace& trace, const Behaviour& rule, const Params& params,
                    std::string_view shown) {
    using enum LineNote::Kind;
    const std::vector<std::string_view> source = split(rule.text, '\n');
    const std::vector<int> lines = matchLines(rule.text, shown);
    const auto shownLine = [&lines](int line) { return lines.at(static_cast<std::size_t>(line)); };
    LineNotes notes;
    for (const lang::Param& param : rule.rule->tree().params) {
        notes[shownLine(param.span.line)] = {Setting, briefValue(behaviourParam(param.spec, params))};
    }
    for (const TracedLine& line : trace.lines) {
        const bool returnsIntent =
            std::holds_alternative<std::monostate>(line.value) &&
            trimmed(source.at(static_cast<std::size_t>(line.line) - 1)).starts_with("return");
        notes[shownLine(line.line)] = !line.ran       ? LineNote{Skipped, {}}
                                      : returnsIntent ? LineNote{Returned, RuleText::tr("← does this")}
                                                      : LineNote{Ran, briefValue(line.value)};
    }
    // An `else` is no statement, and goes the way of the first one under it.
    for (const TracedLine& line : trace.lines) {
        auto above = static_cast<std::size_t>(line.line) - 1;
        while (above > 0 &&
               (trimmed(source[above - 1]).empty() || trimmed(source[above - 1]).starts_with('#'))) {
            --above;
        }
        if (above > 0 && trimmed(source[above - 1]).starts_with("else:")) {
            notes.try_emplace(lines[above], LineNote{line.ran ? Ran : Skipped, {}});
        }
    }
    if (trace.badLine) {
        notes[shownLine(*trace.badLine)] = {NotFinite, RuleText::tr("not finite")};
    }
    notes.erase(0);
    return notes;
}

} // namespace chaselab::internal::ui
