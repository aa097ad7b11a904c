#pragma once

#include <string>
#include <string_view>

namespace chaselab::internal {

/// How many bytes at the start are valid UTF-8.
std::size_t utf8Length(std::string_view bytes);
/// With U+FFFD in place of what is not. For names and arguments; a file goes through decodeText().
std::string validUtf8(std::string_view bytes);

inline std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

// These take UTF-8, and never look outside text that is not valid.
inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}
std::size_t characterCount(std::string_view text);
std::string_view firstCharacters(std::string_view text, std::size_t count);
/// The whole characters that fit.
std::string_view cutToBytes(std::string_view text, std::size_t most);

} // namespace chaselab::internal
