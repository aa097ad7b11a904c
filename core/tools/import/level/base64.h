#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chaselab::internal {

/// Passes over white space. Throws InputError, naming the character, for anything else that is no digit.
std::vector<unsigned char> decodeBase64(std::string_view text);
std::string encodeBase64(std::string_view bytes);

} // namespace chaselab::internal
