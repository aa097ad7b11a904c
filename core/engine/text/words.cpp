#include "text/words.h"

#include "text/encoding.h"

#include <algorithm>
#include <numeric>

namespace chaselab::internal {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

constexpr std::size_t longestQuote = 60;

/// Spreadsheets skip blanks before the sign, and some take its full-width form too.
bool readsAsFormula(std::string_view text) {
    constexpr std::string_view signs[] = {"=",  "+",      "-",      "@",      "\t",
                                          "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20"};
    constexpr std::string_view wideBlanks[] = {"\u00a0", "\u2002", "\u2003", "\u2007", "\u2009",
                                               "\u200b", "\u202f", "\u3000", "\ufeff"};
    const auto isNext = [&text](std::string_view piece) { return text.starts_with(piece); };
    while (!text.empty() && std::ranges::none_of(signs, isNext)) {
        if (const auto* blank = std::ranges::find_if(wideBlanks, isNext); blank != std::end(wideBlanks)) {
            text.remove_prefix(blank->size());
        } else if (static_cast<unsigned char>(text.front()) <= ' ') {
            text.remove_prefix(1);
        } else {
            return false;
        }
    }
    return !text.empty();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return text.substr(0, 0);
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator) {
    std::string text;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data()) {
            text += separator;
        }
        text += piece;
    }
    return text;
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < 0x20 || letter == 0x7f; }, ' ');
    return shown;
}

std::string inQuotes(std::string_view text) {
    return '"' + printable(cutToBytes(text, longestQuote)) + (text.size() > longestQuote ? "...\"" : "\"");
}

std::string unknownName(std::string_view what, std::string_view name, std::span<const std::string> known) {
    const std::string message = "unknown " + std::string(what) + " " + inQuotes(name);
    if (known.empty()) {
        return message + "; there are none here";
    }
    const std::string wanted = lowerCase(name.substr(0, longestQuote));
    const auto distanceTo = [&](const std::string& candidate) {
        return editDistance(wanted, lowerCase(std::string_view(candidate).substr(0, longestQuote)));
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distanceTo);
    if (distanceTo(nearest) <= std::max<std::size_t>(2, wanted.size() / 2)) {
        return message + "; did you mean " + inQuotes(nearest) + "?";
    }
    return message + "; the nearest is " + inQuotes(nearest) + " (known: " + printable(joined(known, ", ")) +
           ")";
}

std::string csvField(std::string_view text) {
    std::string field = readsAsFormula(text) ? "'" : "";
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return text.find_first_of(",;\"\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

} // namespace chaselab::internal
