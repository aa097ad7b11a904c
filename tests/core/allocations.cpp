#include "tests/core/allocations.h"

#include <cstdlib>
#include <new>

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
