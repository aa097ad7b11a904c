#include "io/unfinished_files.h"

#include <unistd.h>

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
    std::array<char, 4096> path{};
};

std::array<UnfinishedSlot, 16> unfinishedSlots;

void removeUnfinishedAndStop(int signal) {
    for (const UnfinishedSlot& slot : unfinishedSlots) {
        if (slot.named) {
            ::unlink(slot.path.data());
        }
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void removeUnfinishedFilesOnSignals() {
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGXFSZ}) {
        if (std::signal(signal, removeUnfinishedAndStop) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

UnfinishedFile::UnfinishedFile(std::string path) : path_(std::move(path)) {
    for (std::size_t index = 0; index < unfinishedSlots.size() && slot_ < 0; ++index) {
        UnfinishedSlot& slot = unfinishedSlots[index];
        if (path_.size() < slot.path.size() && !slot.taken.exchange(true)) {
            slot.path[path_.copy(slot.path.data(), path_.size())] = 0;
            slot.named = true;
            slot_ = static_cast<int>(index);
        }
    }
}

UnfinishedFile::~UnfinishedFile() {
    if (!path_.empty()) {
        ::unlink(path());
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
