#include "parallel/lane_set.h"

#include <cstring>

#define HWY_TARGET_INCLUDE "parallel/lane_set_simd.cpp"
#include "parallel/simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

static_assert(std::endian::native == std::endian::little && columnSlack == 32);

/// The lanes in runs of 32. A run that holds none of a set is never read, so it may lie past a column.
using Runs = std::array<std::uint32_t, mostLanes / 32>;

template <class Tag>
HWY_INLINE std::uint32_t bitsOfMask(Tag tag, hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(tag, mask, bytes.data());
    std::uint32_t bits = 0;
    std::memcpy(&bits, bytes.data(), (hn::MaxLanes(Tag()) + 7) / 8); // A wider load would wait for the store.
    return bits;
}

/// `test(lane)` gives the bits of the `Width` lanes from there.
template <std::size_t Width, class Test>
HWY_INLINE LaneSet lanesWhere(const LaneSet& among, const Test& test) {
    LaneSet found;
    for (std::size_t word = 0; word < among.words.size(); ++word) {
        std::uint64_t bits = 0;
        for (std::size_t run = 0; run < 64 && (among.words[word] >> run) != 0; run += 32) {
            for (std::size_t i = 0; i < 32; i += Width) {
                bits |= std::uint64_t{test(64 * word + run + i)} << (run + i);
            }
        }
        found.words[word] = bits & among.words[word];
    }
    return found;
}

} // namespace

LaneSet findTrueLanes(const float* masks, const LaneSet& among) {
    return lanesWhere<width>(among, [masks](std::size_t lane) HWY_ATTR {
        return bitsOfMask(simd::FloatTag(), Truths(load(masks + lane)).raw);
    });
}

LaneSet findLanesBetween(const std::uint8_t* bytes, std::uint8_t least, std::uint8_t most,
                         const LaneSet& among) {
    using Tag = hn::CappedTag<std::uint8_t, 32>;
    return lanesWhere<hn::MaxLanes(Tag())>(among, [=](std::size_t lane) HWY_ATTR {
        const auto values = hn::LoadU(Tag(), bytes + lane);
        return bitsOfMask(
            Tag(), hn::Eq(values, hn::Min(hn::Max(values, hn::Set(Tag(), least)), hn::Set(Tag(), most))));
    });
}

void storeAllLanes(std::span<const LaneStore> stores, const LaneSet& lanes) {
    alignas(64) static constexpr std::array<std::uint32_t, 32> laneBits = [] {
        std::array<std::uint32_t, 32> bits{};
        for (std::size_t i = 0; i < bits.size(); ++i) {
            bits[i] = 1U << i;
        }
        return bits;
    }();
    const hn::RebindToUnsigned<simd::FloatTag> word;
    const auto runs = std::bit_cast<Runs>(lanes.words);
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (runs[run] == 0) {
            continue;
        }
        std::array<Truths, 32 / width> chosen;
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            chosen[i] = hn::RebindMask(simd::FloatTag(), hn::TestBit(hn::Set(word, runs[run]),
                                                                     hn::Load(word, &laneBits[i * width])));
        }
        for (const auto [column, from] : stores) {
            float* to = column + 32 * run;
            simd::expectNextBlock(to);
            simd::expectNextBlock(to + 16);
            for (std::size_t i = 0; i < chosen.size(); ++i) {
                const Floats values =
                    from.column != nullptr ? load(from.column + 32 * run + i * width) : Floats(from.same);
                store(to + i * width, choose(chosen[i], values, load(to + i * width)));
            }
        }
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace chaselab::internal {

LaneSet trueLanes(LaneValues masks, const LaneSet& among, InstructionSet instructions) {
    return masks.column != nullptr ? CHASELAB_FORM(instructions, findTrueLanes)(masks.column, among)
           : std::bit_cast<std::uint32_t>(masks.same) != 0 ? among
                                                           : LaneSet{};
}

LaneSet lanesBetween(const void* bytes, std::uint8_t least, std::uint8_t most, const LaneSet& among,
                     InstructionSet instructions) {
    return CHASELAB_FORM(instructions, findLanesBetween)(static_cast<const std::uint8_t*>(bytes), least, most,
                                                         among);
}

void storeLanes(std::span<const LaneStore> stores, const LaneSet& lanes, InstructionSet instructions) {
    if (!stores.empty()) {
        CHASELAB_FORM(instructions, storeAllLanes)(stores, lanes);
    }
}

} // namespace chaselab::internal
#endif
