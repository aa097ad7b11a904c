#include "group/start_places.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

Point randomPlace(const Start& start, const GroupSetting& setting, Random random,
                  const WayToTarget* way = nullptr) {
    const double radius = setting.group().radius;
    const Point size = setting.terrain.size();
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
        if (setting.terrain.isClear(place, radius)) {
            if (way == nullptr || way->leadsFrom(place)) {
                return place;
            }
            firstClear = firstClear.value_or(place);
        }
    }
    return firstClear.value_or(place);
}

Random randomFor(const GroupSetting& setting, RandomStream stream, std::size_t chaser, std::uint64_t round) {
    const std::uint64_t layout = setting.group().start.layout.value_or(static_cast<int>(setting.index));
    return {setting.scenario.seed, stream, layout, chaser, round};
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

Point startPlace(const GroupSetting& setting, RandomStream stream, std::size_t chaser, std::uint64_t round) {
    const Start& start = setting.group().start;
    if (!start.positions.empty()) {
        return start.positions[chaser % start.positions.size()];
    }
    const Random random = randomFor(setting, stream, chaser, round);
    // Those that are there from the start can be seen and moved, and may be meant to be shut in.
    if (setting.terrain.walls() && !setting.group().target && !setting.group().motion &&
        (stream == RandomStream::Respawn ||
         (setting.group().spawn && chaser >= static_cast<std::size_t>(setting.group().count)))) {
        const WayToTarget way(setting, toPoint(setting.target));
        return randomPlace(start, setting, random, &way);
    }
    return randomPlace(start, setting, random);
}

Point firstPlace(const Scenario& scenario, std::size_t group, const Terrain& terrain, std::size_t chaser) {
    const NavGrids none;
    const Group& settings = scenario.groups[group];
    const bool differs = hasOwnGround(settings.body) && settings.start.positions.empty();
    return startPlace({scenario, group, differs ? terrain.seenBy(settings.body) : terrain, none},
                      RandomStream::Start, chaser, 0);
}

std::optional<double> startFacing(const Start& start, std::size_t chaser) {
    if (start.positions.empty()) {
        return std::nullopt;
    }
    const std::size_t place = chaser % start.positions.size();
    return place < start.facings.size() ? start.facings[place] : std::nullopt;
}

Point scatterPlace(const GroupSetting& setting, std::size_t chaser, std::uint64_t round) {
    const Start anywhere{.wholePixels = setting.group().start.wholePixels};
    return randomPlace(anywhere, setting, randomFor(setting, RandomStream::Scatter, chaser, round));
}

} // namespace chaselab::internal
