// What the solvers share: bodies and their neighbours, laid out in vectors.
#include "crowd/neighbour_search_simd.h"

#if defined(CHASELAB_CROWD_PASS_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHASELAB_CROWD_PASS_SIMD_H
#undef CHASELAB_CROWD_PASS_SIMD_H
#else
#define CHASELAB_CROWD_PASS_SIMD_H
#endif

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

inline constexpr std::size_t crowdVectors = crowdLanes / width;

/// Floats, Truths or Vectors for all the bodies that a solver has in hand.
template <class Vector>
using CrowdLanes = std::array<Vector, crowdVectors>;

/// The slots in vector number `i`.
HWY_INLINE Ints slotsAt(const CrowdSlots& slots, std::size_t i) {
    return hn::LoadU(simd::IntTag(), &slots[i * width]);
}

/// The four floats at `offset` in every fourth of the items in `slots`, end to end.
template <class Tag, class Item>
HWY_INLINE hn::Vec<Tag> loadFours(Tag tag, const Item* items, const std::int32_t* slots, std::size_t offset) {
    if constexpr (hn::MaxLanes(Tag()) <= 4) {
        return hn::LoadU(tag, reinterpret_cast<const float*>(items + *slots) + offset);
    } else {
        const hn::Half<Tag> half;
        return Combine(tag, loadFours(half, items, slots + hn::MaxLanes(half), offset),
                       loadFours(half, items, slots, offset));
    }
}

/// Deals four floats from each item into two pairs of vectors. Gathering them one by one takes three times as
/// long.
template <class Item>
HWY_INLINE void dealFours(const Item* items, const std::int32_t* slots, std::size_t offset, Vectors& front,
                          Floats& third, Floats& fourth) {
    const simd::FloatTag tag;
#if HWY_TARGET == HWY_SCALAR
    front = {loadFours(tag, items, slots, offset), loadFours(tag, items, slots, offset + 1)};
    third = loadFours(tag, items, slots, offset + 2);
    fourth = loadFours(tag, items, slots, offset + 3);
#else
    const auto a = loadFours(tag, items, slots, offset);
    const auto b = loadFours(tag, items, slots + 1, offset);
    const auto c = loadFours(tag, items, slots + 2, offset);
    const auto d = loadFours(tag, items, slots + 3, offset);
    const auto frontAc = hn::InterleaveLower(tag, a, c);
    const auto frontBd = hn::InterleaveLower(tag, b, d);
    const auto backAc = hn::InterleaveUpper(tag, a, c);
    const auto backBd = hn::InterleaveUpper(tag, b, d);
    front = {hn::InterleaveLower(tag, frontAc, frontBd), hn::InterleaveUpper(tag, frontAc, frontBd)};
    third = hn::InterleaveLower(tag, backAc, backBd);
    fourth = hn::InterleaveUpper(tag, backAc, backBd);
#endif
}

/// One CrowdBody for each lane.
struct BodyLanes {
    CrowdLanes<Vectors> position;
    CrowdLanes<Vectors> velocity;
    CrowdLanes<Vectors> wish;
    CrowdLanes<Floats> radius;
    CrowdLanes<Floats> stance;

    BodyLanes(const CrowdBody* bodies, const CrowdSlots& slots) {
        static_assert(sizeof(CrowdBody) == 8 * sizeof(float));
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            dealFours(bodies, &slots[i * width], 0, position[i], velocity[i].x, velocity[i].y);
            dealFours(bodies, &slots[i * width], 4, wish[i], radius[i], stance[i]);
        }
    }
};

/// One BodyMove for each lane.
struct MoveLanes {
    CrowdLanes<Vectors> step;
    CrowdLanes<Floats> fatigue;
    CrowdLanes<Floats> pace;

