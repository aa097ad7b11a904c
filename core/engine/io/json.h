#pragma once

#include <nlohmann/json.hpp>

#include <memory>
#include <span>

namespace chaselab::internal {

using Json = nlohmann::json;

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
    /// A long list of whole numbers, such as a level's tiles, becomes a binary value of four bytes a number,
    /// in place of sixteen. Only the size of the text limits it.
    bool packsNumbers = false;
    /// In all. A level's smallest, the points of its shapes, fill a file first.
    std::size_t objects = 5'000'000;
};

/// Comments are allowed. Throws InputError with the line and column for bad syntax, a key given twice, or a
/// limit that is passed. Unlike a bare Json, the result needs no memory to be destroyed, so running out is an
/// exception and not an abort.
std::shared_ptr<const Json> parseJson(std::string_view text, const JsonLimits& limits);

/// The numbers of a list that was packed.
std::vector<std::uint32_t> unpackedNumbers(const Json::binary_t::container_type& packed);

} // namespace chaselab::internal
