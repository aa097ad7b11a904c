#include "text/encoding.h"

#include <string_view>

namespace chaselab::internal {
namespace {

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xff80U >> trailing) | (code >> (6 * trailing)));
    for (unsigned left = trailing; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3fU));
    }
}

bool isSurrogate(char32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

bool isUtf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const auto lead = static_cast<unsigned char>(bytes[at++]);
        if (lead < 0x80) {
            continue;
        }
        const unsigned trailing = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
        if (lead < 0xc2 || lead > 0xf4 || at + trailing > bytes.size()) {
            return false;
        }
        char32_t code = lead & (0x3fU >> trailing);
        for (unsigned i = 0; i < trailing; ++i) {
            const auto next = static_cast<unsigned char>(bytes[at++]);
            if ((next & 0xc0U) != 0x80U) {
                return false;
            }
            code = (code << 6U) | (next & 0x3fU);
        }
        const char32_t least = trailing == 3 ? 0x10000 : trailing == 2 ? 0x800 : 0x80;
        if (code < least || code > 0x10ffff || isSurrogate(code)) {
            return false;
        }
    }
    return true;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto high = static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
        return high * 256U + low;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if ((code & 0xfc00U) == 0xd800 && at + 3 < bytes.size() && (unitAt(at + 2) & 0xfc00U) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ffU) << 10U) + (unitAt(at) & 0x3ffU);
        }
        appendUtf8(text, isSurrogate(code) ? 0xfffd : code);
    }
    return text;
}

} // namespace

std::string decodeText(std::string bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        return fromUtf16(std::string_view(bytes).substr(2), bytes.front() == '\xfe');
    }
    // Unmarked UTF-16 gives itself away by the zero half of its first ASCII character.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return fromUtf16(bytes, bytes[0] == 0);
    }
    if (bytes.starts_with("\xef\xbb\xbf")) {
        bytes.erase(0, 3);
    }
    if (isUtf8(bytes)) {
        return bytes;
    }
    std::string text;
    for (const char byte : bytes) {
        appendUtf8(text, static_cast<unsigned char>(byte));
    }
    return text;
}

} // namespace chaselab::internal
