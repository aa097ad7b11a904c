#pragma once

#include "io/unfinished_files.h"
#include "params/limits.h"
#include "text/places.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace chaselab::internal {

/// The file as it is stored. Throws InputError, naming the file, if it cannot be read or is past the limit.
std::string readFileBytes(const std::filesystem::path& path, std::uintmax_t mostBytes = limits::fileBytes);
/// A text file's bytes as valid UTF-8 with no byte order mark, from UTF-8, UTF-16 or an older code page.
std::string decodeText(std::string_view bytes);
/// Both of those.
std::string readTextFile(const std::filesystem::path& path);

/// Writes beside `path` and renames on commit(), so that the file is either whole or as it was.
/// A stream that the program was given, such as /dev/stdout, is added to and never replaced.
/// Failures throw, naming the file: InputError for a path that cannot be written, and
/// std::runtime_error for trouble later, such as a full disk.
class AtomicFile {
public:
    explicit AtomicFile(const std::filesystem::path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    /// Without a commit(), discards what was written.
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Does all that a full disk can make fail. Of files that belong together, finish all before committing
    /// any.
    void finish();
    void commit();
    /// The file that commit() will replace, if there is one.
    std::optional<std::filesystem::path> replaced() const;

private:
    int openTemporary();
    void flush();
    [[noreturn]] void fail(const std::string& reason) const;

    std::filesystem::path path_;
    std::optional<UnfinishedFile> temporary_; ///< None when writing straight to a stream or a device.
    std::string buffer_;
    int descriptor_ = -1;
};

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace chaselab::internal
