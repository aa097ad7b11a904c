#include "analysis/barriers.h"

#include "scenario/overrides.h"
#include "text/words.h"
#include "world/kinds.h"

#include <algorithm>

namespace chaselab::internal {

BarrierCheck::BarrierCheck(const Engine& engine, const Body& body, double radius)
    : engine_(engine), body_(body), radius_(radius) {
    const World& world = engine.scenario().world;
    for (std::size_t door = 0; const auto& entry : world.doors) {
        if (!engine.terrain().doorsOpen()[door++]) {
            suspects_.push_back({Barrier::Kind::Door, entry.first});
        }
    }
    for (const std::string& name : kindNames(world)) {
        if (name != "wall" &&
            kindForBody(kindOfCell(world, cellNamed(world, name).value_or(0)), body).speed == 0) {
            suspects_.push_back({Barrier::Kind::Ground, name});
        }
    }
}

const std::shared_ptr<const WallMap>& BarrierCheck::wallsWithout(std::size_t lifted) {
    const auto [walls, isNew] = walls_.try_emplace(lifted);
    if (isNew) {
        Body body = body_;
        for (const Barrier& suspect : std::span(suspects_).first(lifted)) {
            if (suspect.kind == Barrier::Kind::Door) {
                body.opens.push_back(suspect.name);
            } else {
                body.terrain[suspect.name] = 1;
            }
        }
        walls->second = engine_.terrain().seenBy(body).plannedWalls();
    }
    return walls->second;
}

bool BarrierCheck::reaches(Point place, const Quarry& quarry, double radius, std::size_t lifted) {
    const Point target = quarry.position;
    const std::shared_ptr<const NavGrid> grid = engine_.navGrids().get(wallsWithout(lifted), radius);
    double gap = length(target - place);
    if (const std::optional<NavNode> entry = grid->entryFrom(place)) {
        const std::uint32_t region = grid->region(*entry);
        const auto [known, isNew] = nearest_.try_emplace({lifted, radius, region, target.x, target.y});
        if (isNew) {
            known->second = length(target - grid->lastPlace(grid->nearestIn(region, target), target));
        }
        gap = lesser(gap, known->second);
    }
    return gap <= radius + quarry.radius;
}

Barrier BarrierCheck::barrierAt(Point place, const Quarry& quarry) {
    if (!engine_.terrain().walls() || reaches(place, quarry, radius_)) {
        return {};
    }
    if (reaches(place, quarry, slimRadius())) {
        return {Barrier::Kind::Narrow};
    }
    // The one to blame is the last of the fewest that must be lifted.
    const auto blamed = std::ranges::partition_point(suspects_, [&](const Barrier& suspect) {
        return !reaches(place, quarry, slimRadius(), &suspect - suspects_.data() + 1);
    });
    return blamed != suspects_.end() ? *blamed : Barrier{Barrier::Kind::Sealed};
}

std::optional<double> BarrierCheck::widestFit(Point place, const Quarry& quarry) {
    if (barrierAt(place, quarry).kind != Barrier::Kind::Narrow) {
        return std::nullopt;
    }
    // An opening spans a whole number of cells along each axis, so only a few radii need a look.
    const double half = engine_.scenario().world.walls.cell() / 2;
    const auto longest = static_cast<int>(radius_ / half);
    constexpr int mostSlant = 64;
    std::vector<double> radii{slimRadius()};
    for (int along = 1; along <= longest; ++along) {
        for (int across = 0; across <= lesser(along, mostSlant); ++across) {
            if (const double fit = half * std::sqrt(1.0 * along * along + across * across); fit < radius_) {
                radii.push_back(fit);
            }
        }
    }
    std::ranges::sort(radii);
    radii.erase(std::unique(radii.begin(), radii.end()), radii.end());
    return *(std::partition_point(radii.begin() + 1, radii.end(),
                                  [&](double fit) { return reaches(place, quarry, fit); }) -
             1);
}

Body mostMobileBody(const Group& group) {
    Body body = group.body;
    for (std::size_t state = 0; state < group.states.size(); ++state) {
        const Body own = overridableSettingsIn(group, state).body;
        body.flies = body.flies || own.flies;
        body.opens.insert(body.opens.end(), own.opens.begin(), own.opens.end());
        for (const auto& [kind, speed] : own.terrain) {
            if (speed > 0) {
                body.terrain[kind] = speed;
            }
        }
    }
    return body;
}

std::string describeBarrier(const Barrier& barrier, const World& world, bool doorHasOpened) {
    if (barrier.kind != Barrier::Kind::Door) {
        return barrier.kind == Barrier::Kind::Ground ? "it cannot cross " + printable(barrier.name)
                                                     : "walls seal the target off";
    }
    const std::string& condition = world.doors.at(barrier.name).openWhen;
    return "the door " + inQuotes(barrier.name) +
           (doorHasOpened       ? " has shut"
            : condition.empty() ? " never opens"
                                : " never opens, as " + inQuotes(condition) + " is never true in this run");
}

std::string nameOfNearestWall(const World& world, const WallMap& walls, Point place, double range) {
    const Point edge = walls.nearestWall(place, range).value_or(place);
    const Point inside = edge + directionOr(edge - place, {}) * (walls.cell() / 100);
    if (const std::string door = doorAt(world, inside); !door.empty()) {
        return "the door " + inQuotes(door);
    }
    const GridCell at = gridCellAt(world.walls, inside);
    const std::uint8_t cell = world.walls.kindAt(at.x, at.y);
    return cell != WallGrid::wallCell && walls.profile().stops(cell) ? printable(kindOfCell(world, cell).name)
                                                                     : "a wall";
}

} // namespace chaselab::internal
