#pragma once

#include <filesystem>

namespace chaselab::internal {

/// For a program's main(): a signal that ends the program, such as SIGHUP, first removes every
/// UnfinishedFile. A signal that is being ignored, as under nohup, stays ignored.
void removeUnfinishedFilesOnSignals();

/// The name of a temporary file, which is removed when this goes.
class UnfinishedFile {
public:
    explicit UnfinishedFile(std::filesystem::path path);
    UnfinishedFile(const UnfinishedFile&) = delete;
    UnfinishedFile& operator=(const UnfinishedFile&) = delete;
    ~UnfinishedFile();

    const std::filesystem::path& path() const { return path_; }
    /// The file of this name is no longer ours to remove.
    void release();

private:
    std::filesystem::path path_;
    int slot_ = -1; ///< Where the signal handler finds it.
};

} // namespace chaselab::internal
