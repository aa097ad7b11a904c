// Searches for several places at once. Neighbours along the curve look at much the same points, so one walk
// of the tree serves them all, and each point is measured from all of them in one vector.
#include "world/herd.h"

#include <limits>

namespace chaselab::internal {
namespace {

template <class Value>
using PerPlace = std::array<Value, packetSize>;

/// Spare lanes repeat the last place.
struct Packet {
    alignas(64) PerPlace<float> x;
    PerPlace<float> y;
    Vec2 low;
    Vec2 high;

    explicit Packet(std::span<const PlacedPoint> places) : low(places[0].position), high(low) {
        for (std::size_t i = 0; i < packetSize; ++i) {
            const Vec2 place = places[lesser(i, places.size() - 1)].position;
            x[i] = place.x;
            y[i] = place.y;
            low = {lesser(low.x, place.x), lesser(low.y, place.y)};
            high = {greater(high.x, place.x), greater(high.y, place.y)};
        }
    }

    float gapTo(Vec2 point, std::size_t i) const { return lengthSquared(point - Vec2{x[i], y[i]}); }
};

} // namespace

bool Herd::nearestOfEach(std::span<const PlacedPoint> places, std::span<Sighted, packetSize> found) const {
    std::ranges::fill(found, Sighted{});
    if (shifts_.size() > 1) {
        return false;
    }
    return vectorised(instructions_, [&] {
        constexpr std::uint32_t tied = ~0U;
        const Packet packet(places);
        const Vec2 centre = (packet.low + packet.high) * 0.5F;
        PerPlace<float> offCentre;
        PerPlace<float> least;
        PerPlace<std::uint32_t> slots;
        CHASELAB_ONE_VECTOR
        for (std::size_t i = 0; i < packetSize; ++i) {
            offCentre[i] = std::sqrt(packet.gapTo(centre, i));
            least[i] = std::numeric_limits<float>::max();
            slots[i] = tied;
        }
        float bound = std::numeric_limits<float>::max();
        int looksLeft = 16 * packetSize; // Past that, searching one by one is quicker.
        const auto look = [&](std::size_t slot, float /*gap*/) {
            const Vec2 point = tree_.position(slot);
            CHASELAB_ONE_VECTOR
            for (std::size_t i = 0; i < packetSize; ++i) {
                const float gap = packet.gapTo(point, i);
                const std::uint32_t kept = gap == least[i] ? tied : slots[i];
                slots[i] = gap < least[i] ? static_cast<std::uint32_t>(slot) : kept;
                least[i] = lesser(gap, least[i]);
            }
            if (--looksLeft % 8 == 0) {
                std::int32_t furthest = 0; // The bits of a length sort as it does.
                CHASELAB_ONE_VECTOR
                for (std::size_t i = 0; i < packetSize; ++i) {
                    furthest =
                        greater(furthest, std::bit_cast<std::int32_t>(offCentre[i] + std::sqrt(least[i])));
                }
                const float range = 1.001F * std::bit_cast<float>(furthest) + tinyLength;
                bound = looksLeft > 0 ? range * range : 0;
            }
        };
        tree_.search(centre, bound, look, nullptr);
        for (std::size_t i = 0; i < packetSize && looksLeft > 0; ++i) {
            found[i] = slots[i] != tied ? member(slots[i]) : Sighted{};
        }
        return looksLeft > 0;
    });
}

void Herd::countWithinOfEach(std::span<const PlacedPoint> places, float range,
                             std::span<float> counts) const {
    const Packet packet(places);
    const Vec2 extent = packet.high - packet.low;
    if (shifts_.size() > 1 || extent.x + extent.y > 4 * range) {
        for (const PlacedPoint& place : places) {
            counts[place.index] = static_cast<float>(countWithin(place.position, range));
        }
        return;
    }
    vectorised(instructions_, [&, most = lesser(range, longestRange_) * lesser(range, longestRange_)] {
        PerPlace<std::uint32_t> onRim{};
        const std::size_t inside =
            tree_.countSurelyWithin(packet.low, packet.high, most, [&](std::size_t first) {
                std::array<Vec2, PointTree::fan> points;
                for (std::size_t slot = 0; slot < points.size(); ++slot) {
                    points[slot] = tree_.position(first / points.size() * points.size() + slot);
                }
                CHASELAB_ONE_VECTOR
                for (std::size_t i = 0; i < packetSize; ++i) {
                    for (const Vec2 point : points) {
                        onRim[i] += packet.gapTo(point, i) <= most ? 1 : 0;
                    }
                }
            });
        for (std::size_t i = 0; i < places.size(); ++i) {
            counts[places[i].index] = static_cast<float>(inside + onRim[i]);
        }
    });
}

} // namespace chaselab::internal
