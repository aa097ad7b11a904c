#include "import/text_forms.h"

#include "text/encoding.h"

#include <unicode/ucasemap.h>
#include <utf8.h>

namespace chaselab::internal {
namespace {

/// Zero if it has none.
char asciiFormOf(char32_t character) {
    if (character >= U'\uff01' && character <= U'\uff5e') {
        return static_cast<char>('!' + (character - U'\uff01'));
    }
    constexpr std::u32string_view typed = U"\u2212\u2019\u00a0\u202f\u2009\u3000";
    const std::size_t found = typed.find(character);
    return found != std::u32string_view::npos ? "-'    "[found] : '\0';
}

} // namespace

std::string foldedCase(std::string_view text) {
    const auto size = static_cast<std::int32_t>(text.size());
    UErrorCode status = U_ZERO_ERROR;
    UCaseMap* map = ucasemap_open("", U_FOLD_CASE_DEFAULT, &status);
    std::string folded(3 * text.size(), '\0');
    folded.resize(ucasemap_utf8FoldCase(map, folded.data(), 3 * size, text.data(), size, &status));
    ucasemap_close(map);
    return folded;
}

std::string withPlainSigns(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const std::string_view character = firstCharacters(text, 1);
        const bool isLong = character.size() > 1 && utf8Length(character) == character.size();
        const char ascii = isLong ? asciiFormOf(utf8::unchecked::peek_next(character.begin())) : '\0';
        plain += ascii != '\0' ? std::string_view(&ascii, 1) : character;
        text.remove_prefix(character.size());
    }
    return plain;
}

} // namespace chaselab::internal
