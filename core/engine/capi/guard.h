#pragma once

#include "text/places.h"

#include <chaselab/c.h>

#include <cstdint>
#include <limits>
#include <type_traits>

namespace chaselab::internal {

/// What chase_error() gives on this thread from now on.
void keepCallError(const char* message) noexcept;

/// Returns what `call` returns, or 0 if that is nothing. If it throws, this returns the C API's sign of
/// failure.
template <class Call>
auto guarded(const Call& call) noexcept {
    using Returned = decltype(call());
    using Result = std::conditional_t<std::is_void_v<Returned>, std::int32_t, Returned>;
    try {
        if constexpr (std::is_void_v<Returned>) {
            call();
            return Result(0);
        } else {
            return call();
        }
    } catch (const std::bad_alloc&) {
        keepCallError(outOfMemory);
    } catch (const std::exception& error) {
        keepCallError(error.what());
    }
    if constexpr (std::is_floating_point_v<Result>) {
        return std::numeric_limits<Result>::quiet_NaN();
    } else if constexpr (std::is_signed_v<Result>) {
        return Result(-1);
    } else {
        return Result();
    }
}

} // namespace chaselab::internal
