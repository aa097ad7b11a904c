#pragma once

#include <chaselab/error.h>

#include <new>
#include <string>

namespace chaselab::internal {

inline constexpr const char* outOfMemory = "there is not enough memory";

/// Words for a user. The standard library's own for a lack of memory are "std::bad_alloc".
inline std::string messageOf(const std::exception& error) {
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? outOfMemory : error.what();
}

#ifdef __wasm__
/// WebAssembly cannot catch, so there a throw takes its places from those of these that are alive.
class EnteredPlace {
public:
    explicit EnteredPlace(const std::string& place);
    ~EnteredPlace();

private:
    std::size_t outerLength_;
};
#else
struct EnteredPlace {
    explicit EnteredPlace(const std::string& /*place*/) {}
};
#endif

/// Returns `action()`. An InputError that it throws gets `place` put in front, and so does a lack of memory.
template <class Action>
auto atPlace(const std::string& place, Action&& action) -> decltype(action()) {
    const EnteredPlace entered(place);
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(place, error.what());
    } catch (const std::bad_alloc&) {
        throw InputError(place, outOfMemory);
    }
}

} // namespace chaselab::internal
