#include "analysis/tuner.h"

#include "math/random.h"
#include "target/target_state.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// One place in the variables' ranges, each from 0 to 1.
using RangePlace = std::vector<double>;

struct Candidate {
    RangePlace place;
    double loss = std::numeric_limits<double>::infinity();

    bool operator<(const Candidate& other) const { return loss < other.loss; }
};

/// How far `value` is on the wrong side of the goal.
double shortfall(const Goal& goal, double value) {
    const double excess = value - goal.value;
    return goal.relation == Goal::Relation::Equal    ? std::abs(excess)
           : goal.relation == Goal::Relation::AtMost ? std::max(excess, 0.0)
                                                     : std::max(-excess, 0.0);
}

/// About how many chasers a run of `seconds` has; at least 1.
double chasersInRun(const Group& group, double seconds) {
    double chasers = group.count;
    if (const std::optional<Spawn>& spawn = group.spawn) {
        const double span = std::min(seconds, spawn->until.value_or(seconds)) - spawn->delay;
        chasers += spawn->batch * (1 + (spawn->every && span > 0 ? std::floor(span / *spawn->every) : 0));
    }
    return std::max(chasers, 1.0);
}

/// Scans the ranges coarsely, then closes in on the best place by halving steps along each variable.
/// It needs no gradient, so it copes with the steps and plateaus that catches make.
class Tuner {
public:
    Tuner(const Scenario& scenario, std::span<const Variable> variables, std::span<const Goal> goals,
          double seconds, const Executor& executor, Job& job)
        : scenario_(scenario), variables_(variables), goals_(goals), seconds_(seconds), executor_(executor),
          job_(job), seeded_(dependsOnSeed(scenario)) {
        for (const Goal& goal : goals) {
            if (std::ranges::count(skills_, skillOf(goal)) == 0) {
                skills_.push_back(skillOf(goal));
            }
        }
    }

    Tuning run() {
        // Enough chases to know a share within a few points.
        constexpr int wantedChases = 200;
        int fewest = wantedChases;
        for (const Goal& goal : goals_) {
            fewest = static_cast<int>(
                std::min<double>(chasersInRun(scenario_.groups[goal.group], seconds_), fewest));
        }
        seeds_ = {0, seeded_ ? std::max(wantedChases / fewest, 3) : 1};
        expectPlaces(scanSize() + 2 * variables_.size() * 14 + (isPlayer() ? 9 : 3));

        // The best place of the scan can lie on a plateau, so the next few get their turn if it fails.
        std::vector<Candidate> starts = scan();
        starts.resize(4 * variables_.size());
        Candidate best = refine(starts.front(), 1.0 / 16);
        for (std::size_t i = 1; i < starts.size() && best.loss > 0.5; ++i) {
            expectPlaces(2 * variables_.size() * 14);
            best = std::min(best, refine(starts[i], 1.0 / 16));
        }
        Tuning result = confirm(best);
        if (seeded_ && best.loss < 1 && !isWellMet(result)) {
            // The search fitted the luck of its seeds. Once more, on more of them, and new ones to confirm.
            seeds_.count *= 4;
            expectPlaces(2 * variables_.size() * 10);
            const Tuning second = confirm(refine(ranked({best.place}).front(), 1.0 / 32));
            result = second.met || !result.met ? second : result;
        }
        return result;
    }

private:
    std::size_t scanSize() const { return 17 * variables_.size(); }
    bool isPlayer() const { return scenario_.target.motion.kind == MotionKind::Player; }
    Skill skillOf(const Goal& goal) const { return goal.skill.value_or(scenario_.target.motion.skill); }

    void expectPlaces(std::size_t places) const {
        job_.expect(places * skills_.size() * seeds_.count * ticksIn(seconds_, scenario_.tickRate));
    }

    /// The metrics of each scenario against each skill, which changes fastest.
    std::vector<std::vector<GroupMetrics>> measureAgainst(std::span<const Skill> skills,
                                                          std::span<const Scenario> scenarios,
                                                          SeedRange seeds) const {
        std::vector<Scenario> versions;
        for (const Scenario& scenario : scenarios) {
            for (const Skill skill : skills) {
                versions.emplace_back(scenario).target.motion.skill = skill;
            }
        }
        return measure(versions, seconds_, seeds, executor_, job_);
    }

