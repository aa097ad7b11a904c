#include "import/foreign_text.h"

#include "text/encoding.h"

#ifndef _WIN32
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#endif

namespace chaselab::internal {

std::string decodeForeignText(std::string bytes) {
#ifndef _WIN32
    if (!isUnicode(bytes)) {
        constexpr int sure = 50; // Out of 100. A name or two among numbers fit any code page.
        const auto size = static_cast<std::int32_t>(bytes.size());
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
        ucsdet_setText(detector.getAlias(), bytes.data(), size, &status);
        const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
        const bool isSure = match != nullptr && ucsdet_getConfidence(match, &status) >= sure;
        std::string text;
        return icu::UnicodeString(bytes.data(), size,
                                  isSure ? ucsdet_getName(match, &status) : "windows-1252")
            .toUTF8String(text);
    }
#endif
    return decodeText(std::move(bytes));
}

} // namespace chaselab::internal
