#include "tick/ring_places.h"

#include "math/angles.h"

#include <numbers>

namespace chaselab::internal {

Point RingPlaces::placeOf(std::uint32_t id, std::uint32_t key) {
    constexpr std::uint32_t firstTry = 100; // Lower numbers belong to rules and conditions.
    double turn = 0;
    for (std::uint32_t attempt = firstTry; attempt < firstTry + 32; ++attempt) {
        turn =
            lang::mixed(static_cast<float>(id & exactInFloat), static_cast<float>(key + attempt)) * 0x1p-24;
        const Point place = centre_ + unitVector(360 * turn) * radius_;
        if (setting_.terrain.isClear(place, setting_.group().radius) && way_.leadsFrom(place)) {
            return place;
        }
    }
    if (best_.empty()) {
        survey();
    }
    const auto count = static_cast<double>(best_.size());
    // That last turn was a bad one, so its leading digits are not even.
    return best_[static_cast<std::size_t>(turn * 4096 * count) % best_.size()];
}

/// Where the ring crosses no floor at all, this finds the floor that is nearest to its distance.
void RingPlaces::survey() {
    const double spacing = setting_.terrain.floor()->cell() / 2;
    const int count = static_cast<int>(clamped(2 * std::numbers::pi * radius_ / spacing, 32, 4096));
    Recycled<std::pair<double, Point>> found;
    for (int i = 0; i < count; ++i) {
        const Point place = setting_.terrain.nearestClear(centre_ + unitVector(360.0 * i / count) * radius_,
                                                          setting_.group().radius);
        found.emplace_back(std::abs(length(place - centre_) - radius_), place);
    }
    const double least = std::ranges::min(found, {}, &std::pair<double, Point>::first).first;
    for (const bool needsWay : {true, false}) {
        for (const auto& [error, place] : found) {
            if (error <= least + 0.002 * radius_ && (!needsWay || way_.leadsFrom(place))) {
                best_.push_back(place);
            }
        }
        if (!best_.empty()) {
            return;
        }
    }
}

} // namespace chaselab::internal