    /// Within half of each tolerance: 65% is a poor answer to a wish for 70%.
    bool isWellMet(const Tuning& tuning) const {
        return std::ranges::equal(goals_, tuning.goals, [](const Goal& goal, const GoalOutcome& outcome) {
            return outcome.value && shortfall(goal, *outcome.value) <= outcome.tolerance / 2;
        });
    }

    Scenario scenarioAt(const RangePlace& place, std::vector<double>* values = nullptr) const {
        Scenario scenario = scenario_;
        for (std::size_t i = 0; i < variables_.size(); ++i) {
            const auto [low, high] = std::minmax(variables_[i].from, variables_[i].to);
            const double value = std::clamp(roundToDigits(std::lerp(low, high, place[i]), 4), low, high);
            const double set = setVariable(scenario, variables_[i].path, value);
            if (values != nullptr) {
                values->push_back(set);
            }
        }
        return scenario;
    }

    /// Wider where seeds add noise.
    double tolerance(const Goal& goal) const {
        constexpr double shareTolerance = 0.05;
        if (goal.metric == Metric::ShareCaught) {
            return shareTolerance;
        }
        if (goal.metric == Metric::Caught) {
            return shareTolerance * chasersInRun(scenario_.groups[goal.group], seconds_);
        }
        return std::max((seeded_ ? 0.05 : 0.01) * std::abs(goal.value), goal.metric.isOfState()
                                                                            ? 1.0 / scenario_.tickRate
                                                                        : goal.metric.unit() == "s" ? 1e-3
                                                                                                    : 0.01);
    }

    /// Below 1 only if every goal is met. An inequality is aimed at with room to spare.
    double lossOf(std::span<const std::vector<GroupMetrics>> bySkill) const {
        double loss = 0;
        for (const Goal& goal : goals_) {
            const GroupMetrics& metrics =
                bySkill[std::ranges::find(skills_, skillOf(goal)) - skills_.begin()][goal.group];
            const double allowed = tolerance(goal);
            const double margin = goal.relation == Goal::Relation::AtMost    ? allowed
                                  : goal.relation == Goal::Relation::AtLeast ? -allowed
                                                                             : 0;
            if (const std::optional<double> value = metrics.valueOf(goal.metric)) {
                loss += std::pow(shortfall(goal, *value + margin) / allowed, 2);
            } else {
                loss += 1e12 +
                        metrics.valueOf(Metric::Closest).value_or(0); // No catch: getting nearer is progress.
            }
        }
        return loss;
    }

    /// The best first.
    std::vector<Candidate> ranked(const std::vector<RangePlace>& places) const {
        std::vector<Scenario> scenarios;
        std::ranges::transform(places, std::back_inserter(scenarios),
                               [this](const RangePlace& place) { return scenarioAt(place); });
        const std::vector<std::vector<GroupMetrics>> metrics = measureAgainst(skills_, scenarios, seeds_);
        std::vector<Candidate> candidates(places.size());
        for (std::size_t i = 0; i < places.size(); ++i) {
            candidates[i] = {places[i],
                             lossOf(std::span(metrics).subspan(i * skills_.size(), skills_.size()))};
        }
        std::stable_sort(candidates.begin(), candidates.end());
        return candidates;
    }

    /// A Latin hypercube: each variable takes each of its evenly spaced values once.
    std::vector<Candidate> scan() const {
        std::vector<RangePlace> places(scanSize(), RangePlace(variables_.size()));
        Random random(0, RandomStream::Tune);
        for (std::size_t variable = 0; variable < variables_.size(); ++variable) {
            for (std::size_t i = 0; i < places.size(); ++i) {
                places[i][variable] = static_cast<double>(i) / static_cast<double>(places.size() - 1);
                if (variable > 0) {
                    std::swap(places[i][variable], places[random.below(static_cast<int>(i) + 1)][variable]);
                }
            }
        }
        return ranked(places);
    }

