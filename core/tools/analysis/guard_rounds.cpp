#include "analysis/guard_rounds.h"

#include "analysis/exit_logic.h"
#include "math/angles.h"

#include <chaselab/error.h>

namespace chaselab::internal {
namespace {

Scenario withNoTarget(Scenario scenario) {
    scenario.target.motion = {};
    scenario.target.body.untouchable = true;
    scenario.end = {};
    scenario.log.clear();
    return scenario;
}

/// By state: how far it hears, as far as its conditions spell that out.
std::vector<double> writtenEarshots(const Scenario& scenario, const Group& group) {
    std::vector<double> earshots;
    for (const EnemyState& state : group.states) {
        const double earshot = earshotOf(scenario, group, state);
        earshots.push_back(std::isfinite(earshot) ? earshot : 0);
    }
    earshots.resize(std::max<std::size_t>(earshots.size(), 1));
    return earshots;
}

/// One guard's first time round its route.
struct Lap {
    std::vector<std::size_t> passed; ///< The points, in the order in which it first came to them.
    double lastNews = 0;             ///< Seconds.
    bool isOver = false;

    /// True as it comes back to the first, having passed all the others.
    bool ends(const PatrolRoute& route, Point place, double near, const Engine& engine) {
        for (std::size_t point = 0; point < route.points.size(); ++point) {
            if (length(engine.terrain().nearestCopy(route.points[point] - place, {})) > near) {
                continue;
            }
            if (std::ranges::count(passed, point) == 0) {
                passed.push_back(point);
                lastNews = engine.time();
            } else if (point == passed.front() && passed.size() == route.points.size()) {
                return true;
            }
        }
        return false;
    }
};

} // namespace

std::vector<std::size_t> guardsOf(const Scenario& scenario) {
    std::vector<std::size_t> guards;
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        const Group& group = scenario.groups[index];
        const bool isShot = group.spawn ? !group.spawn->from.empty() || group.lifetime : group.count == 0;
        if (!group.motion && (group.sight || !isShot) &&
            std::ranges::count(quarryOf(scenario, group), scenario.groups.size()) > 0) {
            guards.push_back(index);
        }
    }
    return guards;
}

double longestLap(const Scenario& scenario, const Job& job) {
    constexpr double shortest = 10;
    constexpr double longest = 600;
    constexpr double givesUpAfter = 120; // Seconds in which a guard comes to no new point.
    if (scenario.routes.empty()) {
        return shortest;
    }
    const std::vector<std::size_t> guards = guardsOf(scenario);
    Engine engine(withNoTarget(scenario), Executor(1));
    std::map<BodyId, Lap> laps;
    double seconds = shortest;
    for (bool isWalking = true; (isWalking || engine.time() < shortest) && engine.time() < longest;
         engine.step()) {
        job.checkCancelled();
        isWalking = false;
        for (const std::size_t group : guards) {
            const GroupState& state = engine.groups()[group];
            constexpr std::size_t mostFollowed = 256;
            for (std::size_t i = 0; i < std::min(state.chasers.size(), mostFollowed); ++i) {
                const Mode& mode = state.modeOf(i);
                const PatrolRoute& route = mode.routeOf(state.chasers.idOf(i));
                Lap& lap = laps[{static_cast<std::uint32_t>(group), state.chasers.idOf(i)}];
                const double near =
                    state.settingsOf(i).radius + scenario.world.walls.cell() / 2 + 2 * mode.speed;
                if (!lap.isOver && route.points.size() > 1 &&
                    lap.ends(route, toPoint(state.chasers.position[i]), near, engine)) {
                    lap.isOver = true;
                    seconds = greater(seconds, engine.time() +
                                                   lesser(near / greater(mode.pixelsPerSecond, 1), shortest));
                }
                isWalking = isWalking || (!lap.isOver && (route.points.size() > 1 || !lap.passed.empty()) &&
                                          engine.time() < lap.lastNews + givesUpAfter);
                seconds = greater(seconds, lap.lastNews);
            }
        }
    }
    return std::ceil(lesser(seconds, longest));
}

