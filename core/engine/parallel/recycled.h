#pragma once

#include <cstddef>
#include <memory>
#include <vector>

// Memory for what every tick makes anew. A thread keeps what it is given back, up to a limit, so that a warm
// tick asks the system for none.
namespace chaselab::internal {

/// Starts on a cache line.
void* takeRecycled(std::size_t bytes);
/// On any thread.
void giveBackRecycled(void* memory, std::size_t bytes) noexcept;

template <class T>
struct RecyclingAllocator {
    using value_type = T;

    RecyclingAllocator() = default;
    template <class Other>
    RecyclingAllocator(const RecyclingAllocator<Other>& /*other*/) {}

    // NOLINTBEGIN(bugprone-sizeof-expression): T may be a pointer.
    T* allocate(std::size_t count) { return static_cast<T*>(takeRecycled(count * sizeof(T))); }
    void deallocate(T* items, std::size_t count) { giveBackRecycled(items, count * sizeof(T)); }
    // NOLINTEND(bugprone-sizeof-expression)
    bool operator==(const RecyclingAllocator&) const = default;
};

template <class T>
using Recycled = std::vector<T, RecyclingAllocator<T>>;

template <class T, class... Arguments>
std::shared_ptr<const T> makeRecycled(Arguments&&... arguments) {
    return std::allocate_shared<T>(RecyclingAllocator<T>(), std::forward<Arguments>(arguments)...);
}

} // namespace chaselab::internal
