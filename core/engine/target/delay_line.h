#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace chaselab::internal {

/// The last few values of something, one for each tick.
template <class Value>
class DelayLine {
public:
    /// Adds the newest value, and keeps enough to look `longestDelay` ticks back.
    void push(const Value& value, std::size_t longestDelay) {
        // Dropping in bulk keeps the cost of a push constant.
        if (values_.size() > 2 * longestDelay + 8) {
            values_.erase(values_.begin(), values_.end() - static_cast<std::ptrdiff_t>(longestDelay));
        }
        values_.push_back(value);
    }

    /// The value of `delay` ticks ago, or null if that was before the oldest.
    const Value* ago(std::size_t delay) const {
        return delay < values_.size() ? &values_[values_.size() - 1 - delay] : nullptr;
    }

    const std::vector<Value>& values() const { return values_; }
    std::vector<Value>& values() { return values_; }

private:
    std::vector<Value> values_;
};

} // namespace chaselab::internal