GuardRounds::GuardRounds(const Scenario& scenario, double seconds, double margin, const Job& job)
    : radius_(scenario.target.radius), margin_(margin), earshots_(scenario.groups.size()) {
    constexpr int looksASecond = 20;
    constexpr std::size_t mostLooks = 4'000'000;
    const int every = std::max(scenario.tickRate / looksASecond, 1);
    interval_ = static_cast<double>(every) / scenario.tickRate;
    std::map<std::size_t, std::vector<double>> earshots;
    for (const std::size_t group : guardsOf(scenario)) {
        earshots[group] = writtenEarshots(scenario, scenario.groups[group]);
    }
    std::map<BodyId, std::size_t> open;
    std::size_t looks = 0;
    for (Engine engine(withNoTarget(scenario), Executor(1)); engine.time() <= seconds + interval_;
         engine.step()) {
        job.checkCancelled();
        if (engine.tick() % every != 0) {
            continue;
        }
        for (const auto& [group, byState] : earshots) {
            const Chasers& chasers = engine.groups()[group].chasers;
            looks += chasers.size() + 1;
            if (looks > mostLooks) {
                throw InputError("", "so many guards for so long are past the limit of a search, which is "
                                     "200,000 guard-seconds");
            }
            for (std::uint32_t i = 0; i < chasers.size(); ++i) {
                if (isActive(chasers.status[i])) {
                    note(engine, {static_cast<std::uint32_t>(group), i}, byState[chasers.stateOf(i)], open);
                }
            }
        }
        terrains_.push_back(engine.terrainOf(engine.targetGroup()));
    }
}

void GuardRounds::note(const Engine& engine, BodyIndex body, double earshot,
                       std::map<BodyId, std::size_t>& open) {
    constexpr std::size_t looksInAStretch = 16;
    const GroupState& state = engine.groups()[body.group];
    const Group& settings = state.settingsOf(body.index);
    const Sight sight = settings.sight.value_or(Sight{.range = 0});
    const Look look{terrains_.size(),
                    {toPoint(state.chasers.position[body.index]), toPoint(state.chasers.gazeOf(body.index)),
                     sight.range, unitVector(sight.cone / 2)},
                    greater(earshot, settings.sight ? settings.radius + radius_ : 0),
                    settings.reaction.value_or(0)};
    const BodyId guard{body.group, state.chasers.idOf(body.index)};
    if (!open.contains(guard) || stretches_[open[guard]].looks.size() == looksInAStretch) {
        open[guard] = stretches_.size();
        stretches_.push_back({guard});
    }
    Stretch& stretch = stretches_[open[guard]];
    stretch.looks.push_back(look);
    stretch.furthest = greater(stretch.furthest, length(look.view.centre - stretch.looks[0].view.centre) +
                                                     greater(sight.range, look.earshot));
}

bool GuardRounds::notices(const Look& look, double earshot, Point place) const {
    const Terrain& terrain = terrains_[look.moment];
    const Point eye = look.view.centre;
    place = terrain.nearestCopy(place, eye);
    const double distance = length(place - eye) - margin_;
    return (earshot > 0 && distance <= earshot) ||
           (look.view.radius > 0 && distance <= look.view.radius && look.view.gapTo(place) <= margin_ &&
            (!terrain.sightWalls() || terrain.sightWalls()->hasClearWay(eye, place, 0)));
}

std::vector<Watch> GuardRounds::watchesOf(Point place) const {
    std::vector<Watch> watches;
    // It may have been so since the moment before, and may be until the next.
    const auto add = [&](double time, BodyId guard) {
        if (watches.empty() || watches.back().guard != guard || time < watches.back().from ||
            time - interval_ > watches.back().until) {
            watches.push_back({time - interval_, time, guard});
        }
        watches.back().until = greater(watches.back().until, time + interval_);
    };
    for (const Stretch& stretch : stretches_) {
        const double earshot = earshots_[stretch.guard.group];
        if (length(terrains_[0].nearestCopy(place - stretch.looks[0].view.centre, {})) <=
            stretch.furthest + earshot + margin_) {
            for (const Look& look : stretch.looks) {
                if (notices(look, greater(look.earshot, earshot), place)) {
                    add(static_cast<double>(look.moment) * interval_ - look.delay, stretch.guard);
                }
            }
        }
    }
    bool isShut = false;
    for (std::size_t moment = 0; moment < terrains_.size() && !terrains_[0].doorsOpen().empty(); ++moment) {
        if (const std::shared_ptr<const WallMap>& walls = terrains_[moment].plannedWalls();
            moment == 0 || walls != terrains_[moment - 1].plannedWalls()) {
            isShut = !walls->isClear(place, radius_);
        }
        if (isShut) {
            add(static_cast<double>(moment) * interval_, {});
        }
    }
    std::ranges::stable_sort(watches, {}, &Watch::from);
    return watches;
}

void GuardRounds::sharpenEars(std::size_t group, double earshot) {
    earshots_[group] = greater(earshots_[group], earshot);
}

Sector GuardRounds::viewOf(BodyId guard, double time) const {
    Sector view;
    double least = std::numeric_limits<double>::infinity();
    for (const Stretch& stretch : stretches_) {
        for (std::size_t i = 0; stretch.guard == guard && i < stretch.looks.size(); ++i) {
            if (const double gap = std::abs(static_cast<double>(stretch.looks[i].moment) * interval_ - time);
                gap < least) {
                least = gap;
                view = stretch.looks[i].view;
            }
        }
    }
    return view;
}

} // namespace chaselab::internal
