#include "arrange/arrangement.h"

#include "group/start_places.h"
#include "math/angles.h"
#include "params/limits.h"
#include "scenario/groups.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <utility>

namespace chaselab::internal {
namespace {

/// Whether a group's start is also where it spawns.
bool spawnsAtStart(const Group& group) {
    return group.spawn && !group.spawn->ring && group.spawn->from.empty();
}

/// More handles than this would be a crowd themselves.
constexpr int mostArranged = 300;

bool isArrangedOneByOne(const Group& group) {
    return group.count <= mostArranged && !spawnsAtStart(group);
}

/// So that files hold short numbers.
Point inHundredths(Point point) {
    return limits::nearestAllowed(Point{std::round(point.x * 100), std::round(point.y * 100)} / 100);
}

std::pair<Point, Point> startAreaOf(const Start& start, const World& world) {
    return {start.from.value_or(Point{}), start.to.value_or(world.size)};
}

double facingAt(const Scenario& scenario, const Group& group, std::size_t index, Point place) {
    const std::optional<double> own = spawnsAtStart(group) ? std::nullopt : startFacing(group.start, index);
    return own.value_or(group.start.heading.value_or(headingOf(scenario.target.position - place)));
}

void dropSpareFacings(Start& start) {
    start.facings.resize(std::min(start.facings.size(), start.positions.size()));
    while (!start.facings.empty() && !start.facings.back()) {
        start.facings.pop_back();
    }
}

} // namespace

std::vector<Point> Arrangement::chaserStarts(const Scenario& scenario, std::size_t group) {
    if (!terrain_ || world_ != scenario.world) {
        terrain_ = std::make_shared<const Terrain>(scenario.world);
        grids_ = std::make_shared<const NavGrids>();
        world_ = scenario.world;
    }
    const Group& settings = scenario.groups[group];
    const Terrain terrain = terrain_->seenBy(settings.body);
    const GroupSetting setting{scenario, group, terrain, *grids_};
    const StartPlaces starts(setting);
    std::vector<Point> places;
    for (std::size_t chaser = 0; std::cmp_less(chaser, settings.count); ++chaser) {
        const Point place = starts.of(chaser);
        places.push_back(settings.start.positions.empty() ? inHundredths(place) : place);
    }
    return places;
}

Start& Arrangement::listedStart(Scenario& scenario, std::size_t group) {
    Group& settings = scenario.groups.at(group);
    Start& start = settings.start;
    std::vector<std::optional<double>> facings = start.facings;
    if (isArrangedOneByOne(settings) && std::ssize(start.positions) < settings.count) {
        facings.resize(settings.count);
        for (std::size_t chaser = 0; chaser < facings.size(); ++chaser) {
            facings[chaser] = startFacing(start, chaser);
        }
        start.positions = chaserStarts(scenario, group);
    }
    facings.resize(start.positions.size());
    start.facings = std::move(facings);
    return start;
}

std::vector<Piece> Arrangement::pieces(const Scenario& scenario, Point targetNow) {
    using enum Piece::Kind;
    std::vector<Piece> all;
    if (const Motion& motion = scenario.target.motion; motion.kind != MotionKind::Track) {
        all.push_back(
            {Target, 0, 0, scenario.target.position, scenario.target.radius,
             motion.kind == MotionKind::Line ? std::optional(headingOf(motion.velocity)) : std::nullopt});
    }
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        const Group& group = scenario.groups[index];
        if (group.hidden) {
            continue;
        }
        const bool singly = isArrangedOneByOne(group);
        const std::vector<Point>& places = singly ? chaserStarts(scenario, index) : group.start.positions;
        for (std::size_t i = 0; i < std::min<std::size_t>(places.size(), mostArranged); ++i) {
            all.push_back({singly ? Chaser : Place, index, i, places[i], group.radius,
                           facingAt(scenario, group, i, places[i])});
        }
        if (!singly && places.empty() && (group.start.from || group.start.to)) {
            const auto [from, to] = startAreaOf(group.start, scenario.world);
            all.push_back({Area, index, 0, (from + to) / 2, group.radius});
        }
        if (group.spawn && group.spawn->ring) {
            all.push_back({Ring, index, 0, targetNow, *group.spawn->ring});
        }
    }
    return all;
}

