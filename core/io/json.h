#pragma once

#include <nlohmann/json.hpp>

#include <cstddef>
#include <limits>
#include <string_view>

namespace chaselab::internal {

using Json = nlohmann::json;

/// Parses JSON, with comments allowed. Throws InputError with the line and column for bad syntax, a
/// key given twice, nesting past the limit, or a list of more than `longestList` items. The limits
/// are checked before any value is built.
Json parseJson(std::string_view text, std::size_t longestList = std::numeric_limits<std::size_t>::max());

} // namespace chaselab::internal
