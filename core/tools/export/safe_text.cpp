#include "export/safe_text.h"

#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

using Escapes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::string withEscapes(std::string_view text, Escapes escapes) {
    std::string escaped;
    while (!text.empty()) {
        const auto* found =
            std::ranges::find_if(escapes, [&](const auto& escape) { return text.starts_with(escape.first); });
        escaped += found != escapes.end() ? found->second : text.substr(0, 1);
        text.remove_prefix(found != escapes.end() ? found->first.size() : 1);
    }
    return escaped;
}

/// PascalCase drops the gaps, and some file systems ignore case.
std::string withoutGaps(std::string words) {
    std::erase(words, '_');
    return words;
}

} // namespace

std::string plainWords(std::string_view text) {
    constexpr std::size_t longest = 32;
    std::string words;
    bool gap = false;
    for (const char letter : lowerCase(text)) {
        const bool isPlain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (isPlain && words.size() < longest) {
            words.append(gap && !words.empty() ? "_" : "").push_back(letter);
        }
        gap = !isPlain;
    }
    return words;
}

std::string exportStem(const Scenario& scenario, std::size_t group) {
    std::vector<std::string> taken;
    std::string stem;
    for (std::size_t i = 0; i <= group; ++i) {
        stem = plainWords(scenario.groups[i].name);
        if (stem.empty() || stem[0] <= '9') {
            stem.insert(0, stem.empty() ? "group" : "group_");
        }
        while (std::ranges::count(taken, withoutGaps(stem)) > 0) {
            stem += '_' + std::to_string(i + 1);
        }
        taken.push_back(withoutGaps(stem));
    }
    return stem;
}

std::string escapedForComment(std::string_view text) {
    const std::string line = withEscapes(printable(text), {{"*/", "* /"},
                                                           {"/*", "/ *"},
                                                           {"</", "< /"},
                                                           {"<!", "< !"},
                                                           {"?\?/", "? ?/"},
                                                           {"\xc2\x85", " "},
                                                           {"\xe2\x80\xa8", " "},
                                                           {"\xe2\x80\xa9", " "}});
    // What is left of "/*/" or "</*" has a pair again.
    const bool hasPair = line.find("*/") != line.npos || line.find("/*") != line.npos;
    return hasPair ? escapedForComment(line) : line + (trimmed(line).ends_with('\\') ? "." : "");
}

std::string quotedForCode(std::string_view text) {
    return '"' +
           withEscapes(printable(text), {{"\\", "\\\\"},
                                         {"\"", "\\\""},
                                         {"</", "< /"},
                                         {"<!", "< !"},
                                         {"?\?", "? "},
                                         {"\xc2\x85", " "},
                                         {"\xe2\x80\xa8", " "},
                                         {"\xe2\x80\xa9", " "}}) +
           '"';
}

std::string escapedForHtml(std::string_view text) {
    return withEscapes(printable(text), {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::string escapedForScript(std::string_view json) {
    return withEscapes(json, {{"<", "\\u003c"},
                              {"\xc2\x85", "\\u0085"},
                              {"\xe2\x80\xa8", "\\u2028"},
                              {"\xe2\x80\xa9", "\\u2029"}});
}

} // namespace chaselab::internal
