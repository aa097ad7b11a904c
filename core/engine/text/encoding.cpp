#include "text/encoding.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace chaselab::internal {

std::size_t utf8Length(std::string_view bytes) {
    return utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
}

std::string validUtf8(std::string_view bytes) {
    std::string text;
    utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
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
