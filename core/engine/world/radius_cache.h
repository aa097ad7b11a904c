#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

namespace chaselab::internal {

/// Keeps something that is costly to work out for a radius, for the last few radii. Safe on any thread.
template <class Value>
class RadiusCache {
public:
    /// The value for `radius`, built as `Value(source, radius)` if need be.
    template <class Source>
    std::shared_ptr<const Value> get(const Source& source, double radius) const {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(entries_, radius, &Entry::radius);
        if (found != entries_.end()) {
            return found->value;
        }
        if (entries_.size() == mostEntries) {
            entries_.erase(entries_.begin());
        }
        return entries_.emplace_back(Entry{radius, std::make_shared<const Value>(source, radius)}).value;
    }

private:
    struct Entry {
        double radius = 0;
        std::shared_ptr<const Value> value;
    };
    static constexpr std::size_t mostEntries = 8;

    mutable std::mutex mutex_;
    mutable std::vector<Entry> entries_;
};

} // namespace chaselab::internal
