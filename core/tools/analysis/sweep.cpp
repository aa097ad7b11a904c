#include "analysis/sweep.h"

#include "scenario/parameters.h"
#include "target/skills.h"
#include "target/target_state.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

constexpr std::size_t mostSweepRuns = 1'000'000;

void checkSweep(std::span<const Variable> variables, int seeds) {
    if (variables.empty() || variables.size() > 2) {
        throw InputError("", "a sweep varies one or two parameters");
    }
    if (variables.size() == 2 && variables[0].path == variables[1].path) {
        throw InputError(variables[0].path, "is varied twice");
    }
    if (seeds < 1) {
        throw InputError("", "a sweep needs at least one seed");
    }
    double runs = seeds;
    for (const Variable& variable : variables) {
        if (variable.steps < 1) {
            throw InputError(variable.path, "needs at least one step");
        }
        runs *= variable.steps;
    }
    if (runs > mostSweepRuns) {
        throw InputError("", formatCount(runs) + " runs are past the limit of 1,000,000 for a sweep");
    }
}

/// Gives `scenario` the values of the cell at `index`, and returns them.
std::vector<double> setCellValues(Scenario& scenario, std::span<const Variable> variables,
                                  std::size_t index) {
    std::vector<double> values(variables.size());
    for (std::size_t i = variables.size(); i-- > 0; index /= variables[i].steps) {
        const Variable& variable = variables[i];
        const double share = static_cast<double>(index % variable.steps) / std::max(variable.steps - 1, 1);
        values[i] = setVariable(scenario, variable.path,
                                roundToDigits(std::lerp(variable.from, variable.to, share), 12));
    }
    return values;
}

} // namespace

double setVariable(Scenario& scenario, const std::string& path, double value) {
    if ((path.ends_with(".0") || path.ends_with(".1")) &&
        !path.substr(0, path.size() - 2).ends_with(".numbers")) {
        const std::string pairPath = path.substr(0, path.size() - 2);
        if (const ParamSpec& spec = parameterSpec(scenario, pairPath); spec.kind == ParamKind::Pair) {
            const ParamValue old = getParameter(scenario, pairPath);
            Point pair = std::get<Point>(std::holds_alternative<Point>(old) ? old : spec.fallback);
            (path.back() == '0' ? pair.x : pair.y) = value;
            setParameter(scenario, pairPath, pair);
            return value;
        }
    }
    const ParamSpec& spec = parameterSpec(scenario, path);
    if (!spec.isNumeric()) {
        throw InputError(path, spec.kind == ParamKind::Pair ? "is a pair; add .0 for its x or .1 for its y"
                                                            : "is not a number, so it has no range");
    }
    const double allowed = spec.kind == ParamKind::Integer ? std::round(value) : value;
    setParameter(scenario, path, allowed);
    return allowed;
}

Sweep runSweep(const Scenario& scenario, std::span<const Variable> variables, double seconds, int seeds,
               const Executor& executor, Job& job, bool eachSkill) {
    checkSweep(variables, seeds);
    Sweep sweep{{variables.begin(), variables.end()}};
    if (eachSkill && scenario.target.motion.kind != MotionKind::Player) {
        throw InputError("", "to sweep for each skill, target.motion.kind must be player");
    }
    const std::span<const Skill> skills =
        eachSkill ? allSkills : std::span<const Skill>(&scenario.target.motion.skill, 1);
    // A value that is swept may be what makes it a fight.
    Scenario cell = scenario;
    setCellValues(cell, variables, 0);
    for (const Skill skill : skills) {
        for (const std::string& name : measuredNames(cell)) {
            sweep.groupNames.push_back(eachSkill ? name + "@" + std::string(keyOf(skill)) : name);
        }
    }
    sweep.gauges = gaugesOf(cell);
    sweep.cells.resize(static_cast<std::size_t>(variables.front().steps) *
                       (variables.size() > 1 ? variables.back().steps : 1));
    const SeedRange range{0, dependsOnSeed(scenario) ? seeds : 1};

    // A value that is out of range is refused now, and not after the other cells have been run.
    setCellValues(cell, variables, sweep.cells.size() - 1);
    const std::size_t lastTicks = ticksIn(seconds, cell.tickRate);
    setCellValues(cell, variables, 0);
    job.expect(skills.size() * sweep.cells.size() * range.count *
               (ticksIn(seconds, cell.tickRate) + lastTicks) / 2);

    // A few cells at a time: a scenario with a long track is large.
    const std::size_t cellsPerRound = std::size_t{16} * executor.threads();
    for (std::size_t first = 0; first < sweep.cells.size(); first += cellsPerRound) {
        std::vector<Scenario> round(std::min(cellsPerRound, sweep.cells.size() - first), scenario);
        for (std::size_t i = 0; i < round.size(); ++i) {
            sweep.cells[first + i].values = setCellValues(round[i], variables, first + i);
        }
        for (const Skill skill : skills) {
            for (Scenario& each : round) {
                each.target.motion.skill = skill;
            }
            std::vector<std::vector<GroupMetrics>> metrics = measure(round, seconds, range, executor, job);
            for (std::size_t i = 0; i < round.size(); ++i) {
                metrics[i].resize(sweep.groupNames.size() / skills.size());
                std::ranges::move(metrics[i], std::back_inserter(sweep.cells[first + i].groups));
            }
        }
    }
    return sweep;
}

std::string sweepToCsv(const Sweep& sweep) {
    std::string csv;
    for (const Variable& variable : sweep.variables) {
        csv += csvField(variable.path) + ",";
    }
    csv += "group";
    for (const Gauge& gauge : sweep.gauges) {
        for (const char* suffix : {"", "_min", "_max"}) {
            csv.append(",").append(csvField(gauge.key() + suffix));
        }
    }
    for (const SweepCell& cell : sweep.cells) {
        for (std::size_t group = 0; group < cell.groups.size(); ++group) {
            csv += '\n';
            for (const double value : cell.values) {
                csv += formatNumber(value) + ",";
            }
            csv += csvField(sweep.groupNames[group]);
            for (const Gauge& gauge : sweep.gauges) {
                const std::optional<Spread> spread = cell.groups[group][gauge];
                for (const auto part : {&Spread::value, &Spread::low, &Spread::high}) {
                    csv.append(",").append(spread ? formatRounded(*spread.*part, 6) : "");
                }
            }
        }
    }
    return csv + '\n';
}

} // namespace chaselab::internal
