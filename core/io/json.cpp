#include "io/json.h"

#include "scenario/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <unordered_set>
#include <vector>

namespace chaselab::internal {
namespace {

std::string lineAndColumn(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
           std::to_string(column);
}

/// The offset of the last character of the string or comment that opens at `at`.
std::size_t endOfStringOrComment(std::string_view text, std::size_t at) {
    if (text[at] == '"') {
        for (++at; at < text.size() && text[at] != '"'; ++at) {
            at += text[at] == '\\' ? 1 : 0;
        }
        return at;
    }
    if (text.substr(at, 2) == "/*") {
        return std::min(text.find("*/", at + 2), text.size()) + 1;
    }
    return std::min(text.find_first_of("\r\n", at), text.size());
}

/// One quick pass for what the parser does not check. Syntax is left to the parser.
void checkJsonShape(std::string_view text, std::size_t longestList, std::span<const ListLimit> listLimits) {
    struct Container {
        ListLimit* limit = nullptr;
        std::size_t commas = 0;
        std::unordered_set<std::string_view> keys;
    };
    std::vector<ListLimit> itemsLeft(listLimits.begin(), listLimits.end());
    std::vector<Container> open;
    std::string_view lastString;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            const std::size_t first = at + 1;
            at = endOfStringOrComment(text, at);
            lastString = text.substr(first, at - first);
        } else if (letter == '/') {
            at = endOfStringOrComment(text, at);
        } else if (letter == '[' || letter == '{') {
            if (open.size() == limits::nesting) {
                throw InputError(lineAndColumn(text, at), "nesting is past the limit of 64 levels");
            }
            const auto limit = std::ranges::find(itemsLeft, lastString, &ListLimit::key);
            open.push_back({letter == '[' && limit != itemsLeft.end() ? &*limit : nullptr});
            lastString = {};
        } else if (open.empty()) {
            continue;
        } else if (letter == ']' || letter == '}') {
            open.pop_back();
        } else if (letter == ',') {
            lastString = {};
            if (ListLimit* limit = open.back().limit; limit != nullptr && --limit->items == 0) {
                throw InputError(lineAndColumn(text, at), std::string(limit->message));
            }
            if (++open.back().commas >= longestList) {
                throw InputError(lineAndColumn(text, at),
                                 "the list is past the limit of " + formatCount(longestList) + " items");
            }
        } else if (letter == ':' && !lastString.empty() && !open.back().keys.insert(lastString).second) {
            throw InputError(lineAndColumn(text, lastString.data() - text.data() - 1),
                             "the key " + inQuotes(lastString) + " is given twice");
        }
    }
}

/// The parser's message without its error number, its own position and its echo of the input.
std::string causeOfJsonError(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return printable(message.substr(0, std::min<std::size_t>(message.find("; last read"), 200)));
}

} // namespace

Json parseJson(std::string_view text, std::size_t longestList, std::span<const ListLimit> listLimits) {
    if (trimmed(text).empty()) {
        throw InputError("", "the file is empty");
    }
    checkJsonShape(text, longestList, listLimits);
    try {
        return Json::parse(text, nullptr, true, true);
    } catch (const Json::parse_error& error) {
        throw InputError(lineAndColumn(text, std::max<std::size_t>(error.byte, 1) - 1),
                         "not valid JSON: " + causeOfJsonError(error.what()));
    } catch (const Json::exception& error) {
        const std::string cause = causeOfJsonError(error.what());
        const std::vector<std::string_view> quotes = split(cause, '\'');
        const std::size_t at = quotes.size() > 1 ? text.find(quotes[1]) : std::string_view::npos;
        throw InputError(at == std::string_view::npos ? "" : lineAndColumn(text, at), cause);
    }
}

} // namespace chaselab::internal