    std::vector<RangePlace> neighbours(const RangePlace& place, double step) const {
        std::vector<RangePlace> places;
        const auto add = [&](std::size_t a, double alongA, std::size_t b, double alongB) {
            RangePlace next = place;
            next[a] = std::clamp(next[a] + alongA, 0.0, 1.0);
            next[b] = std::clamp(next[b] + alongB, 0.0, 1.0);
            places.push_back(std::move(next));
        };
        for (std::size_t a = 0; a < place.size(); ++a) {
            for (const double along : {-step, step}) {
                add(a, along, a, 0);
                // Several goals make valleys that run across the axes.
                for (std::size_t b = 0; b < a && goals_.size() > 1; ++b) {
                    add(a, along, b, step);
                    add(a, along, b, -step);
                }
            }
        }
        return places;
    }

    Candidate refine(Candidate best, double step) const {
        const double goodEnough = seeded_ ? 0.02 : 0.002;
        for (int round = 0; round < 60 && step > (seeded_ ? 1e-3 : 1e-5) && best.loss > goodEnough; ++round) {
            if (Candidate next = ranked(neighbours(best.place, step)).front(); next.loss < best.loss) {
                best = std::move(next);
            } else {
                step /= 2;
            }
        }
        return best;
    }

    Tuning confirm(const Candidate& best) const {
        const SeedRange fresh{static_cast<std::uint32_t>(100'000 * seeds_.count),
                              seeded_ ? 3 * seeds_.count : 1};
        Tuning result{.met = true, .searchSeeds = seeds_.count, .confirmingSeeds = fresh.count};
        const Scenario tuned = scenarioAt(best.place, &result.values);
        if (isPlayer()) {
            result.groupsBySkill = measureAgainst(allSkills, {&tuned, 1}, fresh);
            result.groups = result.groupsBySkill[static_cast<std::size_t>(tuned.target.motion.skill)];
        } else {
            result.groups = measure({&tuned, 1}, seconds_, fresh, executor_, job_).front();
        }
        for (const Goal& goal : goals_) {
            const std::vector<GroupMetrics>& groups =
                goal.skill ? result.groupsBySkill[static_cast<std::size_t>(*goal.skill)] : result.groups;
            const std::optional<double> value = groups[goal.group].valueOf(goal.metric);
            const double allowed = goal.relation == Goal::Relation::Equal ? tolerance(goal) : 0;
            result.goals.push_back({value, allowed, value && shortfall(goal, *value) <= allowed});
            result.met = result.met && result.goals.back().met;
        }
        return result;
    }

    const Scenario& scenario_;
    std::span<const Variable> variables_;
    std::span<const Goal> goals_;
    double seconds_;
    const Executor& executor_;
    Job& job_;
    bool seeded_;
    std::vector<Skill> skills_; ///< Those that the goals name.
    SeedRange seeds_;
};

} // namespace

Tuning tune(const Scenario& scenario, std::span<const Variable> variables, std::span<const Goal> goals,
            double seconds, const Executor& executor, Job& job) {
    if (variables.empty() || variables.size() > 8 || goals.empty()) {
        throw InputError("", "tuning needs from 1 to 8 parameters to vary, and at least one goal");
    }
    for (const Variable& variable : variables) {
        if (std::ranges::count(variables, variable.path, &Variable::path) > 1) {
            throw InputError(variable.path, "is varied twice");
        }
        Scenario probe = scenario; // So that a refusal names an end of the range, not a place of the scan.
        setVariable(probe, variable.path, variable.from);
        setVariable(probe, variable.path, variable.to);
    }
    if (std::ranges::any_of(goals, [&](const Goal& goal) { return goal.group >= scenario.groups.size(); })) {
        throw InputError("", "a goal names a group that the scenario does not have");
    }
    if (scenario.target.motion.kind != MotionKind::Player &&
        std::ranges::any_of(goals, [](const Goal& goal) { return goal.skill.has_value(); })) {
        throw InputError("", "a goal names a skill, so target.motion.kind must be player");
    }
    for (const Goal& goal : goals) {
        if (const Group& group = scenario.groups[goal.group];
            std::ranges::count(gaugesOf({&group, 1}), goal.metric) == 0) {
            throw InputError("", goal.metric.label() + " cannot be measured: " + inQuotes(group.name) +
                                     " has no such state");
        }
    }
    return Tuner(scenario, variables, goals, seconds, executor, job).run();
}

} // namespace chaselab::internal
