#include "io/json_outline.h"

#include "params/limits.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>
#include <unordered_set>

namespace chaselab::internal {
namespace {

constexpr std::size_t leastPackedNumbers = 32;
/// Of empty objects and lists, which cost far more to build than to write. No real file comes near it.
constexpr std::size_t mostEmpties = 2'000'000;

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

bool isJsonSpace(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

/// The list whose items start at `offset`, if it is a long, well-formed list of 32-bit whole numbers.
std::optional<PackedList> packedListAt(std::string_view text, std::size_t offset) {
    const char* at = text.data() + offset;
    const char* const end = std::find_if(at, text.data() + text.size(), [](char letter) {
        return (letter < '0' || letter > '9') && letter != ',' && !isJsonSpace(letter);
    });
    const std::size_t count = std::count(at, end, ',') + 1;
    if (end == text.data() + text.size() || *end != ']' || count < leastPackedNumbers) {
        return std::nullopt;
    }
    PackedList list{.offset = offset, .length = static_cast<std::size_t>(end - at)};
    list.numbers.resize(count * sizeof(std::uint32_t));
    for (std::size_t i = 0; i < count; ++i) {
        const char* const digits = std::find_if_not(at, end, isJsonSpace);
        std::uint32_t number = 0;
        const auto [after, problem] = std::from_chars(digits, end, number);
        at = std::find_if_not(after, end, isJsonSpace);
        if (problem != std::errc() || (*digits == '0' && after - digits > 1) || (at != end && *at != ',')) {
            return std::nullopt;
        }
        std::memcpy(&list.numbers[i * sizeof number], &number, sizeof number);
        at += at != end ? 1 : 0;
    }
    return list;
}

class JsonOutliner {
public:
    JsonOutliner(std::string_view text, const JsonLimits& limits)
        : text_(text), limits_(limits), itemsLeft_(limits.lists.begin(), limits.lists.end()) {}

    std::vector<PackedList> run() {
        for (; at_ < text_.size(); ++at_) {
            const char letter = text_[at_];
            if (letter == '"') {
                const std::size_t first = at_ + 1;
                at_ = endOfStringOrComment(text_, at_);
                lastString_ = text_.substr(first, at_ - first);
            } else if (letter == '/') {
                at_ = endOfStringOrComment(text_, at_);
            } else if (letter == '[' || letter == '{') {
                enter(letter == '[');
            } else if (open_.empty()) {
                continue;
            } else if (letter == ']' || letter == '}') {
                leave();
            } else if (letter == ',') {
                countItem();
            } else if (letter == ':' && !lastString_.empty() &&
                       !open_.back().keys.insert(lastString_).second) {
                throw InputError(lineAndColumn(text_, lastString_.data() - text_.data() - 1),
                                 "the key " + inQuotes(lastString_) + " is given twice");
            }
        }
        return std::move(packed_);
    }

private:
    struct Container {
        std::size_t start = 0; ///< Of what it holds.
        ListLimit* limit = nullptr;
        std::size_t commas = 0;
        std::unordered_set<std::string_view> keys;
    };

    void enter(bool isList) {
        if (open_.size() == limits::nesting) {
            throw InputError(lineAndColumn(text_, at_), "nesting is past the limit of 64 levels");
        }
        if (!isList && ++objects_ > limits_.objects) {
            throw InputError(lineAndColumn(text_, at_),
                             "the objects are past the limit of " + formatCount(limits_.objects));
        }
        const auto limit = std::ranges::find_if(itemsLeft_, [this](const ListLimit& list) {
            return list.key == lastString_ && (list.depth == 0 || list.depth == open_.size());
        });
        open_.push_back({at_ + 1, isList && limit != itemsLeft_.end() ? &*limit : nullptr});
        lastString_ = {};
        if (std::optional<PackedList> list =
                isList && limits_.packsNumbers ? packedListAt(text_, at_ + 1) : std::nullopt) {
            list->ordinal = lists_;
            at_ += list->length;
            packed_.push_back(std::move(*list));
        }
        lists_ += isList ? 1 : 0;
    }

    void leave() {
        const std::string_view inside = text_.substr(open_.back().start, at_ - open_.back().start);
        if (std::ranges::all_of(inside, isJsonSpace) && ++empties_ > mostEmpties) {
            throw InputError(lineAndColumn(text_, at_),
                             "the empty objects and lists are past the limit of 2,000,000");
        }
        open_.pop_back();
    }

    void countItem() {
        lastString_ = {};
        const std::size_t commas = ++open_.back().commas;
        ListLimit* limit = open_.back().limit;
        if (limit != nullptr &&
            (limit->scope == ListLimit::Scope::Each ? commas >= limit->items : --limit->items == 0)) {
            throw InputError(lineAndColumn(text_, at_), std::string(limit->message));
        }
        if (commas >= limits_.longestList) {
            throw InputError(lineAndColumn(text_, at_),
                             "the list is past the limit of " + formatCount(limits_.longestList) + " items");
        }
    }

    std::string_view text_;
    const JsonLimits& limits_;
    std::vector<ListLimit> itemsLeft_;
    std::size_t at_ = 0;
    std::size_t lists_ = 0;
    std::size_t objects_ = 0;
    std::size_t empties_ = 0;
    std::vector<Container> open_;
    std::string_view lastString_;
    std::vector<PackedList> packed_;
};

} // namespace

std::vector<PackedList> outlineJson(std::string_view text, const JsonLimits& limits) {
    return JsonOutliner(text, limits).run();
}

std::string lineAndColumn(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
           std::to_string(column);
}

} // namespace chaselab::internal
