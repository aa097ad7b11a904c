#include "parallel/column.h"

#include <sys/mman.h>

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

namespace chaselab::internal {
namespace {

constexpr std::size_t cacheLine = 64;
constexpr std::size_t hugePage = std::size_t{2} << 20U;

} // namespace

void* allocateColumn(std::size_t bytes) {
    // Large columns would all start at the same place in a page, and so compete for the same few
    // cache sets. Each starts a little further in than the last.
    static std::atomic<std::size_t> serial = 0;
    const bool isLarge = bytes >= hugePage;
    const std::size_t lead = cacheLine + (isLarge ? serial++ % 16 * 17 * cacheLine : 0);
    void* memory = nullptr;
    if (::posix_memalign(&memory, isLarge ? hugePage : cacheLine, lead + bytes) != 0) {
        throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    if (isLarge) {
        ::madvise(memory, lead + bytes, MADV_HUGEPAGE); // Only a hint: fewer page faults and look-ups.
    }
#endif
    auto* column = static_cast<std::byte*>(memory) + lead;
    std::memcpy(column - sizeof memory, &memory, sizeof memory);
    return column;
}

void freeColumn(void* column) {
    void* memory = nullptr;
    std::memcpy(&memory, static_cast<std::byte*>(column) - sizeof memory, sizeof memory);
    std::free(memory);
}

} // namespace chaselab::internal
