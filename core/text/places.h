#pragma once

#include <chaselab/error.h>

#include <string>

namespace chaselab::internal {

/// Returns `action()`. An InputError that it throws gets `place` put in front.
template <class Action>
auto atPlace(const std::string& place, Action&& action) -> decltype(action()) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(place, error.what());
    }
}

} // namespace chaselab::internal
