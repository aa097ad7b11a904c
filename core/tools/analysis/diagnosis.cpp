#include "analysis/diagnosis.h"

#include "analysis/batch.h"
#include "analysis/jams.h"
#include "analysis/symptoms.h"
#include "text/numbers.h"

#include <algorithm>
#include <map>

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

void addGroupFindings(const Engine& engine, std::span<const ChaserWatch> watches, const StackWatch& stack,
                      JamSearch& jams, std::size_t fullCount, Depth depth, std::vector<Finding>& findings) {
    if (watches.empty()) {
        return;
    }
    const std::size_t group = watches.front().id().group;
    const double radius = engine.scenario().groups[group].radius;
    const auto placeOf = [&](ChaserId id) {
        return toPoint(engine.groups()[group].chasers.position[id.index]);
    };
    BarrierCheck barriers(engine.terrain().walls(), engine.navGrids(),
                          engine.targets()[engine.arenaOf(group)].position, engine.scenario().target.radius);
    struct Shared {
        Symptom first;
        ChaserId chaser;
        std::size_t count = 0;
    };
    std::map<FindingKind, Shared> byKind;
    for (const ChaserWatch& watch : watches) {
        const Obstacles obstacles =
            watch.hasMissed(engine)
                ? Obstacles{barriers.barrierAt(placeOf(watch.id()), radius), jams.jamOf(engine, watch.id())}
                : Obstacles();
        for (const Symptom& symptom : watch.symptoms(engine, obstacles)) {
            ++byKind.try_emplace(symptom.kind, Shared{symptom, watch.id()}).first->second.count;
        }
    }
    const auto add = [&](const Symptom& symptom, ChaserId chaser, const std::string& message) {
        const double time = static_cast<double>(symptom.tick) / engine.scenario().tickRate;
        findings.push_back(
            {symptom.kind, chaser, symptom.tick, time, message, std::nullopt, symptom.blocker});
        if (symptom.kind == FindingKind::Unreachable && depth == Depth::ForFixes &&
            barriers.barrierAt(placeOf(chaser), radius) == Barrier::Narrow) {
            findings.back().widestFit = barriers.widestFit(placeOf(chaser), radius);
        }
    };
    for (const auto& [kind, shared] : byKind) {
        // In a crowd, one chaser in sixty with bad luck is no fault of the design.
        if (10 * shared.count >= watches.size()) {
            const std::string among = " (" + std::to_string(shared.count) + " of " +
                                      (fullCount > watches.size() ? "the first " : "") +
                                      std::to_string(watches.size()) + " chasers)";
            add(shared.first, shared.chaser, shared.first.message + (watches.size() > 1 ? among : ""));
        }
    }
    if (stack.symptom()) {
        add(*stack.symptom(), watches.front().id(), stack.symptom()->message);
    }
}

} // namespace

bool Diagnosis::has(std::size_t group, FindingKind kind) const {
    return std::ranges::any_of(findings, [&](const Finding& finding) {
        return finding.chaser.group == group && finding.kind == kind;
    });
}

Diagnosis diagnose(const Trial& trial, Depth depth, const Executor& executor, const Job& job) {
    Replay replay(Engine(withoutUnwatchedChasers(trial.scenario), executor), trial.inputs);
    const Engine& engine = replay.engine();
    const std::size_t groups = engine.groups().size();
    std::vector<std::vector<ChaserWatch>> watches(groups);
    std::vector<StackWatch> stacks(groups);
    for (std::size_t group = 0; group < groups; ++group) {
        for (std::size_t i = 0; i < std::min(engine.groups()[group].chasers.size(), mostWatched); ++i) {
            watches[group].emplace_back(ChaserId{group, i}).observe(engine);
        }
    }
    JamSearch jams(engine);
    for (std::size_t left = ticksIn(trial.seconds, trial.scenario.tickRate); left > 0; --left) {
        job.checkCancelled();
        if (left == ticksIn(JamSearch::stillSeconds, trial.scenario.tickRate)) {
            jams = JamSearch(engine);
        }
        replay.step(trial.inputs);
        for (std::size_t group = 0; group < groups; ++group) {
            stacks[group].observe(engine, group);
            for (ChaserWatch& watch : watches[group]) {
                watch.observe(engine);
            }
        }
    }
    Diagnosis diagnosis;
    for (std::size_t group = 0; group < groups; ++group) {
        addGroupFindings(engine, watches[group], stacks[group], jams, trial.scenario.groups[group].count,
                         depth, diagnosis.findings);
        diagnosis.scores.push_back(engine.groups()[group].score());
    }
    std::ranges::stable_sort(diagnosis.findings, {}, [](const Finding& finding) {
        return std::pair(finding.chaser.group, finding.tick);
    });
    return diagnosis;
}

} // namespace chaselab::internal
