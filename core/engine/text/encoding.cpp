#include "text/encoding.h"

#include "text/words.h"

#include <utf8.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]) * 256 +
                                       static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]));
    }
    // Half of a surrogate pair spoils one character, and not the file.
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (units[at] / 1024 == 0xd800 / 1024 && units[at + 1] / 1024 == 0xdc00 / 1024) {
            ++at;
        } else if (units[at] / 2048 == 0xd800 / 2048) {
            units[at] = u'\ufffd';
        }
    }
    std::string text;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

bool hasUtf16Mark(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
}

/// JSON's own rule (RFC 4627): the first character is ASCII, so half of it is zero.
bool startsLikeUtf16(std::string_view bytes) {
    return bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
}

} // namespace

bool isUnicode(std::string_view bytes) {
    return hasUtf16Mark(bytes) || startsLikeUtf16(bytes) || bytes.starts_with(byteOrderMark) ||
           utf8::is_valid(bytes.begin(), bytes.end());
}

std::string decodeText(std::string bytes) {
    if (const bool marked = hasUtf16Mark(bytes); marked || startsLikeUtf16(bytes)) {
        return fromUtf16(std::string_view(bytes).substr(marked ? 2 : 0), bytes[0] == (marked ? '\xfe' : 0));
    }
    bytes.erase(0, bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    if (utf8::is_valid(bytes.begin(), bytes.end())) {
        return bytes;
    }
    std::string text;
    for (const char latin1 : bytes) {
        utf8::append(static_cast<unsigned char>(latin1), std::back_inserter(text));
    }
    return text;
}

std::size_t characterCount(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continuesCharacter);
}

std::string_view firstCharacters(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    while (end < text.size() && (continuesCharacter(text[end]) || count-- > 0)) {
        ++end;
    }
    return text.substr(0, end);
}

std::string_view cutToBytes(std::string_view text, std::size_t most) {
    while (most > 0 && most < text.size() && continuesCharacter(text[most])) {
        --most;
    }
    return text.substr(0, most);
}

} // namespace chaselab::internal
