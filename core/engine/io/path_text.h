#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// On Windows, path::string() and a path made from a string use a code page, which depends on the program and
// on the compiler. Use these instead. A POSIX name passes through as it is.
namespace chaselab::internal {

inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace chaselab::internal
