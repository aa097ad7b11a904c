#pragma once

#include <cstddef>
#include <vector>

namespace chaselab::internal {

/// A column has room for this many values after its last, so that a loop may end with a whole vector. They
/// hold anything, and may be overwritten.
inline constexpr std::size_t columnSlack = 32;

/// Starts on a cache line, so that no vector load straddles two.
void* allocateColumn(std::size_t bytes);
void freeColumn(void* column, std::size_t bytes);

template <class T>
struct ColumnAllocator {
    using value_type = T;

    ColumnAllocator() = default;
    template <class Other>
    explicit ColumnAllocator(const ColumnAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateColumn(bytesFor(count))); }
    void deallocate(T* items, std::size_t count) { freeColumn(items, bytesFor(count)); }
    static std::size_t bytesFor(std::size_t count) { return (count + columnSlack) * sizeof(T); }
    bool operator==(const ColumnAllocator&) const = default;
};

/// One value for each chaser.
template <class T>
using Column = std::vector<T, ColumnAllocator<T>>;

/// Resizes without the spare capacity that a vector would keep. New slots get `value`.
template <class T>
void resizeExactly(Column<T>& column, std::size_t size, const T& value = T()) {
    column.reserve(size);
    column.resize(size, value);
    column.shrink_to_fit();
}

} // namespace chaselab::internal
