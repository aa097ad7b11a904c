#include "analysis/diagnosis.h"

#include "analysis/batch.h"
#include "analysis/checks/check.h"
#include "analysis/checks/roles.h"
#include "analysis/dead_states.h"
#include "analysis/jams.h"
#include "analysis/symptoms.h"
#include "text/numbers.h"

#include <algorithm>
#include <map>
#include <set>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostWatched = 64;

/// Watches whether a group's chasers pile up into what looks like one.
class StackWatch {
public:
    void observe(const Engine& engine, std::size_t group) {
        const int rate = engine.scenario().tickRate;
        if (symptom_ || engine.tick() % std::max(rate / 4, 1) != 0) {
            return;
        }
        const Chasers& chasers = engine.groups()[group].chasers;
        const double radius = engine.scenario().groups[group].radius;
        const std::size_t watched = std::min(chasers.size(), mostWatched);
        std::size_t covered = 0;
        for (std::size_t i = 0; i < watched; ++i) {
            for (std::size_t other = 0; other < watched && isActive(chasers.status[i]); ++other) {
                if (other != i && isActive(chasers.status[other]) &&
                    length(chasers.position[i] - chasers.position[other]) < radius) {
                    ++covered;
                    break;
                }
            }
        }
        if (2 * covered <= watched) {
            since_ = engine.tick();
        } else if (engine.tick() - since_ > rate) {
            symptom_ = {FindingKind::Stacked, since_,
                        "piles up: " + std::to_string(100 * covered / watched) +
                            "% of its chasers have another's centre inside their own " +
                            formatNumber(roundToDigits(radius, 3)) + " px radius, so many look like one"};
        }
    }

    const std::optional<Symptom>& symptom() const { return symptom_; }

private:
    std::int64_t since_ = 0;
    std::optional<Symptom> symptom_;
};

/// Where the watched chasers move just as they would with the rest, the rest need not be simulated.
Scenario withoutUnwatchedChasers(Scenario scenario) {
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        if (chasersAreIndependent(scenario, group)) {
            scenario.groups[group].count = std::min<int>(scenario.groups[group].count, mostWatched);
        }
    }
    return scenario;
}

/// Watches the first chasers of one group, each from its birth.
class GroupWatch {
public:
    GroupWatch(const Subject& subject, const Engine& start) : group_(subject.group) {
        for (CheckMaker* make : allChecks) {
            if (std::unique_ptr<Check> check = make(subject, start)) {
                checks_.push_back(std::move(check));
            }
        }
    }

    void observe(const Engine& engine) {
        const Chasers& chasers = engine.groups()[group_].chasers;
        while (watches_.size() < mostWatched && chasers.find(watches_.size())) {
            watches_.emplace_back(ChaserId{group_, watches_.size()});
        }
        stack_.observe(engine, group_);
        for (std::size_t door = 0; const auto& entry : engine.scenario().world.doors) {
            if (engine.terrain().doorsOpen()[door++]) {
                openedDoors_.insert(entry.first);
            }
        }
        const Quarries quarries(engine, group_);
        for (ChaserWatch& watch : watches_) {
            watch.observe(engine, quarries);
        }
        seen_.clear();
        for (std::uint32_t id = 0; id < watches_.size(); ++id) {
            const std::optional<std::size_t> index = hasEnded_[id] ? std::nullopt : chasers.find(id);
            hasEnded_[id] = !index || !isActive(chasers.status[*index]);
            if (index) {
                seen_.push_back({id, *index, chasers.stateOf(*index), toPoint(chasers.position[*index]),
                                 toPoint(chasers.velocity[*index]), !hasEnded_[id], watches_[id].quarry()});
                lair_ = lair_.value_or(seen_.back().place);
            }
        }
        for (const std::unique_ptr<Check>& check : checks_) {
            check->observe(engine, seen_);
        }
        constexpr std::size_t checksInTick = 4;
        for (std::size_t turn = 0; turn < std::min(checksInTick, watches_.size()); ++turn) {
            watches_[(static_cast<std::size_t>(engine.tick()) * checksInTick + turn) % watches_.size()]
                .checkRule(engine);
        }
    }

