#include "crowd/neighbour_grid.h"
#include "parallel/simd.h"

#include <algorithm>
#include <bit>
#include <cstring>

#if defined(CHASELAB_NEIGHBOUR_SEARCH_SIMD_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CHASELAB_NEIGHBOUR_SEARCH_SIMD_H
#undef CHASELAB_NEIGHBOUR_SEARCH_SIMD_H
#else
#define CHASELAB_NEIGHBOUR_SEARCH_SIMD_H
#endif

HWY_BEFORE_NAMESPACE();
namespace chaselab::internal::HWY_NAMESPACE {

/// How many bodies a solver takes at once: few enough for its working values to stay in the cache.
inline constexpr std::size_t crowdLanes = 64;

/// A slot for each lane, and room for a cluster to overhang.
using CrowdSlots = std::array<std::int32_t, crowdLanes + 16>;

/// The nearest neighbours of some consecutive slots, nearest first.
template <std::size_t Most>
struct Neighbours {
    /// By rank and then lane. A body that has run out of neighbours has its own slot here.
    alignas(64) std::array<CrowdSlots, Most> slots;
    std::size_t ranks = 0; ///< How many ranks hold a neighbour in any lane.
};

/// Finds up to `Most` neighbours for eight bodies of a row at a time. Nearness is counted in sums of
/// radii. Where bodies lie many deep it looks at only some of them, which keeps the cost linear.
template <std::size_t Most>
class NeighbourSearch {
public:
    NeighbourSearch(const NeighbourGrid& grid, const GridLayer& layer) : grid_(grid), layer_(layer) {
        for (const GridLayer& other : grid.layers()) {
            const float nearness = grid.range(layer, other) / (layer.radius + other.radius);
            farthest_ = greater(farthest_, nearness * nearness * 1.001F);
        }
        outOfRange_ = std::bit_cast<std::int32_t>(farthest_) & -mostCandidates;
        candidates_[0] = 0;
    }

    /// `run` has at most `crowdLanes` slots.
    void find(SlotRun run, Neighbours<Most>& found) {
        found.ranks = 0;
        auto row = layer_.rowWith(run.begin);
        for (std::uint32_t first = run.begin; first < run.end; first = cluster_.end) {
            row += first == row->run.end ? 1 : 0;
            startCluster(first, lesser(run.end, row->run.end));
            // The last cluster's farthest neighbour is a good guess at how far this one must look.
            const float guess = farthest_ * 1.3F;
            if (!searchWithin(guess) && farthest_ > guess) {
                searchWithin(farthest_);
            }
            report(found, first - run.begin);
        }
        for (std::size_t lane = run.end - run.begin; lane < crowdLanes; ++lane) {
            for (auto& rank : found.slots) {
                rank[lane] = run.end - 1;
            }
        }
    }

private:
    static constexpr std::uint32_t clusterSize = 8;
    static constexpr std::int32_t mostCandidates = 1024; ///< A key's low bits say which one it is.
    static constexpr std::uint32_t mostInRow = 256;
    static constexpr std::size_t mostRows = 256;
    using Tag = hn::CappedTag<float, clusterSize>;
    using KeyTag = hn::RebindToSigned<Tag>;
    /// The bits of a squared nearness, which sort as it does, with a candidate's number in the lowest.
    using Keys = hn::Vec<KeyTag>;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());

    /// Bodies that may be neighbours.
    struct Offer {
        SlotRun run;
        float weight; ///< From squared distance to squared nearness.
    };

    void startCluster(std::uint32_t first, std::uint32_t limit) {
        const CrowdBody* bodies = grid_.bodies();
        // Stragglers far along the row would bring in candidates that are no use to the rest.
        const std::uint32_t lastColumn = grid_.columnOf(first) + 96;
        cluster_ = {first, lesser(first + clusterSize, limit)};
        while (grid_.columnOf(cluster_.end - 1) > lastColumn) {
            --cluster_.end;
        }
        Vec2 low = bodies[first].position;
        Vec2 high = low;
        for (std::uint32_t lane = 0; lane < clusterSize; ++lane) {
            own_[lane] = lesser(first + lane, cluster_.end - 1);
            const Vec2 position = bodies[own_[lane]].position;
            x_[lane] = position.x;
            y_[lane] = position.y;
            low = {lesser(low.x, position.x), lesser(low.y, position.y)};
            high = {greater(high.x, position.x), greater(high.y, position.y)};
        }
        low_ = low;
        high_ = high;
    }

    /// Looks as far as the root of `nearness`. Returns true if that took in the whole range.
    bool searchWithin(float nearness) {
        candidateCount_ = 0;
        offerCount_ = 0;
        bool whole = searchLayer(layer_, nearness);
        for (const GridLayer& other : grid_.layers()) {
            whole &= &other == &layer_ || searchLayer(other, nearness);
        }
        std::int32_t worst = 0;
        for (std::size_t lane = 0; lane < clusterSize; lane += lanes) {
            worst = greater(worst, keepNearest(lane, std::make_index_sequence<Most>()));
        }
        farthest_ = std::bit_cast<float>(worst | (mostCandidates - 1));
        return whole;
    }

