#pragma once

#include <memory>

namespace chaselab::internal {

/// True if nobody else holds the value, so that it can be used for something new.
template <class Value>
bool isUnshared(const std::shared_ptr<Value>& pointer) {
    if (pointer.use_count() != 1) {
        return false;
    }
    // Letting go of a copy waits for all that other threads did before they let go. Reading the count does
    // not.
    std::shared_ptr<Value>(pointer).reset();
    return true;
}

} // namespace chaselab::internal
