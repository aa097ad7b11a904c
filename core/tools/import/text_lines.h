#pragma once

#include <algorithm>
#include <string_view>

namespace chaselab::internal {

/// Removes the first line from `text`, and returns it without its end: LF, CRLF or CR.
inline std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

} // namespace chaselab::internal
