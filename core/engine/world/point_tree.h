#pragma once

#include "math/vec2_span.h"
#include "parallel/executor.h"
#include "parallel/recycled.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>

/// Put before a loop of a few rounds. GCC would unroll it before it looks for vectors, and then find none.
#if defined(__GNUC__) && !defined(__clang__)
#define CHASELAB_ONE_VECTOR _Pragma("GCC unroll 1")
#else
#define CHASELAB_ONE_VECTOR
#endif

namespace chaselab::internal {

struct PlacedPoint {
    std::uint32_t key = 0;
    std::uint32_t index = 0;
    Vec2 position;
};

/// The points in an order in which neighbours are near one another. Those on one spot keep their order.
Recycled<PlacedPoint> alongHilbertCurve(ConstVec2Span points, std::size_t count, InstructionSet instructions);

/// The bounds of some points, and how many they are.
struct PointBox {
    Vec2 low;
    Vec2 high;
    std::size_t count = 0;
};

/// Finds points near a place, however they are spread. They are sorted along a Hilbert curve, and each eight
/// that follow one another share a box, as do each eight boxes. Immutable.
class PointTree {
public:
    static constexpr std::size_t fan = 8;

    PointTree() = default;
    /// A point's slot is its place in `points`, which are in the order of the curve.
    explicit PointTree(std::span<const PlacedPoint> points);

    Vec2 position(std::size_t slot) const {
        return {leaves_[slot / fan].x[slot % fan], leaves_[slot / fan].y[slot % fan]};
    }

    /// Calls `visit(slot, squared distance)` for the points that are nearer than the square root of `bound`,
    /// the near ones mostly first. The call may lower `bound`. If `passesOver(box)` is true of some of
    /// those points, they are left out.
    template <class Visit, class PassesOver>
    void search(Vec2 from, const float& bound, const Visit& visit, const PassesOver& passesOver) const {
        if (levels_.empty()) {
            return;
        }
        std::array<Gaps, mostLevels> waiting;
        std::size_t level = levels_.size() - 1;
        std::size_t node = 0;
        waiting[level] = gapsOf(levels_[level][0], from);
        while (level < levels_.size()) {
            std::int32_t least = waiting[level][0];
            CHASELAB_ONE_VECTOR
            for (std::size_t i = 0; i < fan; ++i) {
                least = lesser(least, waiting[level][i]);
            }
            if ((least & ~laneBits) >= std::bit_cast<std::int32_t>(bound)) {
                ++level;
                node /= fan;
                continue;
            }
            const std::size_t lane = least & laneBits;
            // Storing just that lane would stall the next load of all eight.
            CHASELAB_ONE_VECTOR
            for (std::size_t i = 0; i < fan; ++i) {
                waiting[level][i] |= waiting[level][i] == least ? done : 0;
            }
            const Boxes& boxes = levels_[level][node];
            // Only the bits that the lane took can tell a tie, and a heap on one spot is all ties.
            if ((least | laneBits) >= std::bit_cast<std::int32_t>(bound) &&
                nearestIn(boxes, lane, from) >= bound) {
                continue;
            }
            if constexpr (!std::is_null_pointer_v<PassesOver>) {
                if (furthestIn(boxes, lane, from) < bound &&
                    passesOver(PointBox{{boxes.left[lane], boxes.top[lane]},
                                        {boxes.right[lane], boxes.bottom[lane]},
                                        countIn(level, node * fan + lane)})) {
                    continue;
                }
            }
            if (level == 0) {
                searchLeaf(node * fan + lane, from, bound, visit);
            } else {
                node = node * fan + lane;
                --level;
                waiting[level] = gapsOf(levels_[level][node], from);
            }
        }
    }

    /// Calls `visit(begin, end)` for runs of slots that together hold just the points within `range`.
    template <class Visit>
    void forEachRunWithin(Vec2 from, float range, const Visit& visit) const {
        if (!levels_.empty()) {
            visitRuns(levels_.size() - 1, 0, from, range * range, visit);
        }
    }

    /// How many points forEachRunWithin() would give.
    std::size_t countWithin(Vec2 from, float range, InstructionSet instructions) const;

