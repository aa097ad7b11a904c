#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>

namespace chaselab::internal {

/// Shares something that is costly to work out for a radius. It is kept while anyone holds it, and so are the
/// last few that were made. Safe on any thread.
template <class Value>
class RadiusCache {
public:
    /// The value for `radius`, built as `Value(source, radius)` if need be.
    template <class Source>
    std::shared_ptr<const Value> get(const Source& source, double radius) const {
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<const Value> value = known_[radius].lock();
        if (!value) {
            value = std::make_shared<const Value>(source, radius);
            known_[radius] = recent_[made_++ % recent_.size()] = value;
            std::erase_if(known_, [](const auto& entry) { return entry.second.expired(); });
        }
        return value;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<double, std::weak_ptr<const Value>> known_;
    mutable std::array<std::shared_ptr<const Value>, 8> recent_;
    mutable std::size_t made_ = 0;
};

} // namespace chaselab::internal
