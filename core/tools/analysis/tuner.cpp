#include "analysis/tuner.h"

#include "math/random.h"
#include "target/target_state.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <numeric>

namespace chaselab::internal {
namespace {

/// One place in the variables' ranges, each from 0 to 1.
using RangePlace = std::vector<double>;

struct Candidate {
    RangePlace place;
    double loss = std::numeric_limits<double>::infinity();
    std::vector<double> misses; ///< For each goal, in tolerances, with a sign. Empty if one has no value.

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

/// The shortest step that would make every miss 0, if each changed by its `slopes` (Kaczmarz, 1937).
RangePlace stepToGoals(const std::vector<double>& misses, const std::vector<RangePlace>& slopes) {
    constexpr int sweeps = 500;
    RangePlace step(slopes[0].size());
    for (std::size_t turn = 0; turn < sweeps * misses.size(); ++turn) {
        const RangePlace& slope = slopes[turn % misses.size()];
        const double steepness = std::inner_product(slope.begin(), slope.end(), slope.begin(), 0.0);
        const double miss =
            std::inner_product(slope.begin(), slope.end(), step.begin(), misses[turn % misses.size()]);
        for (std::size_t i = 0; i < step.size() && steepness > 0; ++i) {
            step[i] -= miss * slope[i] / steepness;
        }
    }
    return step;
}

/// Scans the ranges coarsely, on a few seeds. It then tries a step each way along each variable, and the
/// place that their slopes point to. Where none is better it halves the step, so it copes with the plateaus
/// that catches make. The places that it tries are limited in proportion to the number of variables.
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
            fewest = static_cast<int>(std::min<double>(chasesInRun(goal), fewest));
        }
        const int wanted = seeded_ ? std::max(wantedChases / fewest, 3) : 1;
        seeds_ = {0, std::max(wanted / 8, std::min(wanted, 3))};
        expectPlaces(scanSize() +
                     std::size_t{isPlayer() ? 9U : 3U} * wanted / (seeds_.count * skills_.size()));
        const std::vector<Candidate> scanned = scan();
        // If no seed has differed from another anywhere, more of them would tell it nothing.
        seeds_.count = seedsMatter_ || seeds_.count < 8 ? wanted : 3;

        // The best place of the scan can lie on a plateau, so the next few get their turn if it fails.
        allowPlaces((seeded_ ? 30 : 100) * variables_.size());
        Candidate best;
        for (std::size_t i = 0; i < 4 * variables_.size() && best.loss > 0.5 && placesLeft_ > 0; ++i) {
            best = std::min(best, refine(scanned[i].place, 1.0 / 16));
        }
        Tuning result = confirm(best, wanted);
        if (seeded_ && best.loss < 1 && !isWellMet(result)) {
            // The search fitted the luck of its seeds. Once more, on more of them, and new ones to confirm.
            seeds_.count = 4 * wanted;
            allowPlaces(5 * variables_.size());
            const Tuning second = confirm(refine(best.place, 1.0 / 32), seeds_.count);
            result = second.met || !result.met ? second : result;
        }
        return result;
    }

private:
    double chasesInRun(const Goal& goal) const {
        return goal.group == scenario_.groups.size() || goal.metric.isOfWholeRun()
                   ? 1
                   : chasersInRun(scenario_.groups[goal.group], seconds_);
    }

