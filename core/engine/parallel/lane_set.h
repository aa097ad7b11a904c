#pragma once

#include "parallel/executor.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>

// Choosing among the lanes of one block. Every column that is passed here needs the slack of a Column, or
// room for `mostLanes`.
namespace chaselab::internal {

inline constexpr std::size_t mostLanes = 256;

/// A bit for each lane.
struct LaneSet {
    std::array<std::uint64_t, mostLanes / 64> words{};

    static LaneSet below(std::size_t count) {
        if (count >= mostLanes) {
            return {{~0ULL, ~0ULL, ~0ULL, ~0ULL}};
        }
        LaneSet set;
        for (std::size_t i = 0; i < set.words.size(); ++i) {
            const std::size_t bits = count > 64 * i ? count - 64 * i : 0;
            set.words[i] = bits >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << bits) - 1;
        }
        return set;
    }

    bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
    bool has(std::size_t lane) const { return ((words[lane / 64] >> (lane % 64)) & 1U) != 0; }
    void add(std::size_t lane) { words[lane / 64] |= std::uint64_t{1} << (lane % 64); }
    int size() const {
        return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) +
               std::popcount(words[3]);
    }
    /// The set must not be empty.
    std::size_t first() const {
        std::size_t i = 0;
        while (words[i] == 0) {
            ++i;
        }
        return 64 * i + std::countr_zero(words[i]);
    }
    /// Calls `visit(lane)`, in order.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (std::size_t i = 0; i < words.size(); ++i) {
            for (std::uint64_t left = words[i]; left != 0; left &= left - 1) {
                visit(64 * i + std::countr_zero(left));
            }
        }
    }

    LaneSet operator&(const LaneSet& other) const {
        return {{words[0] & other.words[0], words[1] & other.words[1], words[2] & other.words[2],
                 words[3] & other.words[3]}};
    }
    LaneSet without(const LaneSet& other) const {
        return *this & LaneSet{{~other.words[0], ~other.words[1], ~other.words[2], ~other.words[3]}};
    }
};

/// A number for each lane, or one for all.
struct LaneValues {
    const float* column = nullptr;
    float same = 0; ///< Without a column.

    float operator[](std::size_t lane) const { return column != nullptr ? column[lane] : same; }
};

struct LaneStore {
    float* to = nullptr;
    LaneValues from;
};

/// Those of `among` whose masks are set.
LaneSet trueLanes(LaneValues masks, const LaneSet& among, InstructionSet instructions);
/// Those of `among` whose bytes are from `least` to `most`.
LaneSet lanesBetween(const void* bytes, std::uint8_t least, std::uint8_t most, const LaneSet& among,
                     InstructionSet instructions);
/// Makes each of the stores in those lanes alone.
void storeLanes(std::span<const LaneStore> stores, const LaneSet& lanes, InstructionSet instructions);

} // namespace chaselab::internal
