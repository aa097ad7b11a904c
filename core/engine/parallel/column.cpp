#include "parallel/column.h"

#include "io/platform.h"

#include <atomic>
#include <cstdint>
#include <new>

namespace chaselab::internal {
namespace {

constexpr std::size_t cacheLine = 64;
constexpr std::size_t hugePage = std::size_t{2} << 20U;

} // namespace

void* allocateColumn(std::size_t bytes) {
    if (bytes < hugePage) {
        return ::operator new(bytes, std::align_val_t(cacheLine));
    }
    // Large columns would all start at the same place in a page, and so compete for the same few
    // cache sets. Each starts a little further in than the last.
    static std::atomic<std::size_t> serial = 0;
    const std::size_t lead = serial++ % 16 * 17 * cacheLine;
    void* memory = ::operator new(lead + bytes, std::align_val_t(hugePage));
    platform::adviseHugePages(memory, lead + bytes);
    return static_cast<std::byte*>(memory) + lead;
}

void freeColumn(void* column, std::size_t bytes) {
    const std::size_t alignment = bytes < hugePage ? cacheLine : hugePage;
    const std::size_t lead = reinterpret_cast<std::uintptr_t>(column) % alignment;
    ::operator delete(static_cast<std::byte*>(column) - lead, std::align_val_t(alignment));
}

} // namespace chaselab::internal
