#include "parallel/recycled.h"

#include "parallel/per_thread.h"

#include <algorithm>
#include <array>
#include <bit>
#include <new>
#include <utility>

namespace chaselab::internal {
namespace {

constexpr std::size_t smallestRecycled = 64;
constexpr std::align_val_t recycledAlignment{smallestRecycled};
constexpr std::size_t mostRecycledBytes = std::size_t{64} << 20U;

/// A game's global simulation can outlive its thread's shelves.
thread_local bool shelvesAreGone = false;

/// Sizes are rounded up to powers of two, with a list for each.
struct Shelves {
    struct Spare {
        Spare* next;
    };

    std::array<Spare*, 64> byPower{};
    std::size_t bytes = 0;

    ~Shelves() {
        shelvesAreGone = true;
        for (Spare* spare : byPower) {
            while (spare != nullptr) {
                ::operator delete(std::exchange(spare, spare->next), recycledAlignment);
            }
        }
    }
};

std::size_t shelfSize(std::size_t bytes) {
    return bytes > mostRecycledBytes ? bytes : std::bit_ceil(std::max(bytes, smallestRecycled));
}

} // namespace

void* takeRecycled(std::size_t bytes) {
    const std::size_t size = shelfSize(bytes);
    if (size <= mostRecycledBytes && !shelvesAreGone) {
        auto& shelves = ownOfThread<Shelves>();
        if (Shelves::Spare*& first = shelves.byPower[std::countr_zero(size)]; first != nullptr) {
            shelves.bytes -= size;
            return std::exchange(first, first->next);
        }
    }
    return ::operator new(size, recycledAlignment);
}

void giveBackRecycled(void* memory, std::size_t bytes) noexcept {
    const std::size_t size = shelfSize(bytes);
    if (shelvesAreGone || ownOfThread<Shelves>().bytes + size > mostRecycledBytes) {
        ::operator delete(memory, recycledAlignment);
        return;
    }
    auto& shelves = ownOfThread<Shelves>();
    Shelves::Spare*& first = shelves.byPower[std::countr_zero(size)];
    first = new (memory) Shelves::Spare{first};
    shelves.bytes += size;
}

} // namespace chaselab::internal
