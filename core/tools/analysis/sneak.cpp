#include "analysis/sneak.h"

#include "analysis/exit_logic.h"
#include "analysis/notice_map.h"
#include "analysis/sneak_search.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

namespace chaselab::internal {
namespace {

using SneakWay = std::vector<SneakSearch::Visit>;

/// What went wrong in a real run.
struct Slip {
    Pinch pinch;
    bool wasHeard = false; ///< Noticed, but not by sight.
};

/// Plays the track of `scenario`. Seeing the target counts as noticing it, whatever the guard then does.
std::optional<Slip> rehearse(Scenario scenario, const Job& job) {
    scenario.end = {};
    const TrackSample last = scenario.target.motion.samples.back();
    std::map<std::size_t, std::vector<bool>> idleStates;
    for (const std::size_t group : guardsOf(scenario)) {
        idleStates[group] = reachableStates(scenario, scenario.groups[group], TargetIs::Nowhere);
    }
    Engine engine(scenario, Executor(1));
    do {
        job.checkCancelled();
        engine.step();
        for (const auto& [group, isIdle] : idleStates) {
            const GroupState& state = engine.groups()[group];
            const Chasers& chasers = state.chasers;
            for (std::size_t i = 0; i < chasers.size(); ++i) {
                const bool sees = state.settingsOf(i).sight && chasers.sight[i] == SightState::Sees;
                if (sees || hasNoticed(state, i, isIdle)) {
                    return Slip{{engine.targets()[engine.arenaOf(group)].position,
                                 engine.time(),
                                 BodyId{static_cast<std::uint32_t>(group), chasers.idOf(i)},
                                 {toPoint(chasers.position[i])}},
                                !sees};
                }
            }
        }
    } while (engine.time() < last.time);
    const Point end = engine.targets()[0].position;
    const bool hasArrived =
        length(engine.terrain().nearestCopy(last.position - end, {})) <= scenario.target.radius + 1;
    return hasArrived ? std::nullopt : std::optional(Slip{{end, engine.time()}});
}

class Sneaker {
public:
    Sneaker(const Scenario& scenario, const Terrain& terrain, Point start, Point goal, double seconds,
            Job& job)
        : scenario_(scenario), seconds_(seconds), job_(job), spacing_(SneakSearch::spacingIn(scenario.world)),
          rounds_(scenario, seconds + ampleSlack, spacing_ / 4, job),
          search_(scenario, terrain, rounds_, start, goal) {}

    Sneak run() {
        const SneakWay plain = search_.quickest(std::numeric_limits<double>::infinity(), {}, job_);
        if (plain.empty()) {
            return {};
        }
        Sneak result{Sneak::Result::TooFar, plain.back().arrives, trackOf(plain)};
        constexpr int mostRehearsals = 40;
        for (int tries = 0; result.time <= seconds_ && tries < mostRehearsals; ++tries) {
            const SneakWay way = safestWay();
            if (way.empty()) {
                result.result = Sneak::Result::Watched;
                result.pinch = closureOf(plain);
                break;
            }
            const std::optional<Slip> slip = rehearse(withSneakPath(scenario_, trackOf(way)), job_);
            if (!slip) {
                return found(way);
            }
            result.result = Sneak::Result::Unsure;
            result.pinch = slip->pinch;
            learnFrom(*slip, way);
        }
        return result;
    }

private:
    /// By halving the slack that it asks for. If there is none, the last search was the one with no slack.
    SneakWay safestWay() {
        constexpr int halvings = 6;
        job_.expect(halvings + 2);
        SneakWay best = search_.quickest(seconds_, 0, job_);
        double low = 0;
        double high = 2 * ampleSlack;
        for (int round = 0; round <= halvings && !best.empty() && low < ampleSlack; ++round) {
            job_.finish(1);
            const double slack = (low + high) / 2;
            if (SneakWay way = search_.quickest(seconds_, slack, job_); way.empty()) {
                high = slack;
            } else {
                low = slack;
                best = std::move(way);
            }
        }
        return best;
    }

    void learnFrom(const Slip& slip, const SneakWay& way) {
        const Pinch& pinch = slip.pinch;
        if (slip.wasHeard && pinch.guard) {
            // Its conditions reach further than could be read from them.
            const double heard = length(pinch.place - pinch.view.centre);
            rounds_.sharpenEars(pinch.guard->group, heard + spacing_ / 2);
            search_.forgetWatches();
            return;
        }
        // A sliver of view between two places of the lattice, or a door that stayed shut.
        const Watch watch{pinch.guard ? pinch.time - ampleSlack / 4 : 0, pinch.time + ampleSlack / 4,
                          pinch.guard.value_or(BodyId{})};
        for (const SneakSearch::Visit& visit : way) {
            if (length(search_.pointOf(visit.place) - pinch.place) <= 1.2 * spacing_) {
                search_.addWatch(visit.place, watch);
            }
        }
    }

    Pinch pinchAt(std::size_t place, double time, const Watch& watch, double lookTime) const {
        return {search_.pointOf(place), time,
                watch.guard.group == noGroup ? std::nullopt : std::optional(watch.guard),
                rounds_.viewOf(watch.guard, lookTime)};
    }

