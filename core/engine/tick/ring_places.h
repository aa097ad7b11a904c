#pragma once

#include "group/start_places.h"

namespace chaselab::internal {

/// Random places for one wave on a ring: on the floor that it crosses, and where that can be, with a way to
/// its centre.
class RingPlaces {
public:
    RingPlaces(Point centre, double radius, const GroupSetting& setting)
        : centre_(centre), radius_(radius), setting_(setting), way_(setting, centre) {}

    Point placeOf(std::uint32_t id, std::uint32_t key);

private:
    void survey();

    Point centre_;
    double radius_;
    const GroupSetting& setting_;
    WayToTarget way_;
    std::vector<Point> best_; ///< All round the ring. Found only once random tries have failed.
};

} // namespace chaselab::internal
