// The one place where a file's bytes become text, and the only one that needs ICU.
#include "io/files.h"
#include "io/path_text.h"
#include "text/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace chaselab::internal {

std::string decodeText(std::string_view bytes) {
    bytes = withoutByteOrderMark(bytes);
    // Asked about English prose in UTF-8 with one "°" in it, ICU answers Latin-1.
    if (utf8Length(bytes) == bytes.size() && bytes.find('\0') == std::string_view::npos) {
        return std::string(bytes);
    }
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector* detector = ucsdet_open(&status);
    ucsdet_setText(detector, bytes.data(), size, &status);
    const UCharsetMatch* match = ucsdet_detect(detector, &status);
    constexpr int sure = 50; // Out of 100. A name or two among numbers fit any code page.
    const char* encoding = match != nullptr && ucsdet_getConfidence(match, &status) >= sure
                               ? ucsdet_getName(match, &status)
                               : "windows-1252";
    ucsdet_close(detector);

    std::string text(3 * bytes.size(), '\0');
    status = U_ZERO_ERROR;
    text.resize(ucnv_convert("UTF-8", encoding, text.data(), 3 * size, bytes.data(), size, &status));
    if (U_FAILURE(status) != 0) {
        throw InputError("", std::string("text in ") + encoding + " cannot be read; save it as UTF-8");
    }
    return std::string(withoutByteOrderMark(text));
}

std::string readTextFile(const std::filesystem::path& path) {
    const std::string bytes = readFileBytes(path);
    return atPlace(utf8Of(path), [&] { return decodeText(bytes); });
}

} // namespace chaselab::internal
