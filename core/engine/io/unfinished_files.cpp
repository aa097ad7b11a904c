#include "io/unfinished_files.h"

#include "io/platform.h"

#include <array>
#include <atomic>
#include <csignal>
#include <utility>

namespace chaselab::internal {
namespace {

/// A signal handler may neither lock nor allocate, so it reads copies of the names from a fixed table.
struct UnfinishedSlot {
    std::atomic<bool> taken = false;
    std::atomic<bool> named = false;
    std::array<std::filesystem::path::value_type, 4096> path{};
};

std::array<UnfinishedSlot, 16> unfinishedSlots;

void removeUnfinishedAndStop(int signal) {
    for (const UnfinishedSlot& slot : unfinishedSlots) {
        if (slot.named) {
            platform::removeFile(slot.path.data());
        }
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void removeUnfinishedFilesOnSignals() {
    for (const int signal : platform::endingSignals()) {
        if (std::signal(signal, removeUnfinishedAndStop) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

UnfinishedFile::UnfinishedFile(std::filesystem::path path) : path_(std::move(path)) {
    const std::filesystem::path::string_type& name = path_.native();
    for (std::size_t index = 0; index < unfinishedSlots.size() && slot_ < 0; ++index) {
        UnfinishedSlot& slot = unfinishedSlots[index];
        if (name.size() < slot.path.size() && !slot.taken.exchange(true)) {
            slot.path[name.copy(slot.path.data(), name.size())] = 0;
            slot.named = true;
            slot_ = static_cast<int>(index);
        }
    }
}

UnfinishedFile::~UnfinishedFile() {
    if (!path_.empty()) {
        platform::removeFile(path_.c_str());
    }
    release();
}

void UnfinishedFile::release() {
    path_.clear();
    if (slot_ >= 0) {
        UnfinishedSlot& slot = unfinishedSlots[std::exchange(slot_, -1)];
        slot.named = false;
        slot.taken = false;
    }
}

} // namespace chaselab::internal