    bool searchLayer(const GridLayer& other, float nearness) {
        const float touch = layer_.radius + other.radius;
        const float range = grid_.range(layer_, other);
        const float window = lesser(std::sqrt(nearness) * touch, range);
        const std::uint32_t left = other.columnAt(low_.x - window);
        const std::uint32_t right = other.columnAt(high_.x + window);
        const float weight = 1 / (touch * touch);
        // From the middle outwards, so that any rows left out are the far ones.
        const std::uint32_t top = other.rowAt(low_.y - window);
        const std::uint32_t bottom = other.rowAt(high_.y + window);
        auto down = std::ranges::lower_bound(other.rows, other.rowAt(low_.y), {}, &GridLayer::Row::number);
        auto up = down;
        for (std::size_t rowCount = 0, before = 1; rowCount != before && rowCount + 2 <= mostRows;) {
            before = rowCount;
            if (down != other.rows.end() && down->number <= bottom) {
                offer(partNear(other, (down++)->run, left, right), weight);
                ++rowCount;
            }
            if (up != other.rows.begin() && (up - 1)->number >= top) {
                offer(partNear(other, (--up)->run, left, right), weight);
                ++rowCount;
            }
        }
        return window == range;
    }

    /// The part of a row from column `left` to `right`; or of a long part, the stretch by the cluster.
    HWY_INLINE SlotRun partNear(const GridLayer& other, SlotRun row, std::uint32_t left,
                                std::uint32_t right) const {
        SlotRun run = grid_.partOf(row, left, right + 1);
        if (run.end - run.begin > mostInRow) {
            const bool ownRow = row.begin <= cluster_.begin && cluster_.begin < row.end;
            const std::uint32_t middle =
                ownRow ? cluster_.begin : grid_.partOf(run, left, other.columnAt((low_.x + high_.x) / 2)).end;
            run.begin = clamped(middle, run.begin + mostInRow / 2, run.end - mostInRow / 2) - mostInRow / 2;
            run.end = run.begin + mostInRow;
        }
        return run;
    }

    /// All the runs are found before any is read, so that the processor overlaps the searches.
    HWY_INLINE void offer(SlotRun run, float weight) {
        const std::uint32_t count = lesser(run.end - run.begin, mostCandidates - candidateCount_);
        offers_[offerCount_] = {{run.begin, run.begin + count}, weight};
        offerCount_ += count > 0 ? 1 : 0;
        candidateCount_ += count;
    }

    static HWY_INLINE void sortPair(Keys& less, Keys& more) {
        const Keys held = less;
        less = hn::Min(held, more);
        more = hn::Max(held, more);
    }

    /// Passes every candidate down the sorted lists of the lanes from `lane` on, without a branch. Returns
    /// the worst key that is kept.
    template <std::size_t... Rank>
    std::int32_t keepNearest(std::size_t lane, std::index_sequence<Rank...> /*ranks*/) {
        const Tag tag;
        const KeyTag whole;
        const CrowdBody* bodies = grid_.bodies();
        const auto x = hn::LoadU(tag, &x_[lane]);
        const auto y = hn::LoadU(tag, &y_[lane]);
        std::array<Keys, Most> best{(static_cast<void>(Rank), hn::Set(whole, outOfRange_))...};
        Keys number = hn::Zero(whole);
        std::int32_t* candidate = candidates_.data();
        for (const auto [run, weight] : std::span(offers_).first(offerCount_)) {
            const bool holdsCluster = run.begin < cluster_.end && cluster_.begin < run.end;
            for (std::uint32_t slot = run.begin; slot < run.end; ++slot) {
                *candidate++ = slot;
                const auto dx = hn::Sub(hn::Set(tag, bodies[slot].position.x), x);
                const auto dy = hn::Sub(hn::Set(tag, bodies[slot].position.y), y);
                const auto nearness =
                    hn::Mul(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)), hn::Set(tag, weight));
                Keys key =
                    hn::Or(hn::And(hn::BitCast(whole, nearness), hn::Set(whole, -mostCandidates)), number);
                if (holdsCluster) {
                    key = hn::IfThenElse(hn::Eq(hn::LoadU(whole, &own_[lane]), hn::Set(whole, slot)),
                                         hn::Set(whole, outOfRange_), key);
                }
                (sortPair(best[Rank], key), ...);
                number = hn::Add(number, hn::Set(whole, 1));
            }
        }
        (hn::StoreU(best[Rank], whole, &best_[Rank][lane]), ...);
        return hn::GetLane(hn::MaxOfLanes(whole, best.back()));
    }

    /// Writes whole vectors: the next cluster overwrites the spare lanes.
    void report(Neighbours<Most>& found, std::uint32_t firstLane) const {
        const KeyTag whole;
        for (std::size_t rank = 0; rank < Most; ++rank) {
            for (std::size_t lane = 0; lane < clusterSize; lane += lanes) {
                const Keys key = hn::LoadU(whole, &best_[rank][lane]);
                const auto there = hn::Lt(key, hn::Set(whole, outOfRange_));
                const Keys slots = hn::GatherIndex(whole, candidates_.data(),
                                                   hn::And(key, hn::Set(whole, mostCandidates - 1)));
                hn::StoreU(hn::IfThenElse(there, slots, hn::LoadU(whole, &own_[lane])), whole,
                           &found.slots[rank][firstLane + lane]);
                found.ranks = greater(found.ranks, hn::AllFalse(whole, there) ? 0 : rank + 1);
            }
        }
    }

    const NeighbourGrid& grid_;
    const GridLayer& layer_;
    SlotRun cluster_;
    Vec2 low_; ///< The corners of the box round the cluster.
    Vec2 high_;
    float farthest_ = 0; ///< The squared nearness of the last neighbour that the cluster needed.
    std::int32_t outOfRange_ = 0;
    std::uint32_t candidateCount_ = 0;
    std::size_t offerCount_ = 0;
    alignas(32) std::array<float, clusterSize> x_;
    std::array<float, clusterSize> y_;
    std::array<std::int32_t, clusterSize> own_;
    std::array<std::array<std::int32_t, clusterSize>, Most> best_;
    std::array<Offer, mostCandidates + 1> offers_;
    std::array<std::int32_t, mostCandidates> candidates_; ///< Their slots.
};

} // namespace chaselab::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