    void allowPlaces(std::size_t places) {
        placesLeft_ = static_cast<std::ptrdiff_t>(places);
        known_.clear();
        expectPlaces(places / 2);
    }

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
        if (goal.metric.isShare()) {
            return shareTolerance;
        }
        if (goal.metric == Metric::Caught) {
            return shareTolerance * chasesInRun(goal);
        }
        return std::max((seeded_ ? 0.05 : 0.01) * std::abs(goal.value), goal.metric.isOfState()
                                                                            ? 1.0 / scenario_.tickRate
                                                                        : goal.metric.unit() == "s" ? 1e-3
                                                                                                    : 0.01);
    }

    /// Its loss is below 1 only if every goal is met. An inequality is aimed at with room to spare.
    Candidate judge(const RangePlace& place, std::span<const std::vector<GroupMetrics>> bySkill) {
        Candidate candidate{place, 0};
        for (const Goal& goal : goals_) {
            const GroupMetrics& metrics =
                metricsFor(goal, bySkill[std::ranges::find(skills_, skillOf(goal)) - skills_.begin()]);
            const double allowed = tolerance(goal);
            const double margin = goal.relation == Goal::Relation::AtMost    ? allowed
                                  : goal.relation == Goal::Relation::AtLeast ? -allowed
                                                                             : 0;
            if (const std::optional<Spread> spread = metrics[goal.metric]) {
                const double aimed = spread->value + margin;
                candidate.misses.push_back(
                    std::copysign(shortfall(goal, aimed) / allowed, aimed - goal.value));
                candidate.loss += std::pow(candidate.misses.back(), 2);
                seedsMatter_ = seedsMatter_ || spread->low != spread->high;
            } else {
                candidate.loss +=
                    1e12 +
                    metrics.valueOf(Metric::Closest).value_or(0); // No catch: getting nearer is progress.
            }
        }
        candidate.misses.resize(candidate.misses.size() == goals_.size() ? goals_.size() : 0);
        return candidate;
    }

    /// A value may have left the scenario with no fight, and so with no score for the target.
    static const GroupMetrics& metricsFor(const Goal& goal, const std::vector<GroupMetrics>& groups) {
        static const GroupMetrics none;
        return goal.group < groups.size() ? groups[goal.group] : none;
    }

    /// In the same order. Values that have been tried on these seeds are not run again.
    std::vector<Candidate> tryPlaces(const std::vector<RangePlace>& places) {
        std::vector<Scenario> scenarios;
        std::vector<std::vector<double>> values(places.size());
        std::vector<std::size_t> fresh;
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (Scenario scenario = scenarioAt(places[i], &values[i]); known_.try_emplace(values[i]).second) {
                scenarios.push_back(std::move(scenario));
                fresh.push_back(i);
            }
        }
        placesLeft_ -= std::ssize(fresh);
        const std::vector<std::vector<GroupMetrics>> metrics = measureAgainst(skills_, scenarios, seeds_);
        for (std::size_t i = 0; i < fresh.size(); ++i) {
            known_[values[fresh[i]]] =
                judge(places[fresh[i]], std::span(metrics).subspan(i * skills_.size(), skills_.size()));
        }
        std::vector<Candidate> candidates;
        std::ranges::transform(values, std::back_inserter(candidates),
                               [this](const std::vector<double>& key) { return known_[key]; });
        return candidates;
    }

    /// A Latin hypercube: each variable takes each of its evenly spaced values once. The best comes first.
    std::vector<Candidate> scan() {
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
        std::vector<Candidate> candidates = tryPlaces(places);
        std::stable_sort(candidates.begin(), candidates.end());
        return candidates;
    }

    /// For each variable, a step down and a step up.
    static std::vector<RangePlace> neighbours(const RangePlace& place, double step) {
        std::vector<RangePlace> places;
        for (std::size_t variable = 0; variable < place.size(); ++variable) {
            for (const double along : {-step, step}) {
                places.emplace_back(place)[variable] = std::clamp(place[variable] + along, 0.0, 1.0);
            }
        }
        return places;
    }

    /// Where the slopes between the neighbours point to, within `furthest`. Absent if they show nothing.
    std::optional<RangePlace> guessFrom(const Candidate& middle, std::span<const Candidate> round,
                                        double furthest) const {
        if (middle.misses.empty()) {
            return std::nullopt;
        }
        std::vector<RangePlace> slopes(goals_.size(), RangePlace(variables_.size()));
        for (std::size_t i = 0; i < variables_.size(); ++i) {
            const Candidate& low = round[2 * i].misses.empty() ? middle : round[2 * i];
            const Candidate& high = round[2 * i + 1].misses.empty() ? middle : round[2 * i + 1];
            for (std::size_t goal = 0; goal < goals_.size() && high.place[i] > low.place[i]; ++goal) {
                slopes[goal][i] = (high.misses[goal] - low.misses[goal]) / (high.place[i] - low.place[i]);
            }
        }
        RangePlace place = stepToGoals(middle.misses, slopes);
        const double size = std::sqrt(std::inner_product(place.begin(), place.end(), place.begin(), 0.0));
        for (std::size_t i = 0; i < place.size() && size > 0; ++i) {
            place[i] = std::clamp(middle.place[i] + place[i] * std::min(furthest / size, 1.0), 0.0, 1.0);
        }
        return size > 0 ? std::optional(place) : std::nullopt;
    }

    Candidate refine(const RangePlace& start, double step) {
        const double goodEnough = seeded_ ? 0.05 : 0.002;
        Candidate best = tryPlaces({start}).front();
        while (placesLeft_ > 0 && step > (seeded_ ? 4e-3 : 1e-5) && best.loss > goodEnough) {
            std::vector<Candidate> round = tryPlaces(neighbours(best.place, step));
            const bool isFlat =
                std::ranges::all_of(round, [&](const Candidate& near) { return near.loss == best.loss; });
            if (const std::optional<RangePlace> guess = guessFrom(best, round, 4 * step)) {
                round.push_back(tryPlaces({*guess}).front());
            }
            if (Candidate next = *std::min_element(round.begin(), round.end()); next < best) {
                best = std::move(next);
            } else {
                step = isFlat ? 0 : step / 2;
            }
        }
        return best;
    }

    Tuning confirm(const Candidate& best, int seeds) const {
        const SeedRange fresh{static_cast<std::uint32_t>(100'000 * seeds), seeded_ ? 3 * seeds : 1};
        Tuning result{.met = true, .searchSeeds = seeds_.count, .confirmingSeeds = fresh.count};
        const Scenario tuned = scenarioAt(best.place, &result.values);
        if (isPlayer()) {
            result.groupsBySkill = measureAgainst(allSkills, {&tuned, 1}, fresh);
            result.groups = result.groupsBySkill[static_cast<std::size_t>(tuned.target.motion.skill)];
        } else {
            result.groups = measure({&tuned, 1}, seconds_, fresh, executor_, job_).front();
        }
        result.groups.resize(measuredNames(scenario_).size());
        for (std::vector<GroupMetrics>& groups : result.groupsBySkill) {
            groups.resize(result.groups.size());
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
    bool seedsMatter_ = false;
    std::ptrdiff_t placesLeft_ = 0;
    std::map<std::vector<double>, Candidate> known_; ///< By the values that were set.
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
    if (std::ranges::any_of(goals,
                            [&](const Goal& goal) { return goal.group >= measuredNames(scenario).size(); })) {
        throw InputError("", "a goal names a group that the scenario does not have");
    }
    if (scenario.target.motion.kind != MotionKind::Player &&
        std::ranges::any_of(goals, [](const Goal& goal) { return goal.skill.has_value(); })) {
        throw InputError("", "a goal names a skill, so target.motion.kind must be player");
    }
    for (const Goal& goal : goals) {
        if (std::ranges::count(gaugesOf(scenario, goal.group), goal.metric) == 0) {
            throw InputError("",
                             goal.metric.label() + " cannot be measured: " +
                                 (goal.metric.isOfState()
                                      ? inQuotes(measuredNames(scenario)[goal.group]) + " has no such state"
                                      : "there is no fight, end or goal"));
        }
    }
    return Tuner(scenario, variables, goals, seconds, executor, job).run();
}

} // namespace chaselab::internal
