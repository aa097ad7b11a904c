#include "nav/flow_field.h"

#include "parallel/per_thread.h"

#include <hwy/cache_control.h>

#include <bit>
#include <numbers>
#include <utility>

// Where ground differs, the quickest way bends as light does, and eight directions are too few to find it. So
// a node may take its way from any point between two neighbours (Tsitsiklis, 1995).
namespace chaselab::internal {
namespace {

/// A node's time exceeds that of those that it comes from by at least cos 45°, in moves over the best ground.
constexpr float leastRise = 0.7F;
/// How much of the straight distance a search for one start counts as time to come. It must stay under the
/// rise.
constexpr float pullToStart = 0.5F;

/// The move that lies 45 degrees from `move`, to the side of the sign.
int turnedMove(int move, int side) {
    if (move < NavGrid::firstDiagonal) {
        return NavGrid::firstDiagonal + (side > 0 ? move : (move + 3) % 4);
    }
    return (move + (side > 0 ? 1 : 0)) % 4;
}

/// Asks early for what `tables` hold round a node. On a large grid, most of the time is spent waiting for
/// that.
template <class... Item>
void fetchRows(NavNode middle, int rows, const Lattice& lattice, const Item*... tables) {
    const int reach = rows * lattice.width();
    if (middle >= reach && middle + reach < std::ssize(lattice)) {
        for (int row = -rows; row <= rows; ++row) {
            (hwy::Prefetch(tables + middle + row * lattice.width()), ...);
        }
    }
}

float pullBetween(const NavGrid& grid, NavNode node, NavNode start) {
    const int across = grid.columnOf(node) - grid.columnOf(start);
    const int down = grid.rowOf(node) - grid.rowOf(start);
    return pullToStart * std::sqrt(static_cast<float>(across * across + down * down));
}

/// A way from a node, by the move that comes into it and the share of a neighbouring move.
struct WayOffer {
    float time = 0;
    int move = 0;
    float lean = 0; ///< From -0.5 to 0.5. Its sign is the side.
};

} // namespace

void FlowField::beginUnevenWave(Wave& wave, NavNode end) const {
    const float width = leastRise - (start_ ? pullToStart : 0);
    wave.lasts.assign(
        static_cast<std::size_t>(1.5F * (grid_.walls().profile().dearest + pullToStart) / width) + 3, 0);
    wave.firstPull = start_ ? pullBetween(grid_, end, *start_) : 0;
    times_.get()[end] = 0;
    enqueue(end, wave.lasts[0]);
}

void FlowField::enqueue(NavNode node, std::uint32_t& last) const {
    if (queued_[0].next == 0) {
        queued_[0].next = static_cast<std::uint32_t>(queued_.size());
        queued_.emplace_back();
    }
    Queued* queued = queued_.data();
    const std::uint32_t entry = queued[0].next;
    queued[0].next = queued[entry].next;
    const std::uint32_t before = last != 0 ? last : entry;
    queued[entry] = {node, queued[before].next};
    queued[before].next = last = entry;
}

void FlowField::settleUnevenRing(Wave& wave) const {
    Cell* cells = cells_.get();
    float* times = times_.get();
    const std::uint8_t* allowed = grid_.moves().data();
    const std::uint8_t* ground = grid_.ground().data();
    const float* tolls = grid_.walls().profile().toll.data();
    const std::array<int, NavGrid::moveCount> offsets = grid_.offsets();
    const std::optional<NavNode> start = start_;
    const float perRing = 1 / (leastRise - (start ? pullToStart : 0));
    const auto ring = static_cast<std::int64_t>(wave.ring);
    const std::int64_t ringCount = std::ssize(wave.lasts);
    const std::int64_t slot = ring % ringCount;

    const auto take = [&](NavNode next, bool isNew, const WayOffer& offer) {
        const float pull = start ? pullBetween(grid_, next, *start) - wave.firstPull : 0;
        const auto ringsAhead = [&](float time) {
            return clamped(static_cast<std::int64_t>((time + pull) * perRing) - ring, 1, ringCount - 1);
        };
        if (const std::int64_t ahead = ringsAhead(offer.time); isNew || ahead != ringsAhead(times[next])) {
            enqueue(next, wave.lasts[slot + ahead - (slot + ahead < ringCount ? 0 : ringCount)]);
            ++wave.waiting;
        }
        times[next] = offer.time;
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround() is a slow call.
        const auto lean = static_cast<int>(offer.lean * leanSteps + leanSteps + 0.5F);
        cells[next].store(static_cast<std::uint16_t>(lean << costShift | hasMove | offer.move),
                          std::memory_order_relaxed);
    };
    // From `node` to the straight neighbour `next`, or from between `node` and the one beside it on a `side`.
    const auto leaned = [&](const WayOffer& offer, NavNode node, NavNode next, int move, int side) {
        const int diagonal = turnedMove(move, side);
        const NavNode beside = next - offsets[diagonal];
        const float both = (greater(tolls[ground[node]], tolls[ground[beside]]) + tolls[ground[next]]) / 2;
        const float sine = (times[node] - times[beside]) / both;
        if (!(sine < leastRise) || (allowed[next] >> (diagonal ^ 2) & 1U) == 0) {
            return offer;
        }
        const float cosine = std::sqrt(1 - sine * sine);
        const float time = times[node] + both * cosine;
        const float lean = sine / cosine;
        return !(time < offer.time) ? offer
               : lean <= 0.5F       ? WayOffer{time, move, side * lean}
                                    : WayOffer{time, diagonal, side * (lean - 1)};
    };
    const auto settle = [&](NavNode node) {
        // Of the moves, those to nodes that are not settled, and to those sooner than this one. A move that
        // is not allowed stays on the node. All that saves branches which could not be foreseen.
        unsigned open = 0;
        unsigned sooner = 0;
        const unsigned own = allowed[node];
        const float time = times[node];
        for (int move = 0; move < NavGrid::moveCount; ++move) {
            const NavNode next = node + (offsets[move] & -(own >> move & 1U));
            const unsigned cell = cells[next].load(std::memory_order_relaxed);
            open |= (~cell & settled) / settled << move;
            if (move < NavGrid::firstDiagonal) {
                sooner |= static_cast<unsigned>((cell != 0) & (times[next] < time)) << move;
            }
        }
        const auto offer = [&](NavNode next, const WayOffer& way) {
            const bool isNew = cells[next].load(std::memory_order_relaxed) == 0;
            if (isNew | (way.time < times[next])) {
                take(next, isNew, way);
            }
        };
        const float toll = tolls[ground[node]];
        for (unsigned moves = open & 0x0fU; moves != 0; moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const NavNode next = node + offsets[move];
            WayOffer best{time + (toll + tolls[ground[next]]) / 2, move};
            for (unsigned sides = (sooner * 0x11U >> (move + 1)) & 5U; sides != 0; sides &= sides - 1) {
                best = leaned(best, node, next, move, std::countr_zero(sides) - 1);
            }
            offer(next, best);
        }
        for (unsigned moves = open & 0xf0U; moves != 0; moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const NavNode next = node + offsets[move];
            offer(next, {time + std::numbers::sqrt2_v<float> * ((toll + tolls[ground[next]]) / 2), move});
        }
    };

    const unsigned marks = settled | (wave.ring < nearRings() ? nearEnd : 0);
    const std::uint32_t last = std::exchange(wave.lasts[slot], 0);
    std::uint32_t ahead = last;
    for (int lead = 0; lead < 4 && last != 0; ++lead) {
        ahead = queued_[ahead].next;
    }
    for (std::uint32_t entry = last; entry != 0; entry = entry != last ? entry : 0) {
        ahead = queued_[ahead].next;
        fetchRows(queued_[ahead].node, 1, grid_, cells, times, ground, allowed);
        entry = queued_[entry].next;
        const NavNode node = queued_[entry].node;
        --wave.waiting;
        if (const unsigned here = cells[node].load(std::memory_order_relaxed); (here & settled) == 0) {
            cells[node].store(static_cast<std::uint16_t>(here | marks), std::memory_order_release);
            ++wave.work;
            settle(node);
        }
    }
    if (last != 0) {
        std::swap(queued_[0].next, queued_[last].next); // The whole circle is free.
    }
    ++wave.ring;
}

NavNode FlowField::nextLeaning(NavNode node, int& drift) const {
    const std::uint16_t cell = settledCell(node);
    if ((cell & hasMove) == 0) {
        return node;
    }
    auto move = static_cast<int>(cell & moveBits);
    const int lean = (cell >> costShift) - leanSteps;
    const int side = lean > 0 ? 1 : -1;
    drift += lean;
    if (lean != 0 && 2 * side * drift > leanSteps) {
        drift -= side * leanSteps;
        move = turnedMove(move, side);
    }
    return node - grid_.offsets()[move];
}

FlowField::Stage FlowField::unevenStageFrom(const NavGrid& grid, Point from, NavNode entry,
                                            Point goal) const {
    struct Step {
        NavNode node = 0;
        Point place;
        float dearest = 0; ///< The largest toll on the way so far.
    };
    fetchRows(entry, 6, grid_, cells_.get(), grid_.ground().data());
    hwy::Prefetch(times_.get() + entry);
    std::array<Step, 64> way;
    std::size_t known = 0;
    bool hasEnd = false;
    int drift = 0;
    const Step first{entry, grid.place(entry), greater(grid_.tollAt(entry), grid.walls().tollAt(from))};
    const auto stepAt = [&](std::size_t index) -> const Step* {
        for (; known <= index && known < way.size() && !hasEnd; ++known) {
            const Step& last = known > 0 ? way[known - 1] : first;
            const NavNode node = nextLeaning(last.node, drift);
            hwy::Prefetch(times_.get() + node);
            hasEnd = node == last.node;
            const Point place = hasEnd ? grid.lastPlace(node, goal) : grid.place(node);
            way[known] = {node, place,
                          greater(last.dearest, hasEnd ? grid.walls().tollAt(place) : grid_.tollAt(node))};
        }
        return index < known ? &way[index] : nullptr;
    };
    const auto timeAt = [this](NavNode node) {
        return (settledCell(node) & settled) != 0 ? times_.get()[node] : 0;
    };
    // Going straight must be no slower than the way, and must touch no worse ground.
    const auto isShortcut = [&](std::size_t index) {
        const Step* step = stepAt(index);
        if (step == nullptr) {
            return false;
        }
        const Crossing crossing = grid.walls().crossing(from, step->place, step->dearest);
        if (crossing.dearest > step->dearest || crossing.entersWall) {
            return false;
        }
        const Point along = directionOr(step->place - from, {});
        const double byWay = (timeAt(entry) - timeAt(step->node) + 0.1 * crossing.dearest) * grid.spacing() +
                             first.dearest * dot(first.place - from, along) +
                             grid_.tollAt(step->node) * dot(step->place - grid.place(step->node), along);
        return (crossing.dearest <= 1 || crossing.toll <= byWay) && grid.hasClearWay(from, step->place);
    };
    const std::size_t index = furthestAccepted(0, isShortcut);
    const Step reached = *stepAt(index);
    const bool isLast = hasEnd && index + 1 == known;
    const Step* beyond = stepAt(index + 1);
    return {{reached.place, isLast, beyond != nullptr ? beyond->place : reached.place}, reached.node};
}

Route FlowField::planUnevenRoute(const NavGrid& grid, Point from, NavNode entry, Point goal) {
    auto& own = ownOfThread<std::optional<FlowField>>();
    FlowField& field = own ? *own : own.emplace(grid, goal);
    field.restart(grid, goal);
    field.start_ = entry;
    Route route{.goal = goal};
    for (Stage stage{{from}, entry}; !stage.waypoint.isLast;) {
        stage = field.unevenStageFrom(grid, stage.waypoint.place, stage.node, goal);
        route.points.push_back(stage.waypoint.place);
    }
    // A node costs about three of those on even ground, and the tables must be cleared.
    route.work = static_cast<std::int64_t>(3 * field.waveIn(grid.region(entry)).work + grid.size() / 256);
    const NavGrid released = std::move(field.grid_); // The thread must not keep the level alive.
    return route;
}

} // namespace chaselab::internal
