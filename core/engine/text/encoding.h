#pragma once

#include <string>

namespace chaselab::internal {

/// A text file's bytes as valid UTF-8 without a byte order mark. Reads UTF-8, UTF-16 in either byte
/// order (with or without a mark), and falls back to Latin-1.
std::string decodeText(std::string bytes);

} // namespace chaselab::internal
