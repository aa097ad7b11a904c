#pragma once

#include <string>
#include <string_view>

namespace chaselab::internal {

/// A text file's bytes as valid UTF-8 without a byte order mark. Reads UTF-8, UTF-16 in either byte
/// order (with or without a mark), and takes any other byte for its Latin-1 letter. It guesses at no code
/// page, so that the engine needs no library for that: see decodeForeignText.
std::string decodeText(std::string bytes);
/// Whether decodeText() reads them as UTF-8 or UTF-16.
bool isUnicode(std::string_view bytes);

// These take UTF-8, and never look outside text that is not valid.
inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}
std::size_t characterCount(std::string_view text);
std::string_view firstCharacters(std::string_view text, std::size_t count);
/// The whole characters that fit.
std::string_view cutToBytes(std::string_view text, std::size_t most);

} // namespace chaselab::internal
