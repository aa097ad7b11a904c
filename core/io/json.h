#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <limits>
#include <span>
#include <string_view>

namespace chaselab::internal {

using Json = nlohmann::json;

/// The most items that all the lists under one key may hold together.
struct ListLimit {
    std::string_view key;
    std::size_t items = 0;
    std::string_view message; ///< Such as "the groups are past the limit of 64".
};

/// Parses JSON, with comments allowed. Throws InputError with the line and column for bad syntax, a
/// key given twice, nesting past the limit, or a list of more than `longestList` items. The limits
/// are checked before any value is built.
Json parseJson(std::string_view text, std::size_t longestList = std::numeric_limits<std::size_t>::max(),
               std::span<const ListLimit> listLimits = {});

} // namespace chaselab::internal
