#include "io/files.h"

#include "io/output_guard.h"
#include "io/path_text.h"
#include "io/platform.h"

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

} // namespace

std::string readFileBytes(const std::filesystem::path& path, std::uintmax_t mostBytes) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw InputError(utf8Of(path), "this is a folder, not a file");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(utf8Of(path), "cannot be read: " + lastSystemError());
    }
    outputGuard::noteRead(path);
    const auto checkSize = [&](std::uintmax_t size) {
        if (size > mostBytes) {
            throw InputError(utf8Of(path),
                             "the file is past the limit of " + std::to_string(mostBytes >> 20U) + " MiB");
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
        throw InputError(utf8Of(path), "cannot be read: " + lastSystemError());
    }
    return bytes;
}

AtomicFile::AtomicFile(const std::filesystem::path& path) : path_(path) {
    outputGuard::noteWritten(path);
    const std::optional<int> stream = platform::openUnlessReplaceable(path);
    descriptor_ = stream ? *stream : openTemporary();
    if (descriptor_ < 0) {
        throw InputError(utf8Of(path), "cannot be written: " + lastSystemError());
    }
}

int AtomicFile::openTemporary() {
    std::error_code ignored;
    const std::filesystem::file_status existing = std::filesystem::status(path_, ignored);
    if (std::filesystem::exists(existing)) {
        path_ = std::filesystem::canonical(path_); // Saving through a link keeps the link.
    }
    static std::atomic<unsigned> serial = 0;
    int descriptor = -1;
    do {
        const std::string name =
            ".chaselab-" + std::to_string(platform::processId()) + "-" + std::to_string(++serial);
        UnfinishedFile& temporary = temporary_.emplace(path_.parent_path() / name);
        descriptor = platform::createNewFile(temporary.path());
        if (descriptor < 0) {
            temporary.release();
        } else if (std::filesystem::exists(existing)) {
            std::filesystem::permissions(temporary.path(),
                                         existing.permissions() & std::filesystem::perms::all, ignored);
        }
    } while (descriptor < 0 && errno == EEXIST);
    return descriptor;
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        platform::closeFile(descriptor_);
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
        !(platform::flushToDisk(descriptor_) && platform::closeFile(std::exchange(descriptor_, -1)))) {
        fail(lastSystemError());
    }
}

void AtomicFile::commit() {
    finish();
    if (temporary_) {
        std::error_code failure;
        std::filesystem::rename(temporary_->path(), path_, failure);
        if (failure) {
            fail(failure.message());
        }
        temporary_->release();
        temporary_.reset();
    }
}

std::optional<std::filesystem::path> AtomicFile::replaced() const {
    std::error_code ignored;
    return temporary_ && std::filesystem::exists(path_, ignored) ? std::optional(path_) : std::nullopt;
}

void AtomicFile::flush() {
    if (!platform::writeAll(descriptor_, buffer_)) {
        fail(lastSystemError());
    }
    buffer_.clear();
}

void AtomicFile::fail(const std::string& reason) const {
    throw std::runtime_error(utf8Of(path_) + ": cannot be written: " + reason);
}

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace chaselab::internal
