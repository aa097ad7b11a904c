#pragma once

#include "crowd/neighbour_grid.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace chaselab::internal {

/// How many bodies a solver takes at once: few enough for its working values to stay in the cache.
inline constexpr std::size_t crowdLanes = 64;

template <class T>
using CrowdLanes = std::array<T, crowdLanes>;

/// The nearest neighbours of some consecutive slots, nearest first.
template <std::size_t Most>
struct Neighbours {
    /// By rank and then lane. A body that has run out of neighbours has its own slot here.
    alignas(64) std::array<std::array<std::uint32_t, crowdLanes + 8>, Most> slots;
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
        auto row = std::ranges::upper_bound(layer_.rows, run.begin, {},
                                            [](const GridLayer::Row& each) { return each.run.end; });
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
    static constexpr std::uint32_t width = 8;
    static constexpr std::int32_t mostCandidates = 1024; ///< A key's low bits say which one it is.
    static constexpr std::uint32_t mostInRow = 256;
    static constexpr std::size_t mostRows = 256;
    using Key = std::array<std::int32_t, width>;
    using Keys = std::array<Key, Most>;

    void startCluster(std::uint32_t first, std::uint32_t limit) {
        const Body* bodies = grid_.bodies();
        // Stragglers far along the row would bring in candidates that are no use to the rest.
        const std::uint32_t lastColumn = grid_.columnOf(first) + 96;
        cluster_ = {first, lesser(first + width, limit)};
        while (grid_.columnOf(cluster_.end - 1) > lastColumn) {
            --cluster_.end;
        }
        Vec2 low = bodies[first].position;
        Vec2 high = low;
        for (std::uint32_t lane = 0; lane < width; ++lane) {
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
        bool whole = searchLayer(layer_, nearness);
        for (const GridLayer& other : grid_.layers()) {
            whole &= &other == &layer_ || searchLayer(other, nearness);
        }
        keepNearest();
        std::int32_t worst = 0;
        for (const std::int32_t key : best_.back()) {
            worst = greater(worst, key);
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
        // All the runs are found before any is read, so that the processor overlaps the searches.
        std::array<SlotRun, mostRows> runs;
        std::size_t runCount = 0;
        const auto searchRow = [&](SlotRun row) {
            SlotRun run = grid_.partOf(row, left, right + 1);
            if (run.end - run.begin > mostInRow) {
                const bool ownRow = row.begin <= cluster_.begin && cluster_.begin < row.end;
                const std::uint32_t middle =
                    ownRow ? cluster_.begin
                           : grid_.partOf(run, left, other.columnAt((low_.x + high_.x) / 2)).end;
                run.begin =
                    clamped(middle, run.begin + mostInRow / 2, run.end - mostInRow / 2) - mostInRow / 2;
                run.end = run.begin + mostInRow;
            }
            runs[runCount++] = run;
        };
        // From the middle outwards, so that any rows left out are the far ones.
        const std::uint32_t top = other.rowAt(low_.y - window);
        const std::uint32_t bottom = other.rowAt(high_.y + window);
        auto down = std::ranges::lower_bound(other.rows, other.rowAt(low_.y), {}, &GridLayer::Row::number);
        auto up = down;
        for (bool more = true; more && runCount + 2 <= mostRows;) {
            more = down != other.rows.end() && down->number <= bottom;
            if (more) {
                searchRow((down++)->run);
            }
            if (up != other.rows.begin() && (up - 1)->number >= top) {
                searchRow((--up)->run);
                more = true;
            }
        }
        for (const SlotRun& run : std::span(runs).first(runCount)) {
            offer({run.begin, lesser(run.end, run.begin + (mostCandidates - candidateCount_))},
                  1 / (touch * touch));
        }
        return window == range;
    }

    /// Lists the bodies of `run` as candidates, with their nearness to each lane.
    void offer(SlotRun run, float weight) {
        const Body* bodies = grid_.bodies();
        const std::array<float, width> x = x_;
        const std::array<float, width> y = y_;
        const std::array<std::uint32_t, width> own = own_;
        std::int32_t count = candidateCount_;
        for (std::uint32_t slot = run.begin; slot < run.end; ++slot, ++count) {
            const Vec2 position = bodies[slot].position;
            candidates_[count] = slot;
#pragma GCC unroll 1
            for (std::uint32_t lane = 0; lane < width; ++lane) {
                // Floats that are not negative sort as their bits do.
                const auto bits =
                    std::bit_cast<std::int32_t>(lengthSquared(position - Vec2{x[lane], y[lane]}) * weight);
                const auto itself =
                    static_cast<std::int32_t>(-static_cast<std::uint32_t>(slot == own[lane]) >> 1U);
                keys_[count][lane] = (bits & -mostCandidates) | count | itself;
            }
        }
        candidateCount_ = count;
    }

    /// Passes every candidate down each lane's sorted list, without a branch.
    void keepNearest() {
        Keys best;
        for (Key& rank : best) {
            rank.fill(outOfRange_);
        }
        for (std::int32_t candidate = 0; candidate < candidateCount_; ++candidate) {
#pragma GCC unroll 1
            for (std::uint32_t lane = 0; lane < width; ++lane) {
                std::int32_t key = keys_[candidate][lane];
#pragma GCC unroll 16
                for (std::size_t rank = 0; rank < Most; ++rank) {
                    const std::int32_t held = best[rank][lane];
                    best[rank][lane] = lesser(held, key);
                    key = greater(held, key);
                }
            }
        }
        best_ = best;
    }

    /// Writes whole vectors: the next cluster overwrites the spare lanes.
    void report(Neighbours<Most>& found, std::uint32_t firstLane) const {
        for (std::size_t rank = 0; rank < Most; ++rank) {
            std::array<std::uint32_t, width> slots;
            std::uint32_t filled = 0;
#pragma GCC unroll 1
            for (std::uint32_t lane = 0; lane < width; ++lane) {
                const std::int32_t key = best_[rank][lane];
                const std::uint32_t there = -static_cast<std::uint32_t>(key < outOfRange_);
                slots[lane] = (candidates_[key & (mostCandidates - 1)] & there) | (own_[lane] & ~there);
                filled |= there;
            }
            std::memcpy(&found.slots[rank][firstLane], slots.data(), sizeof slots);
            found.ranks = greater(found.ranks, (rank + 1) & filled);
        }
    }

    const NeighbourGrid& grid_;
    const GridLayer& layer_;
    SlotRun cluster_;
    Vec2 low_; ///< The corners of the box round the cluster.
    Vec2 high_;
    float farthest_ = 0; ///< The squared nearness of the last neighbour that the cluster needed.
    std::int32_t outOfRange_ = 0;
    std::int32_t candidateCount_ = 0;
    alignas(32) std::array<float, width> x_;
    std::array<float, width> y_;
    std::array<std::uint32_t, width> own_;
    Keys best_;
    std::array<Key, mostCandidates> keys_;
    std::array<std::uint32_t, mostCandidates> candidates_;
};

} // namespace chaselab::internal