    /// Call at the end of the run. `fullCount` is how many chasers the group was meant to start with.
    void conclude(const Engine& engine, JamSearch& jams, std::size_t fullCount, Depth depth,
                  Diagnosis& diagnosis) {
        std::vector<Finding> found = sharedSymptoms(engine, jams, fullCount, depth);
        for (const std::unique_ptr<Check>& check : checks_) {
            check->conclude(engine, found);
        }
        std::ranges::stable_sort(found, {}, &Finding::tick);
        for (Finding& finding : found) {
            (finding.isExcused ? diagnosis.notes : diagnosis.findings).push_back(std::move(finding));
        }
        const GroupState& state = engine.groups()[group_];
        std::uint64_t attacks = 0;
        for (std::size_t bit = 0; const Mode& mode : state.modes->all) {
            attacks |= std::uint64_t{hunts(mode) || harms(state.modes->builds[mode.build])} << bit++;
        }
        diagnosis.scores.push_back(state.score());
        diagnosis.lairs.push_back(lair_.value_or(diagnosis.start));
        diagnosis.attackStates.push_back(attacks & statesEntered());
    }

private:
    std::vector<Finding> sharedSymptoms(const Engine& engine, JamSearch& jams, std::size_t fullCount,
                                        Depth depth) const {
        std::vector<Finding> found;
        if (watches_.empty()) {
            return found;
        }
        const auto add = [&](const Symptom& symptom, ChaserId chaser) -> Finding& {
            return found.emplace_back(
                Finding{symptom, chaser, static_cast<double>(symptom.tick) / engine.scenario().tickRate});
        };
        const Group& group = engine.scenario().groups[group_];
        BarrierCheck barriers(engine, mostMobileBody(group), group.radius);
        LeapCheck leaps(engine.navGrids().side());
        for (const auto& [kind, shared] : symptomsByKind(engine, barriers, leaps, jams)) {
            if (!isFault(engine, kind, shared.count)) {
                continue;
            }
            const ChaserWatch& watch = *shared.watch;
            Finding& finding = add(shared.first, watch.id());
            if (watches_.size() > 1) {
                const bool hasMore = std::max(fullCount, engine.groups()[group_].spawned) > watches_.size();
                finding.message += " (" + std::to_string(shared.count) + " of " +
                                   (hasMore ? "the first " : "") + std::to_string(watches_.size()) +
                                   " chasers)";
            }
            if (const std::optional<Quarry>& quarry = watch.quarry();
                quarry && kind == FindingKind::Unreachable && depth == Depth::ForFixes) {
                finding.barrier = barriers.barrierAt(watch.place(), *quarry);
                finding.widestFit = barriers.widestFit(watch.place(), *quarry);
                const Leap leap = leaps.leapAt(watch.walker(engine), watch.place(), *quarry).value_or(Leap());
                finding.leastJump = leap.jump;
                finding.leastSpeed = leap.speed;
            }
        }
        if (const std::optional<Symptom>& stacked = stack_.symptom()) {
            add(*stacked, watches_.front().id());
        }
        for (const Symptom& dead : findDeadStates(engine.scenario(), group, statesEntered())) {
            add(dead, watches_.front().id());
        }
        return found;
    }

    std::uint64_t statesEntered() const {
        std::uint64_t entered = 0;
        for (const ChaserWatch& watch : watches_) {
            entered |= watch.statesEntered();
        }
        return entered;
    }

    struct Shared {
        Symptom first;
        const ChaserWatch* watch = nullptr;
        std::size_t count = 0;
    };

    std::map<FindingKind, Shared> symptomsByKind(const Engine& engine, BarrierCheck& barriers,
                                                 LeapCheck& leaps, JamSearch& jams) const {
        std::map<FindingKind, Shared> byKind;
        for (const ChaserWatch& watch : watches_) {
            Obstacles obstacles;
            if (const std::optional<Quarry>& quarry = watch.quarry(); quarry && watch.hasMissed(engine)) {
                const std::optional<std::size_t> index = watch.index();
                const Barrier barrier = barriers.barrierAt(watch.place(), *quarry);
                obstacles = {barrier, openedDoors_.contains(barrier.name),
                             index ? jams.jamOf(engine, {group_, *index}) : std::nullopt};
                if (obstacles.barrier.kind == Barrier::Kind::None) {
                    obstacles.leap = leaps.leapAt(watch.walker(engine), watch.place(), *quarry);
                }
            }
            for (const Symptom& symptom : watch.symptoms(engine, obstacles)) {
                ++byKind.try_emplace(symptom.kind, Shared{symptom, &watch}).first->second.count;
            }
        }
        return byKind;
    }

    bool isFault(const Engine& engine, FindingKind kind, std::size_t count) const {
        // Some shots of a volley miss, and some hunters of a pack go without.
        const Group& group = engine.scenario().groups[group_];
        const bool someMayMiss = (group.spawn || group.target) && engine.groups()[group_].score().caught > 0;
        if (someMayMiss && (kind == FindingKind::TooSlow || kind == FindingKind::Overshoot ||
                            kind == FindingKind::LostSight)) {
            return false;
        }
        // In a crowd, one chaser in sixty with bad luck is no fault of the design.
        return 10 * count >= watches_.size() || kind == FindingKind::BadValue;
    }

    std::size_t group_;
    std::vector<ChaserWatch> watches_;
    StackWatch stack_;
    std::vector<std::unique_ptr<Check>> checks_;
    std::vector<Seen> seen_;
    std::bitset<mostWatched> hasEnded_;
    std::optional<Point> lair_;
    std::set<std::string> openedDoors_;
};

} // namespace

bool Diagnosis::has(std::size_t group, FindingKind kind) const {
    return std::ranges::any_of(findings, [&](const Finding& finding) {
        return finding.chaser.group == group && finding.kind == kind;
    });
}

Diagnosis diagnose(const Trial& trial, Inquiry inquiry, const Engine& stage, const Job& job) {
    Replay replay(Engine(withoutUnwatchedChasers(trial.scenario), stage), trial.inputs);
    const Engine& engine = replay.engine();
    std::vector<GroupWatch> watches;
    for (std::size_t group = 0; group < engine.groups().size(); ++group) {
        watches.emplace_back(Subject{trial, group, inquiry, stage, job}, engine).observe(engine);
    }
    Diagnosis diagnosis{.start = engine.targets().front().position};
    JamSearch jams(engine);
    for (std::size_t left = ticksIn(trial.seconds, trial.scenario.tickRate); left > 0 && !engine.outcome();
         --left) {
        job.checkCancelled();
        if (left == ticksIn(JamSearch::stillSeconds, trial.scenario.tickRate)) {
            jams = JamSearch(engine);
        }
        replay.step(trial.inputs);
        for (GroupWatch& watch : watches) {
            watch.observe(engine);
        }
    }
    for (std::size_t group = 0; group < watches.size(); ++group) {
        watches[group].conclude(engine, jams, trial.scenario.groups[group].count, inquiry.depth, diagnosis);
    }
    return diagnosis;
}

} // namespace chaselab::internal
