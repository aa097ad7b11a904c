#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace chaselab::internal {

/// Starts each allocation on a cache line, so that no vector load straddles two.
template <class T>
struct CacheLineAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <class Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), alignment)); }
    void deallocate(T* items, std::size_t /*count*/) { ::operator delete(items, alignment); }
    bool operator==(const CacheLineAllocator&) const = default;
};

/// One value for each chaser.
template <class T>
using Column = std::vector<T, CacheLineAllocator<T>>;

/// Resizes without the spare capacity that a vector would keep. New slots get `value`.
template <class T>
void resizeExactly(Column<T>& column, std::size_t size, const T& value = T()) {
    column.reserve(size);
    column.resize(size, value);
    column.shrink_to_fit();
}

} // namespace chaselab::internal
