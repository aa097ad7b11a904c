#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// One quick pass over JSON text, for what the parser does not check or is too slow at.
namespace chaselab::internal {

/// The most items in the lists under one key.
struct ListLimit {
    enum class Scope { AllTogether, Each };

    std::string_view key;
    std::size_t items = 0;
    std::string_view message; ///< Such as "the groups are past the limit of 64".
    Scope scope = Scope::AllTogether;
    std::size_t depth = 0; ///< How many objects and lists lie round the lists that it is for. 0: any number.
};

struct JsonLimits {
    std::size_t longestList = 0;
    std::span<const ListLimit> lists;
    /// Long lists of whole numbers, such as a level's tiles, are kept apart at four bytes a number. Only
    /// the size of the text limits them.
    bool packsNumbers = false;
    std::size_t objects =
        5'000'000; ///< In all. A level's smallest, the points of its shapes, fill a file first.
};

struct PackedList {
    std::size_t ordinal = 0; ///< How many lists open before it.
    std::size_t offset = 0;  ///< In the text, of what lies between its brackets.
    std::size_t length = 0;
    std::vector<std::uint8_t> numbers; ///< The bytes of a std::uint32_t for each.
};

/// Throws InputError for a key given twice or a limit that is passed, and leaves syntax to the parser.
std::vector<PackedList> outlineJson(std::string_view text, const JsonLimits& limits);

/// "line 3, column 14"
std::string lineAndColumn(std::string_view text, std::size_t offset);

} // namespace chaselab::internal
