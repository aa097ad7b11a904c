#include "world/point_tree.h"

#include "parallel/lanes.h"

#include <limits>
#include <numeric>

namespace chaselab::internal {
namespace {

/// How far along a Hilbert curve through 65,536 x 65,536 cells one of them lies.
inline std::uint32_t hilbertKey(std::uint32_t x, std::uint32_t y) {
    std::uint32_t key = 0;
#pragma GCC unroll 16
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

/// Each point's key above its index, sorted.
std::vector<std::uint64_t> alongHilbertCurve(std::span<const Vec2> points, InstructionSet instructions) {
    Vec2 low = points[0];
    Vec2 high = points[0];
    for (const Vec2 point : points) {
        low = {lesser(low.x, point.x), lesser(low.y, point.y)};
        high = {greater(high.x, point.x), greater(high.y, point.y)};
    }
    const float scale = 65535 / greater(greater(high.x - low.x, high.y - low.y), 1e-6F);
    std::vector<std::uint64_t> keys(points.size());
    forEachLane(instructions, points.size(),
                [in = points.data(), out = keys.data(), low, scale](std::size_t i) {
                    const Vec2 cell = (in[i] - low) * scale;
                    out[i] = std::uint64_t{hilbertKey(static_cast<std::int32_t>(cell.x),
                                                      static_cast<std::int32_t>(cell.y))}
                                 << 32U |
                             i;
                });
    std::vector<std::uint64_t> sorted(keys.size());
    for (unsigned shift = 32; shift < 64; shift += 8) {
        std::array<std::uint32_t, 256> starts{};
        for (const std::uint64_t key : keys) {
            ++starts[(key >> shift) & 0xffU];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint64_t key : keys) {
            sorted[starts[(key >> shift) & 0xffU]++] = key;
        }
        keys.swap(sorted);
    }
    return keys;
}

} // namespace

PointTree::PointTree(std::span<const Vec2> points, InstructionSet instructions) : order_(points.size()) {
    if (points.empty()) {
        return;
    }
    Lanes nowhere;
    nowhere.fill(std::numeric_limits<float>::infinity());
    const auto eighths = [](std::size_t count) { return (count + fan - 1) / fan; };
    leaves_.resize(eighths(points.size()), {nowhere, nowhere});
    const std::vector<std::uint64_t> keys = alongHilbertCurve(points, instructions);
    for (std::size_t slot = 0; slot < keys.size(); ++slot) {
        order_[slot] = static_cast<std::uint32_t>(keys[slot]);
        leaves_[slot / fan].x[slot % fan] = points[order_[slot]].x;
        leaves_[slot / fan].y[slot % fan] = points[order_[slot]].y;
    }
    // `items` are what the new boxes hold: points, and then the boxes of the level below.
    for (std::size_t items = points.size(); levels_.empty() || items > fan; items = eighths(items)) {
        std::vector<Boxes> level(eighths(eighths(items)), {nowhere, nowhere, nowhere, nowhere});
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

} // namespace chaselab::internal
