#include "import/level/base64.h"

#include <chaselab/error.h>

#include <array>
#include <cstdint>

namespace chaselab::internal {
namespace {

constexpr std::string_view base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::vector<unsigned char> decodeBase64(std::string_view text) {
    static constexpr std::array<int, 256> digitValues = [] {
        std::array<int, 256> values{};
        values.fill(-1);
        for (int i = 0; i < 64; ++i) {
            values[static_cast<unsigned char>(base64Digits[i])] = i;
        }
        return values;
    }();
    std::vector<unsigned char> bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char& letter : text) {
        const int value = digitValues[static_cast<unsigned char>(letter)];
        if (value >= 0) {
            bits = bits << 6U | static_cast<std::uint32_t>(value);
            held += 6;
            if (held >= 8) {
                held -= 8;
                bytes.push_back(static_cast<unsigned char>(bits >> held));
            }
        } else if (std::string_view("= \n\r\t").find(letter) == std::string_view::npos) {
            throw InputError("", "the data is not base64, at character " +
                                     std::to_string(&letter - text.data() + 1));
        }
    }
    return bytes;
}

std::string encodeBase64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (held += 8; held >= 6; held -= 6) {
            text += base64Digits[bits >> (held - 6) & 63U];
        }
    }
    if (held > 0) {
        text += base64Digits[bits << (6 - held) & 63U];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

} // namespace chaselab::internal