    /// Counts the points whose squared distance from every place between `low` and `high` is at most `most`,
    /// leaf by leaf. Calls `visit(first slot)` for each leaf that is in doubt.
    template <class Visit>
    std::size_t countSurelyWithin(Vec2 low, Vec2 high, float most, const Visit& visit) const {
        // The boxes in doubt, each as the level and the number of what it holds.
        std::array<std::array<std::size_t, 2>, fan * mostLevels> cut;
        cut[0] = {levels_.size() - 1, 0};
        std::size_t count = 0;
        for (std::size_t waiting = levels_.empty() ? 0 : 1; waiting > 0;) {
            const auto [level, node] = cut[--waiting];
            const Boxes& boxes = levels_[level][node];
            constexpr std::array<unsigned, fan> bits{1, 2, 4, 8, 16, 32, 64, 128};
            unsigned near = 0;
            unsigned inside = 0;
            CHASELAB_ONE_VECTOR
            for (std::size_t i = 0; i < fan; ++i) {
                const Vec2 gap{greater(greater(boxes.left[i] - high.x, low.x - boxes.right[i]), 0),
                               greater(greater(boxes.top[i] - high.y, low.y - boxes.bottom[i]), 0)};
                const Vec2 span{greater(high.x - boxes.left[i], boxes.right[i] - low.x),
                                greater(high.y - boxes.top[i], boxes.bottom[i] - low.y)};
                near |= bits[i] & (lengthSquared(gap) <= most ? ~0U : 0U);
                inside |= bits[i] & (lengthSquared(span) <= most ? ~0U : 0U);
            }
            for (near &= ~inside; inside != 0; inside &= inside - 1) {
                count += countIn(level, node * fan + std::countr_zero(inside));
            }
            for (; near != 0; near &= near - 1) {
                if (const std::size_t child = node * fan + std::countr_zero(near); level > 0) {
                    cut[waiting++] = {level - 1, child};
                } else {
                    visit(child * fan);
                }
            }
        }
        return count;
    }

private:
    static constexpr std::size_t mostLevels = 10;
    static constexpr std::int32_t laneBits = fan - 1;
    static constexpr std::int32_t done = 0x7fffffff;

    using Lanes = std::array<float, fan>;
    /// The bits of squared distances, which sort as they do, each with its lane in the lowest three.
    using Gaps = std::array<std::int32_t, fan>;

    struct alignas(64) Leaf {
        Lanes x;
        Lanes y;
    };

    struct alignas(64) Boxes {
        Lanes left;
        Lanes top;
        Lanes right;
        Lanes bottom;
    };

    /// Squared distances, as are those of furthestIn().
    static float nearestIn(const Boxes& boxes, std::size_t i, Vec2 from) {
        return lengthSquared(Vec2{from.x - clamped(from.x, boxes.left[i], boxes.right[i]),
                                  from.y - clamped(from.y, boxes.top[i], boxes.bottom[i])});
    }
    static float furthestIn(const Boxes& boxes, std::size_t i, Vec2 from) {
        return lengthSquared(Vec2{greater(from.x - boxes.left[i], boxes.right[i] - from.x),
                                  greater(from.y - boxes.top[i], boxes.bottom[i] - from.y)});
    }
    std::size_t countIn(std::size_t level, std::size_t box) const {
        const std::size_t span = fan << (3 * level);
        return lesser(span, count_ - box * span);
    }

    static Gaps gapsOf(const Boxes& boxes, Vec2 from) {
        Gaps gaps;
        CHASELAB_ONE_VECTOR
        for (std::int32_t i = 0; i <= laneBits; ++i) {
            gaps[i] = (std::bit_cast<std::int32_t>(nearestIn(boxes, i, from)) & ~laneBits) | i;
        }
        return gaps;
    }

    template <class Visit>
    void searchLeaf(std::size_t leaf, Vec2 from, const float& bound, const Visit& visit) const {
        Lanes gaps;
        unsigned near = 0;
        constexpr std::array<unsigned, fan> bits{1, 2, 4, 8, 16, 32, 64, 128};
        const Leaf& points = leaves_[leaf];
        const float most = bound;
        CHASELAB_ONE_VECTOR
        for (std::size_t i = 0; i < fan; ++i) {
            gaps[i] = lengthSquared(Vec2{points.x[i], points.y[i]} - from);
            near |= bits[i] & (gaps[i] < most ? ~0U : 0U);
        }
        for (; near != 0; near &= near - 1) {
            if (const std::size_t i = std::countr_zero(near); gaps[i] < bound) {
                visit(leaf * fan + i, gaps[i]);
            }
        }
    }

    template <class Visit>
    void visitRuns(std::size_t level, std::size_t node, Vec2 from, float most, const Visit& visit) const {
        const Boxes& boxes = levels_[level][node];
        const Gaps gaps = gapsOf(boxes, from);
        const std::size_t span = fan << (3 * level);
        for (std::size_t i = 0, child = node * fan; i < fan; ++i, ++child) {
            if (std::bit_cast<float>(gaps[i] & ~laneBits) > most) {
                continue;
            }
            if (furthestIn(boxes, i, from) <= most) {
                visit(child * span, child * span + countIn(level, child));
            } else if (level > 0) {
                visitRuns(level - 1, child, from, most, visit);
            } else {
                searchLeaf(child, from, std::nextafter(most, 2 * most + 1),
                           [&visit](std::size_t slot, float /*gap*/) { visit(slot, slot + 1); });
            }
        }
    }

    std::size_t count_ = 0;
    Recycled<Leaf> leaves_;            ///< What is left over lies infinitely far away, as do spare boxes.
    Recycled<Recycled<Boxes>> levels_; ///< The first has a box for each leaf, and the last one `Boxes`.
};

} // namespace chaselab::internal