void Arrangement::move(Scenario& scenario, const Piece& piece, Point to) {
    to = inHundredths(to);
    if (piece.kind == Piece::Kind::Target) {
        scenario.target.position = to;
        return;
    }
    Group& group = scenario.groups.at(piece.group);
    if (piece.kind == Piece::Kind::Ring) {
        group.spawn.value().ring = std::round(length(to - piece.position) * 10) / 10;
    } else if (piece.kind == Piece::Kind::Area) {
        const auto [first, last] = startAreaOf(group.start, scenario.world);
        group.start.from = inHundredths(to - (last - first) / 2);
        group.start.to = inHundredths(to + (last - first) / 2);
    } else {
        listedStart(scenario, piece.group).positions.at(piece.index) = to;
        dropSpareFacings(group.start);
    }
}

void Arrangement::turn(Scenario& scenario, const Piece& piece, double degrees) {
    degrees = std::remainder(std::round(degrees), 360) + 0.0;
    if (piece.kind == Piece::Kind::Target) {
        Point& velocity = scenario.target.motion.velocity;
        velocity = unitVector(degrees) * length(velocity);
        return;
    }
    Group& group = scenario.groups.at(piece.group);
    if (group.spawn && spawnsAtStart(group)) {
        group.start.heading = degrees;
        group.spawn->aim = SpawnAim::Heading;
    } else if (group.start.heading && group.count == 1 && group.start.facings.empty()) {
        group.start.heading = degrees; // The panel shows it.
    } else {
        listedStart(scenario, piece.group).facings.at(piece.index) = degrees;
        dropSpareFacings(group.start);
    }
}

void Arrangement::remove(Scenario& scenario, const Piece& piece) {
    if (piece.kind == Piece::Kind::Target) {
        throw InputError("", "The target cannot be removed.");
    }
    Group& group = scenario.groups.at(piece.group);
    if (piece.kind == Piece::Kind::Chaser || piece.kind == Piece::Kind::Place) {
        Start& start = listedStart(scenario, piece.group);
        const bool hasOwnChaser =
            piece.kind == Piece::Kind::Chaser || std::ssize(start.positions) == group.count;
        const std::size_t last = hasOwnChaser ? group.count - 1 : start.positions.size() - 1;
        start.positions.at(piece.index) = start.positions.at(last);
        start.facings.at(piece.index) = start.facings.at(last);
        start.positions.erase(start.positions.begin() + static_cast<std::ptrdiff_t>(last));
        start.facings.erase(start.facings.begin() + static_cast<std::ptrdiff_t>(last));
        dropSpareFacings(start);
        group.count -= hasOwnChaser ? 1 : 0;
        if (piece.kind == Piece::Kind::Chaser || !start.positions.empty()) {
            return;
        }
    }
    if (piece.kind != Piece::Kind::Ring) {
        group.count = 0;
    }
    if (piece.kind == Piece::Kind::Ring || spawnsAtStart(group)) {
        group.spawn.reset();
    }
}

Piece Arrangement::addChaser(Scenario& scenario, std::size_t group, Point at) {
    Group& settings = scenario.groups.at(group);
    const bool spawns = spawnsAtStart(settings);
    if (!spawns && settings.count >= mostArranged) {
        throw InputError("", "The group " + inQuotes(settings.name) +
                                 " is too large to place by hand: the limit is 300. Add another group.");
    }
    Start& start = listedStart(scenario, group);
    const auto index = spawns ? std::ssize(start.positions) : settings.count++;
    start.positions.insert(start.positions.begin() + index, inHundredths(at));
    start.facings.insert(start.facings.begin() + index, std::nullopt);
    dropSpareFacings(start);
    settings.hidden = false;
    return {spawns ? Piece::Kind::Place : Piece::Kind::Chaser, group, static_cast<std::size_t>(index), at};
}

Piece Arrangement::addSpawner(Scenario& scenario, std::size_t group, Point at) {
    if (!spawnsAtStart(scenario.groups.at(group))) {
        duplicateGroup(scenario, group);
        group = scenario.groups.size() - 1;
        scenario.groups[group].count = 0;
        scenario.groups[group].start = {};
        scenario.groups[group].spawn = Spawn{.every = 1, .max = 20};
    }
    return addChaser(scenario, group, at);
}

} // namespace chaselab::internal
