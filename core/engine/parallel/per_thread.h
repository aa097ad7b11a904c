#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>
#endif

namespace chaselab::internal {

/// The calling thread's own `Workspace`, which lasts until the thread ends.
template <class Workspace>
Workspace& ownOfThread() {
#ifdef __MINGW32__
    // MinGW frees a thread_local before it runs the destructor (GCC's bug 80816).
    thread_local Workspace* own = nullptr;
    if (own == nullptr) {
        own = new Workspace();
        abi::__cxa_thread_atexit([](void* ended) { delete static_cast<Workspace*>(ended); }, own, nullptr);
    }
    return *own;
#else
    thread_local Workspace own;
    return own;
#endif
}

} // namespace chaselab::internal
