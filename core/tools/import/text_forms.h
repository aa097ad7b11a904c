#pragma once

#include <string>
#include <string_view>

// The same text is typed in several ways. These take and return UTF-8.
namespace chaselab::internal {

/// For comparing names: without the difference between capital and small letters, in any alphabet.
std::string foldedCase(std::string_view text);
/// With ASCII in place of the typographic minus, spaces and apostrophe, and of full-width digits and signs.
std::string withPlainSigns(std::string_view text);

} // namespace chaselab::internal
