#include "parallel/lane_set.h"

#define HWY_TARGET_INCLUDE "parallel/lane_set_simd.cpp"
#include "parallel/simd.h"

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {
namespace {

static_assert(std::endian::native == std::endian::little && columnSlack == 32);

/// The lanes in runs of 32. Those after the last that holds one of a set are never read, so they may lie past
/// a column.
using Runs = std::array<std::uint32_t, mostLanes / 32>;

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
    return lanesWhere<width>(among, [masks](std::size_t lane)
                                        HWY_ATTR { return simd::laneBits(Truths(load(masks + lane))); });
}

LaneSet findLanesBetween(const std::uint8_t* bytes, std::uint8_t least, std::uint8_t most,
                         const LaneSet& among) {
    using Tag = hn::CappedTag<std::uint8_t, 32>;
    return lanesWhere<hn::MaxLanes(Tag())>(among, [=](std::size_t lane) HWY_ATTR {
        const auto values = hn::LoadU(Tag(), bytes + lane);
        return simd::laneBits(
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
    std::size_t count = mostLanes;
    while (count > 0 && runs[count / 32 - 1] == 0) {
        count -= 32;
    }
    std::array<Truths, mostLanes / width> chosen;
    for (std::size_t first = 0; first < count; first += 32) {
        const auto bits = hn::Set(word, runs[first / 32]);
        for (std::size_t i = 0; i < 32; i += width) {
            chosen[(first + i) / width] =
                hn::RebindMask(simd::FloatTag(), hn::TestBit(bits, hn::Load(word, &laneBits[i])));
        }
    }
    const auto blend = [&](float* to, const auto& valuesAt) HWY_ATTR {
        for (std::size_t first = 0; first < count; first += 32) {
            simd::expectNextBlock(to + first);
            simd::expectNextBlock(to + first + 16);
            for (std::size_t i = first; i < first + 32; i += width) {
                store(to + i, choose(chosen[i / width], valuesAt(i), load(to + i)));
            }
        }
    };
    for (const LaneStore& own : stores) {
        if (const float* column = own.from.column; column != nullptr) {
            blend(own.to, [column](std::size_t i) HWY_ATTR { return load(column + i); });
        } else {
            blend(own.to, [same = own.from.same](std::size_t /*i*/) HWY_ATTR { return Floats(same); });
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
