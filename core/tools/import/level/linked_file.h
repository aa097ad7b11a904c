#pragma once

#include "import/level/level_node.h"

#include <filesystem>
#include <set>

namespace chaselab::internal {

/// The file that `from` means by `reference`, which may be written with Windows' separators.
std::filesystem::path linkedPath(const std::filesystem::path& from, std::string reference);

using PathSet = std::set<std::filesystem::path>;

/// Reads the files that a level names, and remembers which they were.
class LinkedFiles {
public:
    /// Throws InputError, naming the file, if it is not a regular one (a pipe would block for ever) or all
    /// that were read are together past the limit.
    std::string bytes(const std::filesystem::path& path);
    /// The same, parsed as XML or JSON.
    LevelNode tree(const std::filesystem::path& path);

    /// With those that could not be read.
    const PathSet& paths() const { return paths_; }

private:
    PathSet paths_;
    std::size_t bytesRead_ = 0;
};

} // namespace chaselab::internal
