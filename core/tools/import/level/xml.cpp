#include "import/level/xml.h"

#include "params/limits.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

std::string xmlLineAt(std::string_view text, std::size_t offset) {
    return "line " + std::to_string(std::ranges::count(text.substr(0, offset), '\n') + 1);
}

/// The offset of the > that ends the tag, which may also stand inside an attribute.
std::size_t endOfXmlTag(std::string_view text, std::size_t at) {
    for (; at < text.size() && text[at] != '>'; ++at) {
        if (text[at] == '"' || text[at] == '\'') {
            at = std::min(text.find(text[at], at + 1), text.size() - 1);
        }
    }
    return at;
}

void checkXmlShape(std::string_view text) {
    constexpr int mostElements = 5'000'000;
    int elements = 0;
    int depth = 0;
    for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
        const std::string_view rest = text.substr(at++);
        if (rest.starts_with("<!--")) {
            at = text.find("-->", at + 3);
        } else if (rest.starts_with("<![CDATA[")) {
            at = text.find("]]>", at);
        } else if (rest.starts_with("<?")) {
            at = text.find("?>", at);
        } else if (rest.starts_with("</")) {
            depth = std::max(depth - 1, 0);
        } else if (!rest.starts_with("<!")) {
            if (depth == limits::nesting) {
                throw InputError(xmlLineAt(text, at), "nesting is past the limit of 64 levels");
            }
            if (++elements > mostElements) {
                throw InputError(xmlLineAt(text, at), "the elements are past the limit of 5,000,000");
            }
            at = endOfXmlTag(text, at);
            depth += text[at - 1] == '/' ? 0 : 1;
        }
    }
}

} // namespace

void parseXml(std::string_view text, pugi::xml_document& document) {
    checkXmlShape(text);
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw InputError(xmlLineAt(text, static_cast<std::size_t>(result.offset)),
                         "not valid XML: " + lowerCase(result.description()));
    }
}

} // namespace chaselab::internal
