#pragma once

#include <string>
#include <string_view>

namespace chaselab::internal {

/// A text file's bytes as valid UTF-8 without a byte order mark. Reads UTF-8, UTF-16 in either byte
/// order (with or without a mark), and falls back to Latin-1.
std::string decodeText(std::string bytes);

// These take UTF-8, and never look outside text that is not valid.
inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}
std::size_t characterCount(std::string_view text);
std::string_view firstCharacters(std::string_view text, std::size_t count);
/// The whole characters that fit.
std::string_view cutToBytes(std::string_view text, std::size_t most);

} // namespace chaselab::internal
