#pragma once

#include "parallel/recycled.h"

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>

namespace chaselab::internal {

/// Remembers the values that were asked for most recently. Safe on any thread.
template <class Key, class Value>
class RecentCache {
public:
    explicit RecentCache(std::size_t capacity) : capacity_(capacity) {}

    /// `make` runs outside the lock, so that a slow one holds nobody up. What it throws is not remembered.
    template <class Make>
    std::shared_ptr<const Value> get(const Key& key, const Make& make) {
        std::unique_lock lock(mutex_);
        if (const auto found = std::ranges::find(entries_, key, &Entry::first); found != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, found);
            return found->second;
        }
        lock.unlock();
        std::shared_ptr<const Value> value = make();
        lock.lock();
        entries_.emplace_front(key, value);
        entries_.resize(std::min(entries_.size(), capacity_));
        return value;
    }

private:
    using Entry = std::pair<Key, std::shared_ptr<const Value>>;

    std::size_t capacity_;
    std::mutex mutex_;
    std::list<Entry, RecyclingAllocator<Entry>> entries_; ///< The newest is first.
};

} // namespace chaselab::internal
