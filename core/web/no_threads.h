#pragma once

// Read before every source of the WebAssembly build. Its standard library has no threads, and so none of the
// locks with which the engine's caches guard themselves. With one thread, they need do nothing.
#include <version>

namespace std {

struct mutex {
    void lock() {}
    void unlock() {}
};

template <class Mutex>
struct unique_lock : mutex {
    explicit unique_lock(Mutex&) {}
};

template <class Mutex>
struct scoped_lock {
    explicit scoped_lock(Mutex&) {}
};

} // namespace std
