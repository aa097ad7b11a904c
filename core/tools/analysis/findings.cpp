#include "analysis/findings.h"

#include "analysis/batch.h"
#include "analysis/diagnosis.h"
#include "analysis/remedies.h"
#include "scenario/fields.h"
#include "scenario/parameters.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

/// These are about how the chase looks. The others are reasons for a miss.
bool isCosmetic(FindingKind kind) {
    return kind == FindingKind::Jitter || kind == FindingKind::Stacked || kind == FindingKind::Overshoot ||
           kind == FindingKind::Dither;
}

/// These are mistakes in states or rules. A chase that they spoilt may show other faults once they are gone.
bool isMistake(FindingKind kind) {
    return kind == FindingKind::Flicker || kind == FindingKind::DeadState || kind == FindingKind::BadValue;
}

std::string describeSetting(const Scenario& scenario, const Setting& setting) {
    if (const std::size_t next = setting.path.find(".next."); next != std::string::npos) {
        const std::string when = setting.path.substr(0, setting.path.find('.', next + 6)) + ".when";
        Scenario changed = scenario;
        setParameter(changed, setting.path, setting.value);
        return "Change " + inQuotes(std::get<std::string>(getParameter(scenario, when))) + " to " +
               inQuotes(std::get<std::string>(getParameter(changed, when)));
    }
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

/// Looks for a change that a rerun shows to cure one finding. The reruns leave out the groups that cannot
/// matter to it, so that the cost does not grow with their number.
class FixSearch {
public:
    FixSearch(const Trial& trial, const Diagnosis& before, const Finding& finding, const Engine& stage,
              const Job& job)
        : trial_(trial), before_(before), finding_(finding), group_(finding.chaser.group),
          kind_(finding.kind),
          kept_(groupsThatSway(trial.scenario, group_)), rerun_{withOnlyGroups(trial.scenario, kept_),
                                                                trial.seconds, trial.inputs},
          stage_(stage), job_(job) {}

    std::optional<Fix> find() const {
        for (const Remedy& remedy : remediesFor(finding_, trial_.scenario)) {
            if (remedy.dial.empty() && cures(remedy.settings)) {
                return remedy.description.empty() ? fixFrom(remedy.settings)
                                                  : Fix{remedy.settings, remedy.description};
            }
            if (const std::optional<Setting> turned =
                    remedy.dial.empty() ? std::nullopt : leastTurnOf(remedy)) {
                return fixFrom({*turned});
            }
        }
        return std::nullopt;
    }

private:
    std::string pathInRerun(const std::string& path) const {
        for (std::size_t index = 0; index < kept_.size(); ++index) {
            if (const std::string prefix = groupPrefix(kept_[index]); path.starts_with(prefix)) {
                return groupPrefix(index) + path.substr(prefix.size());
            }
        }
        return path;
    }

    /// The finding is gone, no other has come in its place, and a miss has become a catch.
    bool cures(std::vector<Setting> settings) const {
        for (Setting& setting : settings) {
            setting.path = pathInRerun(setting.path);
        }
        const auto rerunGroup = static_cast<std::size_t>(std::ranges::find(kept_, group_) - kept_.begin());
        Trial changed = rerun_;
        try {
            applySettings(changed.scenario, settings);
        } catch (const InputError&) {
            return false; // It does not go with the rest of the settings.
        }
        const Diagnosis after = diagnose(changed, Depth::FindingsOnly, stage_, job_);
        const bool isWorse = std::ranges::any_of(after.findings, [&](const Finding& finding) {
            // Chasers that now all arrive will pile up there, which is no fault of the cure.
            const bool isNew = !before_.has(group_, finding.kind) && finding.kind != FindingKind::Stacked;
            const bool remains =
                finding.kind == kind_ && (kind_ != FindingKind::DeadState || finding.state == finding_.state);
            return finding.chaser.group == rerunGroup &&
                   (remains || (isNew && (isMistake(finding.kind) || !isMistake(kind_))));
        });
        if (isMistake(kind_) ||
            (kind_ == FindingKind::Stuck && !behaviourOf(finding_, trial_.scenario)->seeksContact)) {
            return !isWorse;
        }
        const Score& was = before_.scores[group_];
        const Score& is = after.scores[rerunGroup];
        // In a crowd, those at the back cannot touch the target.
        const bool catchesEnough = kind_ == FindingKind::Stacked || kind_ == FindingKind::Jam
                                       ? is.caught > 0 || was.caught == 0
                                   : isCosmetic(kind_) ? is.caught >= was.caught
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
            if (finding_.blocker && setting.path.starts_with(groupPrefix(*finding_.blocker))) {
                fix.description += " for " + inQuotes(scenario.groups[*finding_.blocker].name);
            }
            if (finding_.state && kind_ != FindingKind::DeadState &&
                setting.path.starts_with(statePrefix(group_, *finding_.state))) {
                fix.description += " in " + inQuotes(scenario.groups[group_].states[*finding_.state].name);
            }
            setParameter(scenario, setting.path, setting.value);
        }
        return fix;
    }

    const Trial& trial_;
    const Diagnosis& before_;
    const Finding& finding_;
    std::size_t group_;
    FindingKind kind_;
    std::vector<std::size_t> kept_;
    Trial rerun_;
    const Engine& stage_;
    const Job& job_;
};

} // namespace

std::string_view findingId(FindingKind kind) {
    constexpr std::array<std::string_view, 13> ids{
        "orbit",      "jitter", "too-slow", "overshoot", "stuck",      "unreachable", "stacked",
        "lost-sight", "dither", "jam",      "flicker",   "dead-state", "bad-value"};
    return ids.at(static_cast<std::size_t>(kind));
}

std::shared_ptr<const Behaviour> behaviourOf(const Finding& finding, const Scenario& scenario) {
    return behavioursOf(scenario, scenario.groups[finding.chaser.group])[finding.state.value_or(0)];
}

std::vector<Finding> explain(const Trial& trial, const Executor& executor, Job& job) {
    job.expect(1);
    const Engine stage(Scenario{.world = trial.scenario.world, .groups = {}}, executor);
    const Diagnosis diagnosis = diagnose(trial, Depth::ForFixes, stage, job);
    std::vector<Finding> findings = diagnosis.findings;
    job.expect(findings.size());
    job.finish(1);
    executor.forEach(findings.size(), [&](std::size_t i) {
        findings[i].fix = FixSearch(trial, diagnosis, findings[i], stage, job).find();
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
