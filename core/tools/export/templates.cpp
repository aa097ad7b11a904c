#include "export/templates.h"

#include "text/words.h"

#include <algorithm>
#include <stdexcept>

namespace chaselab::internal {
namespace {

bool conditionHolds(std::string_view condition, const TemplateValues& values) {
    const bool negated = condition.starts_with('!');
    const auto found = values.find(condition.substr(negated ? 1 : 0));
    return (found != values.end() && !found->second.empty()) != negated;
}

std::string fillTemplateLine(std::string_view line, const TemplateValues& values) {
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    std::string filled;
    for (std::size_t open = 0; (open = line.find("$(")) != std::string_view::npos;) {
        const std::size_t close = line.find(')', open);
        const auto found = values.find(line.substr(open + 2, close - open - 2));
        if (close == std::string_view::npos || found == values.end()) {
            throw std::logic_error("an export template has no value for " + std::string(line));
        }
        filled += line.substr(0, open);
        std::string_view value = found->second;
        for (std::size_t end = 0; (end = value.find('\n')) != std::string_view::npos;) {
            filled += value.substr(0, end + 1);
            value.remove_prefix(end + 1);
            filled += value.empty() || value[0] == '\n' ? "" : indent;
        }
        filled += value;
        line.remove_prefix(close + 1);
    }
    return filled += line;
}

} // namespace

std::string_view exportTemplate(std::string_view name) {
    const std::span<const EmbeddedFile> files = exportTemplates();
    const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
    if (found == files.end()) {
        throw std::logic_error("this build lacks resources/export/" + std::string(name));
    }
    return found->text;
}

std::string expandTemplate(std::string_view text, const TemplateValues& values) {
    if (!text.starts_with('@') && text.find('\n') == text.npos) {
        return fillTemplateLine(text, values);
    }
    std::vector<std::string> lines;
    std::vector<bool> conditions;
    for (std::string_view line : split(text, '\n')) {
        if (line.starts_with("@if ")) {
            const std::size_t bar = line.find(" | ");
            const bool holds = conditionHolds(line.substr(0, bar).substr(4), values);
            if (bar == std::string_view::npos) {
                conditions.push_back(holds);
                continue;
            }
            if (!holds) {
                continue;
            }
            line.remove_prefix(bar + 3);
        }
        if (line == "@else" && !conditions.empty()) {
            conditions.back().flip();
        } else if (line == "@end" && !conditions.empty()) {
            conditions.pop_back();
        } else if (std::count(conditions.begin(), conditions.end(), false) == 0) {
            // A line that held only an empty value leaves no gap.
            if (std::string filled = fillTemplateLine(line, values);
                line.empty() || !trimmed(filled).empty()) {
                lines.push_back(std::move(filled));
            }
        }
    }
    return joined(lines, "\n");
}

} // namespace chaselab::internal