    Sneak found(const SneakWay& way) {
        Sneak result{Sneak::Result::Found, way.back().arrives, trackOf(way)};
        for (const SneakSearch::Visit& visit : way) {
            for (const Watch& watch : search_.watchesOf(visit.place)) {
                const bool isToCome = watch.from > visit.arrives;
                const double slack =
                    greater(isToCome ? watch.from - visit.leaves : visit.arrives - watch.until, 0);
                if (watch.guard.group != noGroup && slack < result.slack.value_or(slack + 1)) {
                    result.slack = slack;
                    result.pinch = pinchAt(visit.place, isToCome ? visit.leaves : visit.arrives, watch,
                                           isToCome ? watch.from : watch.until);
                }
            }
        }
        return result;
    }

    /// The first of the most watched places on the shortest way, beyond all of it that can be reached.
    std::optional<Pinch> closureOf(const SneakWay& plain) {
        std::optional<Pinch> closure;
        double most = 0;
        for (const SneakSearch::Visit& visit : plain) {
            if (search_.wasReached(visit.place)) {
                most = 0;
                continue;
            }
            std::map<BodyId, double> watched;
            for (const Watch& watch : search_.watchesOf(visit.place)) {
                if (const double total = watched[watch.guard] += watch.until - watch.from;
                    total > 1.01 * most) {
                    most = total;
                    closure = pinchAt(visit.place, visit.arrives, watch, (watch.from + watch.until) / 2);
                }
            }
        }
        return closure;
    }

    /// With a sample only where its velocity changes.
    std::vector<TrackSample> trackOf(const SneakWay& way) const {
        std::vector<TrackSample> track;
        const auto velocity = [](const TrackSample& from, const TrackSample& to) {
            return (to.position - from.position) / (to.time - from.time);
        };
        for (const SneakSearch::Visit& visit : way) {
            for (const double time : {visit.arrives, visit.leaves}) {
                const TrackSample sample{time, search_.pointOf(visit.place)};
                if (!track.empty() && time < track.back().time + 1e-6) {
                    continue;
                }
                if (track.size() > 1 && length(velocity(track[track.size() - 2], track.back()) -
                                               velocity(track.back(), sample)) < 1e-6) {
                    track.pop_back();
                }
                track.push_back(sample);
            }
        }
        return track;
    }

    const Scenario& scenario_;
    double seconds_;
    Job& job_;
    double spacing_;
    GuardRounds rounds_;
    SneakSearch search_;
};

} // namespace

Scenario withSneakPath(Scenario scenario, std::vector<TrackSample> path) {
    scenario.target.position = path.front().position;
    scenario.target.motion = {
        .kind = MotionKind::Track, .speed = scenario.target.motion.speed, .samples = std::move(path)};
    scenario.log.clear();
    return scenario;
}

Sneak findSneak(const Scenario& scenario, Point goal, double seconds, Job& job) {
    if (scenario.target.motion.speed <= 0) {
        throw InputError("target.motion.speed", "is 0, so the target can sneak nowhere");
    }
    const Engine start(scenario, Executor(1));
    const Terrain& terrain = start.terrainOf(start.targetGroup());
    const Point end = terrain.withDoors(std::vector<bool>(terrain.doorsOpen().size(), true))
                          .nearestClear(goal, scenario.target.radius);
    if (length(end - goal) > 1.5 * scenario.target.radius + 1) {
        return {};
    }
    return Sneaker(scenario, terrain, start.targets()[0].position, end, seconds, job).run();
}

std::string describe(const Sneak& sneak, const Scenario& scenario) {
    const auto secondsText = [](double seconds) { return formatRounded(seconds, 2) + " s"; };
    const Pinch pinch = sneak.pinch.value_or(Pinch{});
    const std::string place =
        "(" + formatRounded(pinch.place.x, 0) + ", " + formatRounded(pinch.place.y, 0) + ")";
    const std::string guard = pinch.guard ? inQuotes(scenario.groups[pinch.guard->group].name) + " number " +
                                                std::to_string(pinch.guard->id)
                                          : "";
    switch (sneak.result) {
    case Sneak::Result::Found:
        return "There is a way, which takes " + secondsText(sneak.time) + ". " +
               (!sneak.slack ? "No guard ever looks at it."
                             : "At its tightest it has " + secondsText(*sneak.slack) + " of slack: at " +
                                   place + " after " + secondsText(pinch.time) + ", past " + guard + ".");
    case Sneak::Result::Walled:
        return "There is no way, even without guards: walls or the ground bar it.";
    case Sneak::Result::TooFar:
        return "There is no way in this time: even the shortest takes " + secondsText(sneak.time) + ".";
    case Sneak::Result::Watched:
        return !sneak.pinch  ? "There is no way in this time: the guards hold it up for too long."
               : pinch.guard ? "There is no way: " + guard + " closes it at " + place + "."
                             : "There is no way: a door at " + place + " is shut.";
    case Sneak::Result::Unsure:
        break;
    }
    return "No way was found, though there may be one. Each that looked safe failed in a real run, the last "
           "at " +
           place + ".";
}

} // namespace chaselab::internal
