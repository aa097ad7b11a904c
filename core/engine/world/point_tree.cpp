#include "world/point_tree.h"

#include "parallel/lanes.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace chaselab::internal {
namespace {

/// How far along a Hilbert curve through 65,536 x 65,536 cells one of them lies.
inline std::uint32_t hilbertKey(std::uint32_t x, std::uint32_t y) {
    std::uint32_t key = 0;
    for (int bit = 15; bit >= 0; --bit) {
        const std::uint32_t isRight = (x >> bit) & 1U;
        const std::uint32_t isLow = (y >> bit) & 1U;
        key = key << 2U | ((3 * isRight) ^ isLow);
        // The curve runs through the two upper quarters mirrored in one diagonal or the other.
        const std::uint32_t mirror = ((x ^ y) ^ (0 - isRight)) & (isLow - 1);
        x ^= mirror;
        y ^= mirror;
    }
    return key;
}

/// By as many of the lower bits of their keys as three digits hold.
template <unsigned DigitBits>
void sortPartOfCurve(std::span<PlacedPoint> part, Recycled<PlacedPoint>& spare) {
    if (part.size() < (1U << DigitBits) / 8) {
        std::ranges::sort(
            part, {}, [](const PlacedPoint& point) { return std::uint64_t{point.key} << 32U | point.index; });
        return;
    }
    constexpr std::uint32_t mask = (1U << DigitBits) - 1;
    spare.assign(part.begin(), part.end());
    std::span<PlacedPoint> from = spare;
    for (unsigned shift = 0; shift < 3 * DigitBits; shift += DigitBits, std::swap(from, part)) {
        std::array<std::uint32_t, mask + 1> starts{};
        for (const PlacedPoint& point : from) {
            ++starts[(point.key >> shift) & mask];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const PlacedPoint& point : from) {
            part[starts[(point.key >> shift) & mask]++] = point;
        }
    }
}

} // namespace

Recycled<PlacedPoint> alongHilbertCurve(ConstVec2Span points, std::size_t count,
                                        InstructionSet instructions) {
    Vec2 low{1e30F, 1e30F};
    Vec2 high = -low;
    for (std::size_t i = 0; i < count; ++i) {
        low = {lesser(low.x, points.x[i]), lesser(low.y, points.y[i])};
        high = {greater(high.x, points.x[i]), greater(high.y, points.y[i])};
    }
    const float scale = 65535 / greater(greater(high.x - low.x, high.y - low.y), 1e-6F);
    Recycled<std::uint32_t> keys(count);
    forEachLane(instructions, count, [points, out = keys.data(), low, scale](std::size_t i) {
        const Vec2 cell = (points[i] - low) * scale;
        out[i] = hilbertKey(static_cast<std::int32_t>(cell.x), static_cast<std::int32_t>(cell.y));
    });
    Recycled<PlacedPoint> sorted(count);
    Recycled<PlacedPoint> spare;
    if (constexpr std::size_t mostInCache = 1U << 15U; count <= mostInCache) {
        for (std::uint32_t i = 0; i < count; ++i) {
            sorted[i] = {keys[i], i, points[i]};
        }
        sortPartOfCurve<11>(sorted, spare);
        return sorted;
    }
    // One pass deals them into parts of the curve that fit the cache, and each part is then sorted by itself.
    std::array<std::uint32_t, 257> ends{};
    for (const std::uint32_t key : keys) {
        ++ends[(key >> 24U) + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    for (std::uint32_t i = 0; i < count; ++i) {
        sorted[ends[keys[i] >> 24U]++] = {keys[i], i, points[i]};
    }
    for (std::uint32_t part = 0, begin = 0; part < 256; begin = ends[part++]) {
        sortPartOfCurve<8>(std::span(sorted).subspan(begin, ends[part] - begin), spare);
    }
    return sorted;
}

PointTree::PointTree(std::span<const PlacedPoint> points) : count_(points.size()) {
    if (points.empty()) {
        return;
    }
    Lanes nowhere;
    nowhere.fill(std::numeric_limits<float>::infinity());
    const auto eighths = [](std::size_t count) { return (count + fan - 1) / fan; };
    leaves_.resize(eighths(points.size()), {nowhere, nowhere});
    for (std::size_t slot = 0; slot < points.size(); ++slot) {
        leaves_[slot / fan].x[slot % fan] = points[slot].position.x;
        leaves_[slot / fan].y[slot % fan] = points[slot].position.y;
    }
    // `items` are what the new boxes hold: points, and then the boxes of the level below.
    for (std::size_t items = points.size(); levels_.empty() || items > fan; items = eighths(items)) {
        Recycled<Boxes> level(eighths(eighths(items)), {nowhere, nowhere, nowhere, nowhere});
        for (std::size_t box = 0; box < eighths(items); ++box) {
            const Boxes held = levels_.empty()
                                   ? Boxes{leaves_[box].x, leaves_[box].y, leaves_[box].x, leaves_[box].y}
                                   : levels_.back()[box];
            Vec2 low{held.left[0], held.top[0]};
            Vec2 high{held.right[0], held.bottom[0]};
            for (std::size_t i = 1; i < lesser(fan, items - box * fan); ++i) {
                low = {lesser(low.x, held.left[i]), lesser(low.y, held.top[i])};
                high = {greater(high.x, held.right[i]), greater(high.y, held.bottom[i])};
            }
            Boxes& own = level[box / fan];
            own.left[box % fan] = low.x;
            own.top[box % fan] = low.y;
            own.right[box % fan] = high.x;
            own.bottom[box % fan] = high.y;
        }
        levels_.push_back(std::move(level));
    }
}

std::size_t PointTree::countWithin(Vec2 from, float range, InstructionSet instructions) const {
    return vectorised(instructions, [this, from, most = range * range] {
        std::array<std::uint32_t, fan> onRim{};
        const std::size_t inside = countSurelyWithin(from, from, most, [&](std::size_t first) {
            const Leaf& leaf = leaves_[first / fan];
            CHASELAB_ONE_VECTOR
            for (std::size_t i = 0; i < fan; ++i) {
                onRim[i] += lengthSquared(Vec2{leaf.x[i], leaf.y[i]} - from) <= most ? 1 : 0;
            }
        });
        return inside + std::reduce(onRim.begin(), onRim.end());
    });
}

} // namespace chaselab::internal
