#include "io/files.h"

#include "params/limits.h"
#include "text/encoding.h"
#include "text/numbers.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

namespace chaselab::internal {
namespace {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

constexpr std::size_t fileChunkBytes = 1U << 16U;

/// The descriptor that the shell opened on `file`, or -1. Replacing the file would lose what it holds.
int inheritedStream(const std::filesystem::path& path, const struct stat& file) {
    std::error_code absent;
    const bool numbered = std::filesystem::equivalent(path.parent_path(), "/dev/fd", absent);
    const int named = numbered ? static_cast<int>(parseNumber(path.filename().string()).value_or(-1)) : -1;
    for (const int descriptor : {named, STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open {};
        if (::fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino) {
            return descriptor;
        }
    }
    return -1;
}

} // namespace

std::string readFileBytes(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw InputError(path.string(), "this is a folder, not a file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(path.string(), "cannot be read: " + lastSystemError());
    }
    const auto checkSize = [&](std::uintmax_t size) {
        if (size > limits::fileBytes) {
            throw InputError(path.string(), "the file is past the limit of 64 MiB");
        }
    };
    std::string bytes;
    if (std::filesystem::is_regular_file(path, ignored)) {
        const std::uintmax_t size = std::filesystem::file_size(path, ignored);
        checkSize(size);
        bytes.reserve(size);
    }
    std::array<char, fileChunkBytes> chunk;
    while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
        checkSize(bytes.size() + file.gcount()); // A pipe has no size in advance.
        bytes.append(chunk.data(), file.gcount());
    }
    if (file.bad()) {
        throw InputError(path.string(), "cannot be read: " + lastSystemError());
    }
    return bytes;
}

std::string readTextFile(const std::filesystem::path& path) {
    return decodeText(readFileBytes(path));
}

AtomicFile::AtomicFile(const std::filesystem::path& path) : path_(path) {
    struct stat existing {};
    const bool exists = ::stat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (const int stream = exists ? inheritedStream(path, existing) : -1; stream >= 0) {
        descriptor_ = ::fcntl(stream, F_DUPFD_CLOEXEC, 0);
    } else if (!exists || ::access(path.c_str(), W_OK) == 0) {
        if (exists) {
            path_ = std::filesystem::canonical(path); // Saving through a link keeps the link.
        }
        static std::atomic<unsigned> serial = 0;
        do {
            const std::string name =
                ".chaselab-" + std::to_string(::getpid()) + "-" + std::to_string(++serial);
            UnfinishedFile& temporary = temporary_.emplace((path_.parent_path() / name).string());
            descriptor_ = ::open(temporary.path(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            if (descriptor_ < 0) {
                temporary.release();
            }
        } while (descriptor_ < 0 && errno == EEXIST);
        if (exists && descriptor_ >= 0) {
            ::fchmod(descriptor_, existing.st_mode & 0777U);
        }
    }
    if (descriptor_ < 0) {
        throw InputError(path.string(), "cannot be written: " + lastSystemError());
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

void AtomicFile::write(std::string_view bytes) {
    buffer_ += bytes;
    if (buffer_.size() >= fileChunkBytes) {
        flush();
    }
}

void AtomicFile::finish() {
    flush();
    if (temporary_ && descriptor_ >= 0 &&
        (::fsync(descriptor_) != 0 || ::close(std::exchange(descriptor_, -1)) != 0)) {
        fail();
    }
}

void AtomicFile::commit() {
    finish();
    if (temporary_) {
        if (::rename(temporary_->path(), path_.c_str()) != 0) {
            fail();
        }
        temporary_->release();
        temporary_.reset();
    }
}

void AtomicFile::flush() {
    for (std::string_view left = buffer_; !left.empty();) {
        const ssize_t written = ::write(descriptor_, left.data(), left.size());
        if (written >= 0) {
            left.remove_prefix(written);
        } else if (errno != EINTR) {
            fail();
        }
    }
    buffer_.clear();
}

void AtomicFile::fail() const {
    throw std::runtime_error(path_.string() + ": cannot be written: " + lastSystemError());
}

void refuseToReplaceInput(const std::string& option, const std::filesystem::path& output,
                          const std::filesystem::path& input) {
    if (std::error_code absent; std::filesystem::equivalent(output, input, absent)) {
        throw InputError(option,
                         "this would replace " + input.string() + ", which is being read; name another file");
    }
}

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace chaselab::internal