    MoveLanes(const BodyMove* moves, const CrowdSlots& slots) {
        static_assert(sizeof(BodyMove) == 4 * sizeof(float));
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            dealFours(moves, &slots[i * width], 0, step[i], fatigue[i], pace[i]);
        }
    }

    void storeFirst(std::size_t count, BodyMove* moves) const {
        std::array<float, 4 * crowdLanes> values;
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            hn::StoreInterleaved4(step[i].x.raw, step[i].y.raw, fatigue[i].raw, pace[i].raw, simd::FloatTag(),
                                  &values[4 * i * width]);
        }
        std::memcpy(static_cast<void*>(moves), values.data(), count * sizeof(BodyMove));
    }
};

/// One BodyAim for each lane.
struct AimLanes {
    CrowdLanes<Vectors> focus;
    CrowdLanes<Floats> give;
    CrowdLanes<Floats> closesIn;

    AimLanes(const NeighbourGrid& grid, const CrowdSlots& slots) {
        static_assert(sizeof(BodyAim) == 4 * sizeof(float));
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            if (grid.aims() != nullptr) {
                dealFours(grid.aims(), &slots[i * width], 0, focus[i], give[i], closesIn[i]);
            } else {
                focus[i] = Vectors(grid.commonAim().focus);
                give[i] = 1;
                closesIn[i] = 0;
            }
        }
    }
};

/// Some consecutive bodies with their neighbours. Spare lanes repeat the last body.
template <std::size_t Most>
struct Neighbourhood {
    const CrowdBody* bodies;
    const CrowdSlots& slots;
    const Neighbours<Most>& neighbours;
    BodyLanes own;
    const NeighbourGrid& grid;
    AimLanes aim;
};

struct Bearing {
    Vectors direction;
    Floats distance;
};

HWY_INLINE Floats scattered(Ints own, Ints other, std::uint32_t factor) {
    const simd::IntTag whole;
    const hn::RebindToUnsigned<simd::IntTag> word;
    const Ints from = hn::BitCast(whole, hn::Mul(hn::BitCast(word, own), hn::Set(word, factor)));
    const Ints to = hn::BitCast(whole, hn::Mul(hn::BitCast(word, other), hn::Set(word, factor)));
    return hn::ConvertTo(simd::FloatTag(), hn::Sub(hn::ShiftRight<8>(to), hn::ShiftRight<8>(from)));
}

/// Splits the offset between the bodies in two slots. Two on one spot are given a direction to part
/// along, which reverses when they swap.
HWY_INLINE Bearing bearingOf(const Vectors& offset, Ints own, Ints other) {
    const Truths apart = lengthSquared(offset) > tinyLength * tinyLength;
    Vectors way = choose(apart, offset, Vectors(0, 0));
    if (HWY_UNLIKELY(!all(apart | simd::areEqual(own, other)))) {
        way = choose(apart, offset,
                     Vectors(scattered(own, other, 0xc13fa9a9U), scattered(own, other, 0x91e10da5U)));
    }
    const Floats size = length(way);
    return {way * (1 / greater(size, tinyLength)), choose(apart, size, 0)};
}

/// A job for NeighbourGrid::solve(), which rewrites the moves with `Solve(neighbourhood, moves, setting)`.
template <std::size_t Most, auto Solve, class Setting>
void solveRun(NeighbourGrid& grid, const GridLayer& layer, SlotRun job, const Setting& setting) {
    NeighbourSearch<Most> search(grid, layer);
    Neighbours<Most> neighbours;
    for (std::uint32_t first = job.begin; first < job.end; first += crowdLanes) {
        const SlotRun run{first, lesser<std::uint32_t>(first + crowdLanes, job.end)};
        alignas(64) CrowdSlots slots;
        for (std::size_t i = 0; i < crowdVectors; ++i) {
            const simd::IntTag whole;
            hn::StoreU(hn::Min(hn::Iota(whole, first + i * width), hn::Set(whole, run.end - 1)), whole,
                       &slots[i * width]);
        }
        search.find(run, neighbours);
        MoveLanes moves(grid.moves(), slots);
        Solve({grid.bodies(), slots, neighbours, {grid.bodies(), slots}, grid, {grid, slots}}, moves,
              setting);
        moves.storeFirst(run.end - first, grid.moves() + first);
    }
}

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
