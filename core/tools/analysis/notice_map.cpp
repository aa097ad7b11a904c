#include "analysis/notice_map.h"

#include "analysis/batch.h"
#include "analysis/exit_logic.h"
#include "analysis/guard_rounds.h"
#include "scenario/groups.h"
#include "text/words.h"
#include "tick/field_of_view.h"
#include "tick/perception.h"

#include <numeric>

namespace chaselab::internal {
namespace {

Scenario withStillTarget(Scenario scenario, std::size_t group) {
    if (const Group& guards = scenario.groups.at(group);
        guards.target && std::ranges::count(quarryOf(scenario, guards), scenario.groups.size()) == 0) {
        throw InputError("", inQuotes(guards.name) + " is after " + inQuotes(guards.target->group) +
                                 ", and never notices the target");
    }
    scenario.target.motion = {};
    scenario.end = {};
    const std::vector<std::size_t> kept = groupsThatSway(scenario, group);
    return withOnlyGroups(std::move(scenario), kept);
}

/// Guards do the same wherever the target is, until it comes into view or earshot. So one run shows which
/// cells they never notice, and where the run of each other cell may start.
class Rounds {
public:
    Rounds(const Stakeout& stakeout, std::span<const Point> places, std::int64_t endTick, const Job& job)
        : snapshots_{stakeout.start()}, firstSnapshots_(places.size(), 0) {
        const Scenario& scenario = stakeout.start().scenario();
        const Group& group = scenario.groups[0];
        const double earshot = stakeout.earshot();
        if (scenario.groups.size() > 1 || !group.sight || group.reaction || group.spawn ||
            stakeout.start().groups()[0].modes->builds.size() > 1 || std::isinf(earshot)) {
            return;
        }
        const auto blind = std::make_shared<Scenario>(scenario);
        blind->groups[0].sight = Sight{group.sight->range, 0, group.sight->search};
        Engine engine = stakeout.start();
        engine.apply(ChangeScenario{blind});
        engine.apply(PlaceTarget{{-group.sight->range, -group.sight->range}});
        // What it hears, it notices from any side and through walls, as it does a touch.
        const auto allRound =
            static_cast<float>(greater(group.radius + scenario.target.radius, 1.001 * earshot));
        const FieldOfView view(*group.sight, engine.terrain(), allRound);
        const Vec2 parked = toVec2(engine.targets()[0].position);
        const std::int64_t mostSnapshots = group.count <= 10'000 ? 64 : 1;
        std::vector<std::size_t> unseen(places.size());
        std::iota(unseen.begin(), unseen.end(), 0);
        while (engine.tick() < endTick && !unseen.empty()) {
            const Chasers& chasers = engine.groups()[0].chasers;
            for (std::size_t i = 0; i < chasers.size(); ++i) {
                job.checkCancelled();
                const Vec2 eye = chasers.position[i];
                if (length(engine.terrain().nearestCopy(parked, eye) - eye) <= allRound) {
                    return; // It has come upon the target that was put out of its way.
                }
                std::erase_if(unseen, [&, gaze = chasers.gazeOf(i)](std::size_t cell) {
                    firstSnapshots_[cell] = snapshots_.size() - 1;
                    return view.holds(eye, gaze, engine.terrain().nearestCopy(toVec2(places[cell]), eye));
                });
            }
            engine.step();
            if (std::ranges::count(chasers.sight, SightState::Sees) > 0) {
                return; // It is looking straight at it.
            }
            if (engine.tick() % (endTick / mostSnapshots + 1) == 0) {
                snapshots_.emplace_back(engine).apply(ChangeScenario{stakeout.start().sharedScenario()});
            }
        }
        for (const std::size_t cell : unseen) {
            firstSnapshots_[cell].reset();
        }
    }

    /// Null if the cell is never in view.
    const Engine* startFor(std::size_t cell) const {
        const std::optional<std::size_t>& first = firstSnapshots_[cell];
        return first ? &snapshots_[*first] : nullptr;
    }

private:
    std::vector<Engine> snapshots_;
    std::vector<std::optional<std::size_t>> firstSnapshots_;
};

} // namespace

bool hasNoticed(const GroupState& group, std::size_t chaser, const std::vector<bool>& isIdle) {
    const Chasers& chasers = group.chasers;
    return !isIdle[chasers.stateOf(chaser)] ||
           (group.modeOf(chaser).behaviour->heedsTarget &&
            (!group.settingsOf(chaser).sight || chasers.sight[chaser] == SightState::Sees));
}

Stakeout::Stakeout(const Scenario& scenario, std::size_t group, const Executor& executor)
    : start_(withStillTarget(scenario, group), executor),
      group_(groupIndex(start_.scenario(), scenario.groups[group].name)),
      isIdle_(reachableStates(scenario, scenario.groups[group], TargetIs::Nowhere)) {}

double Stakeout::earshot() const {
    const Group& guards = start_.scenario().groups[group_];
    double furthest =
        guards.states.empty() ? earshotOf(start_.scenario(), guards, {.behaviour = guards.behaviour}) : 0;
    for (std::size_t state = 0; state < guards.states.size(); ++state) {
        furthest = greater(furthest,
                           isIdle_[state] ? earshotOf(start_.scenario(), guards, guards.states[state]) : 0);
    }
    return furthest;
}

std::optional<std::size_t> Stakeout::runUntilNoticed(Engine& engine, std::int64_t endTick,
                                                     const Job& job) const {
    while (engine.tick() < endTick) {
        job.checkCancelled();
        engine.step();
        const GroupState& state = engine.groups()[group_];
        const Chasers& chasers = state.chasers;
        for (std::size_t i = 0; i < chasers.size(); ++i) {
            if (hasNoticed(state, i, isIdle_)) {
                return chasers.idOf(i);
            }
        }
    }
    return std::nullopt;
}

CatchMap makeNoticeMap(const Scenario& scenario, std::optional<std::size_t> group, int columns, int rows,
                       double seconds, const Executor& executor, Job& job) {
    CatchMap map = blankMap(MapKind::Notice, scenario.world, columns, rows);
    if (!group) {
        for (const std::size_t guards : guardsOf(scenario)) {
            const CatchMap own = makeNoticeMap(scenario, guards, columns, rows, seconds, executor, job);
            std::ranges::transform(map.times, own.times, map.times.begin(), [](float a, float b) {
                return a < 0 || b < 0 ? std::max(a, b) : std::min(a, b);
            });
        }
        return map;
    }
    const Stakeout stakeout(scenario, *group, executorForEach(map.times.size(), executor));
    std::vector<Point> places(map.times.size());
    for (int cell = 0; cell < columns * rows; ++cell) {
        places[cell] = stakeout.start().terrain().nearestClear(map.centreOf(cell % columns, cell / columns),
                                                               scenario.target.radius);
    }
    const auto endTick = static_cast<std::int64_t>(ticksIn(seconds, scenario.tickRate));
    job.expect(places.size());
    const Rounds rounds(stakeout, places, endTick, job);
    executor.forEach(places.size(), [&](std::size_t cell) {
        if (const Engine* start = rounds.startFor(cell)) {
            Engine engine = *start;
            engine.apply(PlaceTarget{places[cell]});
            if (stakeout.runUntilNoticed(engine, endTick, job)) {
                map.times[cell] =
                    static_cast<float>(engine.tick() - 1) / static_cast<float>(scenario.tickRate);
            }
        }
        job.finish(1);
    });
    return map;
}

} // namespace chaselab::internal
