// The moves of a sneak in a side view. Its places lie along the surfaces, and the target's own links join
// them.
#include "analysis/sneak_search.h"

namespace chaselab::internal {

std::size_t SneakSearch::placeOn(Spot spot) {
    const auto [entry, isNew] = spots_.try_emplace({spot.surface, spot.x}, places_.size());
    if (isNew) {
        places_.push_back({{spot.x, graph_->space().surfaces()[spot.surface].y}, spot.surface});
    }
    return entry->second;
}

SneakSearch::Move SneakSearch::moveAlong(const Link& link, double x, double walked) {
    std::vector<double> times;
    const std::vector<Point> arc = graph_->arcOf(link, x, &times);
    const Surface& landing = graph_->space().surfaces()[link.to];
    // A step up or down takes no time, but a track needs some.
    constexpr double leastSeconds = 1e-3;
    Move move{placeOn({link.to, landing.stretch.nearest(arc.back().x)}),
              walked + greater(link.seconds, leastSeconds)};
    for (std::size_t i = walked > 0 ? 0 : 1; i + 1 < arc.size(); ++i) {
        move.flight.push_back({places_.size(), walked + times[i]});
        places_.push_back({arc[i]});
    }
    return move;
}

std::vector<SneakSearch::Move> SneakSearch::findMovesOnFoot(std::size_t place) {
    const std::uint32_t number = places_[place].surface;
    const std::span<const Surface> surfaces = graph_->space().surfaces();
    const Surface& surface = surfaces[number];
    const double x = pointOf(place).x;
    const auto secondsTo = [&](double other) { return std::abs(other - x) / (speed_ * surface.speed); };
    std::vector<Move> moves;
    const Stretch room = surface.stretch.within({bounds_.low.x, bounds_.high.x});
    bool isOnLattice = false;
    for (const double step : {-1, 0, 1}) {
        const double next = room.nearest((std::round(x / spacing_) + step) * spacing_);
        if (next != x) {
            moves.push_back({placeOn({number, next}), secondsTo(next)});
        }
        isOnLattice = isOnLattice || next == x;
    }
    if (places_[goalPlace].surface == number && std::abs(pointOf(goalPlace).x - x) <= 2 * spacing_) {
        moves.push_back({goalPlace, secondsTo(pointOf(goalPlace).x)});
    }
    // If it could take off from a landing too, there would be no end of places.
    const Links& links = graph_->links();
    for (std::uint32_t index = links.first[number]; isOnLattice && index < links.first[number + 1]; ++index) {
        const Link& link = links.all[index];
        if (const double takeOff = link.takeOff.nearest(x);
            std::abs(takeOff - x) <= spacing_ && !surfaces[link.to].hurts) {
            moves.push_back(moveAlong(link, takeOff, secondsTo(takeOff)));
        }
    }
    return moves;
}

} // namespace chaselab::internal
