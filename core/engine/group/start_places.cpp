#include "group/start_places.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

Point whereTargetStarts(const GroupSetting& setting) {
    const Target& target = setting.scenario.target;
    const bool followsTrack = target.motion.kind == MotionKind::Track && !target.motion.samples.empty();
    const Point place = followsTrack ? target.motion.samples.front().position : target.position;
    return setting.terrain.nearestClear(place, target.radius);
}

} // namespace

WayToTarget::WayToTarget(const GroupSetting& setting, Point target)
    : target_(target), reach_(setting.group().radius + setting.scenario.target.radius) {
    const Terrain& terrain = setting.terrain;
    if (terrain.walls() && setting.scenario.world.gravity == 0) {
        const std::vector<bool> all(terrain.doorsOpen().size(), true);
        grid_ = setting.navGrids.get(all.empty() ? terrain.walls() : terrain.withDoors(all).walls(),
                                     setting.group().radius);
    }
}

StartPlaces::StartPlaces(const GroupSetting& setting, Point target) : setting_(setting) {
    if (!setting.group().target && !setting.group().motion) {
        way_.emplace(setting, target);
    }
}

StartPlaces::StartPlaces(const GroupSetting& setting) : StartPlaces(setting, whereTargetStarts(setting)) {}

Point StartPlaces::of(std::size_t chaser, RandomStream stream, std::uint64_t round) const {
    const Start& start = setting_.group().start;
    return start.positions.empty() ? drawn(start, stream, chaser, round)
                                   : start.positions[chaser % start.positions.size()];
}

Point StartPlaces::scattered(std::size_t chaser, std::uint64_t round) const {
    return drawn({.wholePixels = setting_.group().start.wholePixels}, RandomStream::Scatter, chaser, round);
}

Point StartPlaces::drawn(const Start& start, RandomStream stream, std::size_t chaser,
                         std::uint64_t round) const {
    const std::uint64_t layout = setting_.group().start.layout.value_or(static_cast<int>(setting_.index));
    Random random(setting_.scenario.seed, stream, layout, chaser, round);
    const double radius = setting_.group().radius;
    const Point size = setting_.terrain.size();
    const Point from = start.from.value_or(insideBorder({0, 0}, radius, size));
    const Point to = start.to.value_or(insideBorder(size, radius, size));
    const auto draw = [&](double a, double b) {
        const auto [low, high] = std::minmax(a, b);
        return start.wholePixels ? std::floor(random.between(std::ceil(low), std::floor(high) + 1))
                                 : random.between(low, high);
    };
    Point place;
    std::optional<Point> firstClear;
    for (int attempt = 0; attempt < 32; ++attempt) {
        place = {draw(from.x, to.x), draw(from.y, to.y)};
        if (setting_.terrain.isClear(place, radius)) {
            if (!way_ || way_->leadsFrom(place)) {
                return place;
            }
            firstClear = firstClear.value_or(place);
        }
    }
    return firstClear.value_or(place);
}

Point startPlace(const GroupSetting& setting, RandomStream stream, std::size_t chaser, std::uint64_t round) {
    return StartPlaces(setting, toPoint(setting.target)).of(chaser, stream, round);
}

std::optional<double> startFacing(const Start& start, std::size_t chaser) {
    if (start.positions.empty()) {
        return std::nullopt;
    }
    const std::size_t place = chaser % start.positions.size();
    return place < start.facings.size() ? start.facings[place] : std::nullopt;
}

} // namespace chaselab::internal
