#pragma once

#include "math/vec2_span.h"
#include "parallel/executor.h"

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace chaselab::internal {

struct PlacedPoint {
    std::uint32_t key = 0;
    std::uint32_t index = 0;
    Vec2 position;
};

/// The points in an order in which neighbours are near one another. Those on one spot keep their order.
std::vector<PlacedPoint> alongHilbertCurve(ConstVec2Span points, std::size_t count,
                                           InstructionSet instructions);

/// Finds points near a place, however they are spread. They are sorted along a Hilbert curve, and each eight
/// that follow one another share a box, as do each eight boxes. Immutable.
class PointTree {
public:
    PointTree() = default;
    /// A point's slot is its place in `points`, which are in the order of the curve.
    explicit PointTree(std::span<const PlacedPoint> points);

    Vec2 position(std::size_t slot) const {
        return {leaves_[slot / fan].x[slot % fan], leaves_[slot / fan].y[slot % fan]};
    }

    /// Calls `visit(slot, squared distance)` for the points that are nearer than the square root of `bound`,
    /// the near ones mostly first. The call may lower `bound`.
    template <class Visit>
    void search(Vec2 from, const float& bound, const Visit& visit) const {
        if (levels_.empty()) {
            return;
        }
        std::array<Gaps, mostLevels> waiting;
        std::size_t level = levels_.size() - 1;
        std::size_t node = 0;
        waiting[level] = gapsOf(levels_[level][0], from);
        while (level < levels_.size()) {
            std::int32_t least = waiting[level][0];
            for (const std::int32_t gap : waiting[level]) {
                least = lesser(least, gap);
            }
            if ((least & ~laneBits) >= std::bit_cast<std::int32_t>(bound)) {
                ++level;
                node /= fan;
                continue;
            }
            const std::size_t lane = least & laneBits;
            waiting[level][lane] = done;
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

private:
    static constexpr std::size_t fan = 8;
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

    static Gaps gapsOf(const Boxes& boxes, Vec2 from) {
        Gaps gaps;
        for (std::int32_t i = 0; i <= laneBits; ++i) {
            const Vec2 gap{from.x - clamped(from.x, boxes.left[i], boxes.right[i]),
                           from.y - clamped(from.y, boxes.top[i], boxes.bottom[i])};
            gaps[i] = (std::bit_cast<std::int32_t>(lengthSquared(gap)) & ~laneBits) | i;
        }
        return gaps;
    }

    template <class Visit>
    void searchLeaf(std::size_t leaf, Vec2 from, const float& bound, const Visit& visit) const {
        Lanes gaps;
        unsigned near = 0;
        for (std::size_t i = 0; i < fan; ++i) {
            gaps[i] = lengthSquared(Vec2{leaves_[leaf].x[i], leaves_[leaf].y[i]} - from);
            near |= gaps[i] < bound ? 1U << i : 0;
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
            const Vec2 furthest{greater(from.x - boxes.left[i], boxes.right[i] - from.x),
                                greater(from.y - boxes.top[i], boxes.bottom[i] - from.y)};
            if (lengthSquared(furthest) <= most) {
                visit(child * span, lesser((child + 1) * span, count_));
            } else if (level > 0) {
                visitRuns(level - 1, child, from, most, visit);
            } else {
                searchLeaf(child, from, std::nextafter(most, 2 * most + 1),
                           [&visit](std::size_t slot, float /*gap*/) { visit(slot, slot + 1); });
            }
        }
    }

    std::size_t count_ = 0;
    std::vector<Leaf> leaves_; ///< What is left over lies infinitely far away, as do spare boxes.
    std::vector<std::vector<Boxes>> levels_; ///< The first has a box for each leaf, and the last one `Boxes`.
};

} // namespace chaselab::internal
