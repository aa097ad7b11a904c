#include "analysis/findings.h"

#include "analysis/diagnosis.h"
#include "analysis/remedies.h"
#include "scenario/parameters.h"
#include "text/numbers.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// These are about how the chase looks. The others are reasons for a miss.
bool isCosmetic(FindingKind kind) {
    return kind == FindingKind::Jitter || kind == FindingKind::Stacked || kind == FindingKind::Overshoot;
}

std::string describeSetting(const Scenario& scenario, const Setting& setting) {
    const ParamSpec& spec = parameterSpec(scenario, setting.path);
    const ParamValue old = getParameter(scenario, setting.path);
    if (const auto* on = std::get_if<bool>(&setting.value)) {
        return (*on ? "Switch on " : "Switch off ") + spec.label;
    }
    if (const auto* id = std::get_if<std::string>(&setting.value)) {
        return "Set " + spec.label + " to " + std::ranges::find(spec.choices, *id, &ParamChoice::id)->label;
    }
    const std::string to = " to " + formatValue(setting.value) + (spec.unit.empty() ? "" : " " + spec.unit);
    if (const auto* from = std::get_if<double>(&old)) {
        return (*from < std::get<double>(setting.value) ? "Raise " : "Lower ") + spec.label + " from " +
               formatNumber(roundToDigits(*from, 4)) + to;
    }
    return "Set " + spec.label + to;
}

/// Looks for a change that a rerun shows to cure one finding.
class FixSearch {
public:
    FixSearch(const Trial& trial, const Diagnosis& before, const Finding& finding, const Executor& executor,
              const Job& job)
        : trial_(trial), before_(before), group_(finding.chaser.group), kind_(finding.kind),
          executor_(executor), job_(job) {}

    std::optional<Fix> find() const {
        for (const Remedy& remedy : remediesFor(kind_, trial_.scenario, group_)) {
            if (remedy.dial.empty() && cures(remedy.settings)) {
                return fixFrom(remedy.settings);
            }
            if (const std::optional<Setting> turned =
                    remedy.dial.empty() ? std::nullopt : leastTurnOf(remedy)) {
                return fixFrom({*turned});
            }
        }
        return std::nullopt;
    }

private:
    /// The finding is gone, no other has come in its place, and a miss has become a catch.
    bool cures(const std::vector<Setting>& settings) const {
        Trial changed = trial_;
        applySettings(changed.scenario, settings);
        const Diagnosis after = diagnose(changed, executor_, job_);
        const bool isWorse = std::ranges::any_of(after.findings, [this](const Finding& finding) {
            // Chasers that now all arrive will pile up there, which is no fault of the cure.
            const bool isNew =
                !before_.has(finding.chaser.group, finding.kind) && finding.kind != FindingKind::Stacked;
            return finding.chaser.group == group_ && (isNew || finding.kind == kind_);
        });
        const Score& was = before_.scores[group_];
        const Score& is = after.scores[group_];
        // In a crowd, those at the back cannot touch the target.
        const bool catchesEnough = kind_ == FindingKind::Stacked ? is.caught > 0 || was.caught == 0
                                   : isCosmetic(kind_)           ? is.caught >= was.caught
                                                       : is.caught > was.caught || is.catches > was.catches;
        return !isWorse && catchesEnough;
    }

    /// Tries ever larger changes until one works, then halves the gap to the last that did not.
    std::optional<Setting> leastTurnOf(const Remedy& remedy) const {
        const double now = std::get<double>(getParameter(trial_.scenario, remedy.dial));
        const bool byRatio = now > 0 && remedy.furthest > 0;
        const auto settingAt = [&](double share) {
            const double value = byRatio ? now * std::pow(remedy.furthest / now, share)
                                         : std::lerp(now, remedy.furthest, share);
            const auto [low, high] = std::minmax(now, remedy.furthest);
            return Setting{remedy.dial, std::clamp(roundToDigits(value, 3), low, high)};
        };
        double failed = 0;
        for (double works : {0.0625, 0.125, 0.25, 0.5, 0.75, 1.0}) {
            if (!cures({settingAt(works)})) {
                failed = works;
                continue;
            }
            for (int round = 0; round < 7 && settingAt(failed).value != settingAt(works).value; ++round) {
                const double middle = (failed + works) / 2;
                (cures({settingAt(middle)}) ? works : failed) = middle;
            }
            return settingAt(works);
        }
        return std::nullopt;
    }

    Fix fixFrom(const std::vector<Setting>& settings) const {
        Fix fix{settings};
        Scenario scenario = trial_.scenario;
        for (const Setting& setting : settings) {
            fix.description += (fix.description.empty() ? "" : ". ") + describeSetting(scenario, setting);
            setParameter(scenario, setting.path, setting.value);
        }
        return fix;
    }

    const Trial& trial_;
    const Diagnosis& before_;
    std::size_t group_;
    FindingKind kind_;
    const Executor& executor_;
    const Job& job_;
};

} // namespace

std::string_view findingId(FindingKind kind) {
    constexpr std::array<std::string_view, 8> ids{"orbit", "jitter",      "too-slow", "overshoot",
                                                  "stuck", "unreachable", "stacked",  "lost-sight"};
    return ids.at(static_cast<std::size_t>(kind));
}

std::vector<Finding> explain(const Trial& trial, const Executor& executor, Job& job) {
    job.expect(1);
    const Diagnosis diagnosis = diagnose(trial, executor, job);
    std::vector<Finding> findings = diagnosis.findings;
    job.expect(findings.size());
    job.finish(1);
    executor.forEach(findings.size(), [&](std::size_t i) {
        findings[i].fix = FixSearch(trial, diagnosis, findings[i], executor, job).find();
        job.finish(1);
    });
    return findings;
}

void applySettings(Scenario& scenario, std::span<const Setting> settings) {
    Scenario changed = scenario;
    for (const Setting& setting : settings) {
        setParameter(changed, setting.path, setting.value);
    }
    scenario = std::move(changed);
}

} // namespace chaselab::internal
