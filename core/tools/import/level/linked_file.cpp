#include "import/level/linked_file.h"

#include "io/files.h"
#include "io/path_text.h"
#include "params/limits.h"

#include <algorithm>

namespace chaselab::internal {

std::filesystem::path linkedPath(const std::filesystem::path& from, std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    const std::filesystem::path path = from.parent_path() / pathFromUtf8(reference);
    std::error_code failed;
    const std::filesystem::path resolved = std::filesystem::canonical(path, failed);
    return failed ? path : resolved;
}

std::string LinkedFiles::bytes(const std::filesystem::path& path) {
    paths_.insert(path);
    std::error_code failed;
    const std::uintmax_t size = std::filesystem::file_size(path, failed);
    if (failed) {
        std::error_code ignored;
        throw InputError(utf8Of(path), std::filesystem::exists(path, ignored)
                                           ? "this is not a regular file"
                                           : "cannot be read: " + failed.message());
    }
    if (size == 0) { // The kernel's own files also claim this size, and some of them block.
        throw InputError(utf8Of(path), "the file is empty");
    }
    if (size <= limits::fileBytes && (bytesRead_ += size) > limits::decompressedBytes) {
        throw InputError(utf8Of(path), "the level's files together are past the limit of 256 MiB");
    }
    return readFileBytes(path);
}

LevelNode LinkedFiles::tree(const std::filesystem::path& path) {
    const std::string stored = bytes(path);
    return atPlace(utf8Of(path), [&] { return LevelNode::parse(decodeText(stored)); });
}

} // namespace chaselab::internal
