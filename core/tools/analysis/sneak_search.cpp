#include "analysis/sneak_search.h"

#include <numeric>
#include <queue>

namespace chaselab::internal {
namespace {

constexpr double endOfTime = std::numeric_limits<double>::infinity();

} // namespace

double SneakSearch::spacingIn(const World& world) {
    constexpr double placesAcross = 100;
    const double wanted = greater(world.size.x, world.size.y) / placesAcross;
    // The middle of every opening is a whole number of half cells from the origin.
    const double half = world.walls.cell() / 2;
    return world.walls.empty() ? wanted : half / greater(std::round(half / wanted), 1);
}

SneakSearch::SneakSearch(const Scenario& scenario, const Terrain& terrain, const GuardRounds& rounds,
                         Point start, Point goal)
    : rounds_(rounds), terrain_(terrain.withDoors(std::vector<bool>(terrain.doorsOpen().size(), true))),
      radius_(scenario.target.radius), speed_(scenario.target.motion.speed),
      topSpeed_(speed_ * greater<double>(std::ranges::max(terrain.profile().speed), 1)),
      spacing_(spacingIn(scenario.world)), bounds_{{lesser(lesser(start.x, goal.x), 0),
                                                    lesser(lesser(start.y, goal.y), 0)},
                                                   {greater(greater(start.x, goal.x), terrain.size().x),
                                                    greater(greater(start.y, goal.y), terrain.size().y)}},
      places_{{start}, {goal}} {
    if (scenario.world.walls.empty()) {
        spacing_ = greater(spacing_, length(bounds_.high - bounds_.low) / 300); // An end may lie far outside.
    }
    if (const double gravity = scenario.world.gravity; gravity > 0 && !scenario.target.body.flies) {
        const auto space = std::make_shared<const SideSpace>(Ground(scenario.world, terrain_), radius_);
        graph_ = std::make_unique<const SurfaceGraph>(
            space, Gait{.gravity = gravity, .speed = speed_, .jump = scenario.target.body.jump});
        for (Place& end : places_) {
            if (const Spot spot = spotFor(*space, gravity, end.point, {}, radius_); spot.surface != noIndex) {
                end = {{spot.x, space->surfaces()[spot.surface].y}, spot.surface};
            }
        }
    }
}

std::optional<std::size_t> SneakSearch::placeAt(int column, int row) {
    const auto [entry, isNew] = lattice_.try_emplace(std::int64_t{row} * (1 << 24) + column);
    if (const Point point{column * spacing_, row * spacing_}; isNew && bounds_.nearestTo(point) == point &&
                                                              terrain_.isClear(point, radius_) &&
                                                              terrain_.damageAt(point) <= 0) {
        entry->second = places_.size();
        places_.push_back({point});
    }
    return entry->second;
}

/// In 16 directions, so that no way is over 3% longer than a straight one.
std::vector<SneakSearch::Move> SneakSearch::findMoves(std::size_t place) {
    if (graph_) {
        return places_[place].surface == noIndex ? std::vector<Move>() : findMovesOnFoot(place);
    }
    const Point from = pointOf(place);
    std::vector<Move> moves;
    const auto add = [&](std::size_t to) {
        const Point end = pointOf(to);
        const double speed = speed_ * lesser(lesser(terrain_.speedAt(from), terrain_.speedAt(end)),
                                             terrain_.speedAt((from + end) / 2));
        if (to != place && speed > 0 &&
            (!terrain_.walls() || terrain_.walls()->hasClearWay(from, end, radius_))) {
            moves.push_back({to, length(end - from) / speed});
        }
    };
    for (int down = -2; down <= 2; ++down) {
        for (int across = -2; across <= 2; ++across) {
            const std::optional<std::size_t> to =
                std::gcd(across, down) <= 1
                    ? placeAt(static_cast<int>(std::lround(from.x / spacing_)) + across,
                              static_cast<int>(std::lround(from.y / spacing_)) + down)
                    : std::nullopt;
            if (to) {
                add(*to);
            }
        }
    }
    if (length(pointOf(goalPlace) - from) <= 2 * spacing_) {
        add(goalPlace);
    }
    return moves;
}

const std::vector<Watch>& SneakSearch::watchesOf(std::size_t place) {
    std::optional<std::vector<Watch>>& watches = places_[place].watches;
    return watches ? *watches : watches.emplace(rounds_.watchesOf(pointOf(place)));
}

void SneakSearch::addWatch(std::size_t place, const Watch& watch) {
    std::vector<Watch> watches = watchesOf(place);
    watches.insert(std::ranges::upper_bound(watches, watch.from, {}, &Watch::from), watch);
    places_[place].watches = std::move(watches);
}

void SneakSearch::forgetWatches() {
    for (Place& place : places_) {
        place.watches.reset();
    }
}

bool SneakSearch::wasReached(std::size_t place) const {
    const std::optional<std::vector<Gap>>& gaps = places_[place].gaps;
    return gaps && std::ranges::any_of(*gaps, [](const Gap& gap) { return gap.arrives < endOfTime; });
}

std::vector<SneakSearch::Gap>& SneakSearch::gapsOf(std::size_t place, std::optional<double> slack) {
    if (std::optional<std::vector<Gap>>& known = places_[place].gaps) {
        return *known;
    }
    std::vector<Gap>& gaps = places_[place].gaps.emplace();
    double from = 0;
    for (const Watch& watch : slack ? std::span(watchesOf(place)) : std::span<const Watch>()) {
        const double margin = watch.guard.group == noGroup ? 0 : *slack;
        if (watch.from - margin >= from) {
            gaps.push_back({from, watch.from - margin});
        }
        from = greater(from, watch.until + margin);
    }
    gaps.push_back({from, endOfTime});
    return gaps;
}

double SneakSearch::timeToLeave(const Move& move, double earliest, std::optional<double> slack) {
    for (std::size_t i = 0; i < move.flight.size();) {
        const auto [place, seconds] = move.flight[i];
        // The last gap has no end.
        const double wait =
            std::ranges::find_if(gapsOf(place, slack),
                                 [time = earliest + seconds](const Gap& gap) { return gap.until >= time; })
                ->from -
            (earliest + seconds);
        i = wait > 1e-9 ? 0 : i + 1;
        earliest += wait > 1e-9 ? wait : 0;
    }
    return earliest;
}

std::vector<SneakSearch::Visit> SneakSearch::wayTo(std::size_t gap) {
    std::vector<Visit> way;
    std::optional<double> leaves;
    for (std::size_t place = goalPlace;;) {
        const Gap& own = gapsOf(place, {})[gap];
        way.push_back({place, own.arrives, leaves.value_or(own.arrives)});
        if (place == startPlace) {
            return {way.rbegin(), way.rend()};
        }
        for (std::size_t i = own.by->flight.size(); i-- > 0;) {
            const auto [passed, seconds] = own.by->flight[i];
            way.push_back({passed, own.left + seconds, own.left + seconds});
        }
        leaves = own.left;
        place = own.placeBefore;
        gap = own.gapBefore;
    }
}

std::vector<SneakSearch::Visit> SneakSearch::quickest(double seconds, std::optional<double> slack,
                                                      const Job& job) {
    for (Place& place : places_) {
        place.gaps.reset();
    }
    Gap& first = gapsOf(startPlace, slack)[0];
    if (first.from > 0) {
        return {};
    }
    first.arrives = 0;
    const auto leastLeft = [this](std::size_t place) {
        const Point left = pointOf(goalPlace) - pointOf(place);
        return (graph_ ? std::abs(left.x) : length(left)) / topSpeed_;
    };
    using Entry = std::tuple<double, double, std::size_t, std::size_t>; // Its bound, arrival, place and gap.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, 0, startPlace, 0); !open.empty();) {
        job.checkCancelled();
        const auto [bound, arrives, place, gap] = open.top();
        open.pop();
        const Gap here = gapsOf(place, slack)[gap];
        if (arrives > here.arrives) {
            continue;
        }
        if (place == goalPlace) {
            return wayTo(gap);
        }
        std::optional<std::vector<Move>>& moves = places_[place].moves;
        for (const Move& move : moves ? *moves : moves.emplace(findMoves(place))) {
            std::vector<Gap>& gaps = gapsOf(move.to, slack);
            // Both ends must be unwatched for the whole of the move, but not while it is in the air.
            const double aloft = move.flight.empty() ? 0 : move.seconds;
            for (std::size_t i = 0; i < gaps.size() && gaps[i].from - aloft < here.until; ++i) {
                const double leaves = timeToLeave(move, greater(arrives, gaps[i].from - aloft), slack);
                const double end = leaves + move.seconds;
                if (end < gaps[i].arrives - 1e-9 && end <= lesser(here.until + aloft, gaps[i].until) &&
                    end + leastLeft(move.to) <= seconds) {
                    gaps[i] = {gaps[i].from, gaps[i].until, end, leaves, place, gap, &move};
                    open.emplace(end + leastLeft(move.to), end, move.to, i);
                }
            }
        }
    }
    return {};
}

} // namespace chaselab::internal
