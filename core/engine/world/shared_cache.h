#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>

namespace chaselab::internal {

/// Shares something that is costly to work out. It is kept while anyone holds it, and so are the last few
/// that were made. Safe on any thread.
template <class Key, class Value>
class SharedCache {
public:
    /// The value for `key`, built as `Value(arguments...)` if need be.
    template <class... Arguments>
    std::shared_ptr<const Value> get(const Key& key, const Arguments&... arguments) const {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<const Value> value = known_[key].lock();
        if (!value) {
            value = std::make_shared<const Value>(arguments...);
            known_[key] = recent_[made_++ % recent_.size()] = value;
            std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
        }
        return value;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<Key, std::weak_ptr<const Value>> known_;
    mutable std::array<std::shared_ptr<const Value>, 8> recent_;
    mutable std::size_t made_ = 0;
};

} // namespace chaselab::internal
