#pragma once

#include <pugixml.hpp>

#include <string_view>

namespace chaselab::internal {

/// Parses UTF-8. Throws InputError with the line for bad syntax, and for nesting or elements past their
/// limits, which are checked before anything is built. Entities that a document defines are not expanded.
void parseXml(std::string_view text, pugi::xml_document& document);

} // namespace chaselab::internal
