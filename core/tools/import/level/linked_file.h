#pragma once

#include "import/level/level_node.h"

#include <filesystem>

namespace chaselab::internal {

/// The file that `from` means by `reference`, which may be written with Windows' separators.
std::filesystem::path linkedPath(const std::filesystem::path& from, std::string reference);

/// Reads a file that another file names, and adds its size to `bytesRead`. Throws InputError, naming
/// it, if it is not a regular file (a pipe would block for ever) or the total is past the limit.
std::string readLinkedBytes(const std::filesystem::path& path, std::size_t& bytesRead);
/// The same, parsed as XML or JSON.
LevelNode readLinkedFile(const std::filesystem::path& path, std::size_t& bytesRead);

} // namespace chaselab::internal
