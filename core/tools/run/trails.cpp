#include "run/trails.h"

#include "sim/engine.h"

namespace chaselab::internal {
namespace {

constexpr int trailSamplesPerSecond = 60;
constexpr std::size_t trailLength = 8 * trailSamplesPerSecond;
constexpr std::size_t mostTrails = 64; ///< Shared between the groups: long lines are slow to paint.

} // namespace

void Trails::Follower::follow(Vec2 position, Vec2 step, bool sample, const Terrain& terrain) {
    const Vec2 from = terrain.wrapped(position - step);
    const auto gap = [&terrain](Vec2 a, Vec2 b) { return length(terrain.nearestCopy(a, b) - b); };
    // A chaser that stops in mid-tick has no step left to show, but has not jumped.
    const float usual = places.size() > 1 ? gap(places.back(), places[places.size() - 2]) : 0;
    if (places.empty() || gap(from, last) > 0.5F + 2 * usual) {
        places = {from};
    }
    last = position;
    if (sample && !hasJustBeenAt(position)) {
        places.push_back(position);
        if (places.size() > trailLength) {
            places.pop_front();
        }
    }
}

/// A chaser that rests, or jitters on one spot, would otherwise wear away the trail that led it there.
bool Trails::Follower::hasJustBeenAt(Vec2 position) const {
    const auto recent = static_cast<std::ptrdiff_t>(std::min<std::size_t>(places.size(), 4));
    return std::any_of(places.end() - recent, places.end(),
                       [position](Vec2 place) { return lengthSquared(place - position) < 1e-6F; });
}

Trail Trails::Follower::upTo(Vec2 position) const {
    if (position != last) {
        return {}; // Moved since the last tick.
    }
    Trail trail(places.begin(), places.end());
    trail.push_back(position);
    return trail;
}

void Trails::follow(const Engine& engine) {
    const bool sample = engine.tick() % std::max(engine.scenario().tickRate / trailSamplesPerSecond, 1) == 0;
    targets_.resize(engine.targets().size());
    for (std::size_t arena = 0; arena < targets_.size(); ++arena) {
        const TargetState& target = engine.targets()[arena];
        targets_[arena].follow(toVec2(target.position), toVec2(target.step), sample, engine.terrain());
    }
    groups_.resize(engine.groups().size());
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const Chasers& chasers = engine.groups()[group].chasers;
        std::vector<Follower>& followers = groups_[group];
        const std::size_t count = std::min(chasers.size(), mostTrails / groups_.size());
        for (std::size_t i = 0; i < count; ++i) {
            // Chasers keep their order, so one that is not next in line has died.
            while (i < followers.size() && followers[i].serial != chasers.idOf(i)) {
                followers.erase(followers.begin() + static_cast<std::ptrdiff_t>(i));
            }
            if (i == followers.size()) {
                followers.push_back({.serial = chasers.idOf(i)});
            }
            followers[i].follow(chasers.position[i], chasers.velocity[i], sample, engine.terrain());
        }
        followers.resize(count);
    }
}

void Trails::addTo(Frame& frame, const Engine& engine) const {
    for (std::size_t arena = 0; arena < std::min(targets_.size(), frame.arenas.size()); ++arena) {
        frame.arenas[arena].targetTrail = targets_[arena].upTo(frame.arenas[arena].target);
    }
    for (std::size_t group = 0; group < std::min(groups_.size(), frame.groups.size()); ++group) {
        const Chasers& chasers = engine.groups()[group].chasers;
        for (std::size_t i = 0; i < std::min(groups_[group].size(), chasers.size()); ++i) {
            frame.groups[group].trails.push_back(groups_[group][i].upTo(chasers.position[i]));
        }
    }
}

} // namespace chaselab::internal
