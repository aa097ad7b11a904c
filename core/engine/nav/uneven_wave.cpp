#include "nav/flow_field.h"

#include <bit>
#include <numbers>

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

/// A way from a node, by the move that comes into it and the share of a neighbouring move.
struct WayOffer {
    float time = 0;
    int move = 0;
    float lean = 0; ///< From -0.5 to 0.5. Its sign is the side.
};

} // namespace

std::size_t FlowField::unevenRingCount() const {
    const float width = leastRise - (start_ ? pullToStart : 0);
    return static_cast<std::size_t>(1.5F * (grid_.walls().profile().dearest + pullToStart) / width) + 3;
}

void FlowField::settleUnevenRing(Wave& wave) const {
    Cell* cells = cells_.get();
    float* times = times_.get();
    const std::uint8_t* allowed = grid_.moves().data();
    const std::uint8_t* ground = grid_.ground().data();
    const float* tolls = grid_.walls().profile().toll.data();
    const std::array<int, NavGrid::moveCount> offsets = grid_.offsets();
    const float perRing = 1 / (leastRise - (start_ ? pullToStart : 0));
    const auto pullAt = [this](NavNode node) {
        const int across = node % grid_.width() - *start_ % grid_.width();
        const int down = node / grid_.width() - *start_ / grid_.width();
        return pullToStart * std::sqrt(static_cast<float>(across * across + down * down));
    };
    const float firstPull = start_ ? pullAt(wave.end) : 0;
    const auto offerTo = [&](NavNode next, NavNode node, int move) {
        const float toll = (tolls[ground[node]] + tolls[ground[next]]) / 2;
        if (move >= NavGrid::firstDiagonal) {
            return WayOffer{times[node] + std::numbers::sqrt2_v<float> * toll, move};
        }
        WayOffer best{times[node] + toll, move};
        for (const int side : {-1, 1}) {
            const int diagonal = turnedMove(move, side);
            const NavNode beside = next - offsets[diagonal];
            if ((allowed[next] >> (diagonal ^ 2) & 1U) == 0 ||
                cells[beside].load(std::memory_order_relaxed) == 0) {
                continue;
            }
            const float both = greater(toll, (tolls[ground[beside]] + tolls[ground[next]]) / 2);
            const float sine = (times[node] - times[beside]) / both;
            if (sine > 0 && sine < leastRise) {
                const float cosine = std::sqrt(1 - sine * sine);
                if (const float time = times[node] + both * cosine; time < best.time) {
                    const float lean = sine / cosine;
                    best = lean <= 0.5F ? WayOffer{time, move, side * lean}
                                        : WayOffer{time, diagonal, side * (lean - 1)};
                }
            }
        }
        return best;
    };

    std::vector<NavNode>& waiting = wave.rings[wave.ring % wave.rings.size()];
    const unsigned marks = settled | (wave.ring < nearRings() ? nearEnd : 0);
    for (const NavNode node : waiting) {
        const unsigned here = cells[node].load(std::memory_order_relaxed);
        if ((here & settled) != 0) {
            continue;
        }
        cells[node].store(static_cast<std::uint16_t>(here | marks), std::memory_order_release);
        ++wave.work;
        for (unsigned moves = allowed[node]; moves != 0; moves &= moves - 1) {
            const int move = std::countr_zero(moves);
            const NavNode next = node + offsets[move];
            const unsigned old = cells[next].load(std::memory_order_relaxed);
            if ((old & settled) != 0) {
                continue;
            }
            const WayOffer offer = offerTo(next, node, move);
            if (old != 0 && offer.time >= times[next]) {
                continue;
            }
            const float pull = start_ ? pullAt(next) - firstPull : 0;
            const auto ringOf = [&](float time) {
                return clamped(static_cast<std::size_t>(greater((time + pull) * perRing, 0)), wave.ring + 1,
                               wave.ring + wave.rings.size() - 1);
            };
            if (const std::size_t ring = ringOf(offer.time); old == 0 || ring != ringOf(times[next])) {
                wave.rings[ring % wave.rings.size()].push_back(next);
                ++wave.waiting;
            }
            times[next] = offer.time;
            const auto lean = static_cast<unsigned>(std::floor(offer.lean * leanSteps + leanSteps + 0.5F));
            cells[next].store(static_cast<std::uint16_t>(lean << costShift | hasMove | offer.move),
                              std::memory_order_relaxed);
        }
    }
    wave.waiting -= waiting.size();
    waiting.clear();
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
    std::array<Step, 64> way;
    std::size_t known = 0;
    bool hasEnd = false;
    int drift = 0;
    const Step first{entry, grid.place(entry), greater(grid_.tollAt(entry), grid.walls().tollAt(from))};
    const auto stepAt = [&](std::size_t index) -> const Step* {
        for (; known <= index && known < way.size() && !hasEnd; ++known) {
            const Step& last = known > 0 ? way[known - 1] : first;
            const NavNode node = nextLeaning(last.node, drift);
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
        const Point along = directionOr(step->place - from, {});
        const double byWay = (timeAt(entry) - timeAt(step->node) + 0.1 * crossing.dearest) * grid.spacing() +
                             first.dearest * dot(first.place - from, along) +
                             grid_.tollAt(step->node) * dot(step->place - grid.place(step->node), along);
        return crossing.dearest <= step->dearest && (crossing.dearest <= 1 || crossing.toll <= byWay) &&
               grid.hasClearWay(from, step->place);
    };
    const std::size_t index = furthestAccepted(0, isShortcut);
    const Step reached = *stepAt(index);
    const bool isLast = hasEnd && index + 1 == known;
    const Step* beyond = stepAt(index + 1);
    return {{reached.place, isLast, beyond != nullptr ? beyond->place : reached.place}, reached.node};
}

Route FlowField::planUnevenRoute(const NavGrid& grid, Point from, NavNode entry, Point goal) {
    FlowField field(grid, goal);
    field.start_ = entry;
    Route route{.goal = goal};
    for (Stage stage{{from}, entry}; !stage.waypoint.isLast;) {
        stage = field.unevenStageFrom(grid, stage.waypoint.place, stage.node, goal);
        route.points.push_back(stage.waypoint.place);
    }
    // A node costs about three of those on even ground, and the tables must be cleared.
    route.work = static_cast<std::int64_t>(3 * field.waves_.begin()->second.work + grid.size() / 256);
    return route;
}

} // namespace chaselab::internal
