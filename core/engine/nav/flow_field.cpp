#include "nav/flow_field.h"

#include <bit>
#include <cstring>
#include <new>
#include <utility>

namespace chaselab::internal {
namespace {

// Their ratio is the square root of 2 within 0.011%.
constexpr std::uint32_t straightFlowCost = 128;
constexpr std::uint32_t diagonalFlowCost = 181;
constexpr int nearFlowMoves = 64;

/// For each move into a node, the moves out of it that a shortest path may need: no turn of more than
/// 90 degrees, nor from one diagonal to another.
constexpr std::array<std::uint8_t, NavGrid::moveCount> onwardMoves = [] {
    std::array<std::uint8_t, NavGrid::moveCount> table{};
    for (int in = 0; in < NavGrid::moveCount; ++in) {
        for (int out = 0; out < NavGrid::moveCount; ++out) {
            const int along =
                NavGrid::moveX[in] * NavGrid::moveX[out] + NavGrid::moveY[in] * NavGrid::moveY[out];
            table[in] |= (along > 0 || (along == 0 && in < NavGrid::firstDiagonal) ? 1 : 0) << out;
        }
    }
    return table;
}();

} // namespace

FlowField::FlowField(NavGrid grid, Point goal) : grid_(std::move(grid)) {
    restart(grid_, goal);
}

void FlowField::restart(const NavGrid& grid, Point goal) {
    static_assert(Cell::is_always_lock_free && sizeof(Cell) == sizeof(std::uint16_t));
    // A ring takes a wave at most one row further.
    int top = grid_.height();
    int bottom = 0;
    for (auto& [region, wave] : waves_) {
        if (std::exchange(wave.hasBegun, false)) {
            const auto rows = static_cast<int>(lesser<std::size_t>(wave.ring, grid_.height()));
            top = lesser(top, greater(wave.row - rows, 0));
            bottom = greater(bottom, lesser(wave.row + rows + 1, grid_.height()));
        }
        wave.work = 0;
    }
    if (top < bottom) {
        std::memset(static_cast<void*>(cells_.get() + top * grid_.width()), 0,
                    sizeof(Cell) * (bottom - top) * grid_.width());
    }
    grid_ = grid;
    goal_ = goal;
    queued_.assign(1, {});
    // Memory from calloc costs nothing until it is touched, and most waves on a large level touch little.
    if (capacity_ < grid.size() || !(times_ || grid.isEven())) {
        cells_.reset(static_cast<Cell*>(std::calloc(grid.size(), sizeof(Cell))));
        times_.reset(grid.isEven() ? nullptr : static_cast<float*>(std::calloc(grid.size(), sizeof(float))));
        capacity_ = cells_ && (times_ || grid.isEven()) ? grid.size() : 0;
        if (capacity_ == 0) {
            throw std::bad_alloc();
        }
    }
}

FlowField::Wave& FlowField::waveIn(std::uint32_t region) const {
    Wave& wave = waves_[region];
    if (!wave.hasBegun) {
        const NavNode end = grid_.nearestIn(region, goal_);
        wave.row = grid_.rowOf(end);
        wave.ring = 0;
        wave.waiting = 1;
        if (grid_.isEven()) {
            wave.rings[0].assign(1, end);
            wave.sizes = {1};
        } else {
            beginUnevenWave(wave, end);
        }
        wave.hasBegun = true;
    }
    return wave;
}

// Dijkstra's search without a heap. No node can improve another of its own ring, so their order there does
// not matter.
void FlowField::settleEvenRing(Wave& wave) const {
    const std::span<const NavNode> waiting(wave.rings[wave.ring % 4].data(), wave.sizes[wave.ring % 4]);
    const std::array onward{(wave.ring + 1) % 4, (wave.ring + 2) % 4};
    for (const std::size_t ring : onward) {
        const std::size_t most = wave.sizes[ring] + NavGrid::moveCount * waiting.size() + 1;
        wave.rings[ring].resize(greater(wave.rings[ring].size(), most));
    }
    NavNode* nearer = &wave.rings[onward[0]][wave.sizes[onward[0]]];
    NavNode* further = &wave.rings[onward[1]][wave.sizes[onward[1]]];
    Cell* cells = cells_.get();
    const std::uint8_t* allowed = grid_.moves().data();
    const std::array<int, NavGrid::moveCount> offsets = grid_.offsets();
    const unsigned marks = settled | (wave.ring < nearRings() ? nearEnd : 0);
    constexpr unsigned ringSpan = straightFlowCost << costShift;
    for (const NavNode node : waiting) {
        const unsigned here = cells[node].load(std::memory_order_relaxed);
        if ((here & settled) != 0) {
            continue;
        }
        cells[node].store(static_cast<std::uint16_t>(here | marks), std::memory_order_relaxed);
        const unsigned cost = here >> costShift;
        const bool skipsRing = cost % straightFlowCost + diagonalFlowCost >= 2 * straightFlowCost;
        unsigned moves = allowed[node] & ((here & hasMove) != 0 ? onwardMoves[here & moveBits] : 0xffU);
        for (; moves != 0; moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const bool isDiagonal = move >= NavGrid::firstDiagonal;
            const NavNode next = node + offsets[move];
            const unsigned offer = (cost + (isDiagonal ? diagonalFlowCost : straightFlowCost)) << costShift;
            const unsigned old = cells[next].load(std::memory_order_relaxed);
            if (old == 0 || static_cast<std::int16_t>(old - offer) >= 1 << costShift) {
                cells[next].store(static_cast<std::uint16_t>(offer | hasMove | move),
                                  std::memory_order_relaxed);
                if (old == 0 || static_cast<std::uint16_t>(old ^ offer) >= ringSpan) {
                    *(isDiagonal && skipsRing ? further : nearer)++ = next;
                }
            }
        }
    }
    wave.sizes[onward[0]] = nearer - wave.rings[onward[0]].data();
    wave.sizes[onward[1]] = further - wave.rings[onward[1]].data();
    wave.sizes[wave.ring++ % 4] = 0;
    wave.work += waiting.size();
    wave.waiting = wave.sizes[onward[0]] + wave.sizes[onward[1]];
}

std::uint16_t FlowField::spreadTo(NavNode node) const {
    if (const std::uint32_t region = grid_.region(node); region != 0) {
        const std::scoped_lock lock(mutex_);
        for (Wave& wave = waveIn(region); (cellOf(node) & settled) == 0 && !wave.isSpent();) {
            settleRing(wave);
        }
    }
    return cellOf(node);
}

bool FlowField::isNear(Point from) const {
    const double range = nearFlowMoves * grid_.spacing();
    if (lengthSquared(from - goal_) >= range * range) {
        return false;
    }
    const std::optional<NavNode> entry = grid_.entryFrom(from);
    if (!entry) {
        return false;
    }
    if ((cellOf(*entry) & settled) == 0) {
        const std::scoped_lock lock(mutex_);
        for (Wave& wave = waveIn(grid_.region(*entry)); wave.ring < nearRings() && !wave.isSpent();) {
            settleRing(wave);
        }
    }
    return (cellOf(*entry) & nearEnd) != 0;
}

void FlowField::catchUpWith(const FlowField& older, double share) const {
    // A little less than all, or the waves would never shrink after chasers that close in.
    constexpr double keptShare = 0.98;
    struct Asked {
        std::uint32_t region = 0;
        std::size_t work = 0;
    };
    Recycled<Asked> asked;
    double total = 0;
    {
        const std::scoped_lock lock(older.mutex_);
        for (const auto& [region, wave] : older.waves_) {
            if (wave.hasBegun) {
                total += static_cast<double>(asked.emplace_back(Asked{region, wave.work}).work);
            }
        }
    }
    const std::scoped_lock lock(mutex_);
    double left = total * share;
    for (auto each = asked.begin(); each != asked.end() && left > 0; ++each) {
        const auto work = static_cast<double>(each->work);
        const auto wanted = static_cast<std::size_t>(keptShare * lesser(work, left));
        for (Wave& wave = waveIn(each->region); wave.work < wanted && !wave.isSpent();) {
            settleRing(wave);
        }
        left -= work;
    }
}

std::size_t FlowField::nearRings() const {
    return grid_.isEven() ? nearFlowMoves : 3 * nearFlowMoves / 2;
}

void FlowField::spreadToward(std::span<const Point> places, double share) const {
    const std::scoped_lock lock(mutex_);
    double left = share * static_cast<double>(grid_.size());
    for (const auto& entry : waves_) {
        left -= static_cast<double>(entry.second.work);
    }
    for (const Point place : places) {
        if (const std::optional<NavNode> entry = grid_.entryFrom(place); entry && left > 0) {
            Wave& wave = waveIn(grid_.region(*entry));
            left += static_cast<double>(wave.work);
            while (static_cast<double>(wave.work) < left && (cellOf(*entry) & settled) == 0 &&
                   !wave.isSpent()) {
                settleRing(wave);
            }
            left -= static_cast<double>(wave.work);
        }
    }
}

std::optional<Waypoint> FlowField::waypointFrom(const NavGrid& grid, Point from, Point goal) const {
    const std::optional<NavNode> entry = grid.entryFrom(from);
    if (!entry) {
        return std::nullopt;
    }
    if (!grid_.isEven()) {
        return unevenStageFrom(grid, from, *entry, goal).waypoint;
    }
    // The way is followed only as far as it is asked for.
    std::array<NavNode, 256> way;
    std::size_t known = 0;
    NavNode last = *entry;
    std::optional<Point> end;
    const auto placeAt = [&](std::size_t index) -> std::optional<Point> {
        for (; known <= index && known < way.size() && !end; ++known) {
            way[known] = next(last);
            if (way[known] == last) {
                end = grid.lastPlace(last, goal);
            }
            last = way[known];
        }
        if (index >= known) {
            return std::nullopt;
        }
        return end && index + 1 == known ? *end : grid.place(way[index]);
    };
    const std::size_t index = furthestInView(grid, from, 0, placeAt);
    const Point place = placeAt(index).value_or(from);
    const bool isLast = end && index + 1 == known;
    return Waypoint{place, isLast, placeAt(index + 1).value_or(place)};
}

} // namespace chaselab::internal
