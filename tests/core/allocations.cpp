#include "tests/core/allocations.h"

#include <cstdlib>
#include <new>

#ifdef _WIN32
#include <malloc.h>
#endif

namespace {

thread_local std::size_t allocationsOfThread = 0;

} // namespace

std::size_t chaselab::internal::test::allocationsSoFar() {
    return allocationsOfThread;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationsOfThread;
    return std::malloc(bytes > 0 ? bytes : 1);
}

void* operator new(std::size_t bytes) {
    if (void* memory = operator new(bytes, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

// The system's own, so that a sanitizer still sees where a block ends.
void* operator new(std::size_t bytes, std::align_val_t alignment) {
    ++allocationsOfThread;
    void* memory = nullptr;
#ifdef _WIN32
    memory = _aligned_malloc(bytes > 0 ? bytes : 1, static_cast<std::size_t>(alignment));
#else
    memory = posix_memalign(&memory, static_cast<std::size_t>(alignment), bytes) == 0 ? memory : nullptr;
#endif
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
#ifdef _WIN32
    _aligned_free(memory);
#else
    std::free(memory);
#endif
}

void operator delete(void* memory, std::size_t /*bytes*/, std::align_val_t alignment) noexcept {
    operator delete(memory, alignment);
}
