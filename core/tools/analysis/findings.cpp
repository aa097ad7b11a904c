#include "analysis/findings.h"

#include "analysis/checks/probes.h"
#include "analysis/fix_search.h"
#include "scenario/parameters.h"
#include "target/skills.h"

#include <algorithm>

namespace chaselab::internal {

std::shared_ptr<const Behaviour> behaviourOf(const Finding& finding, const Scenario& scenario) {
    return behavioursOf(scenario, scenario.groups[finding.chaser.group])[finding.state.value_or(0)];
}

Explanation explain(const Trial& trial, const Executor& executor, Job& job, Fixes fixes) {
    job.expect(1);
    const Engine stage(Scenario{.world = trial.scenario.world, .groups = {}}, executor);
    const Diagnosis diagnosis = diagnose(trial, {Depth::ForFixes}, stage, job);
    Explanation explanation{diagnosis.findings, diagnosis.notes};
    std::vector<Finding>& findings = explanation.findings;

    // To miss a player who dodges is no fault. To miss one who stands is.
    const Trial standing{withPlayerStanding(trial.scenario, diagnosis.start), trial.seconds};
    const bool isDodged =
        reactsToChasers(trial.scenario.target.motion) &&
        (!diagnosis.notes.empty() || std::ranges::count(findings, FindingKind::TooSlow, &Finding::kind) > 0);
    const Diagnosis still = isDodged ? diagnose(standing, {}, stage, job) : Diagnosis();
    for (Finding finding : still.findings) {
        const auto isItsGroup = [&](const Finding& note) {
            return note.chaser.group == finding.chaser.group;
        };
        const bool explainsMiss =
            natureOf(finding.kind) == Nature::Miss || finding.kind == FindingKind::Flicker;
        if (explainsMiss && !diagnosis.has(finding.chaser.group, finding.kind) &&
            (std::erase_if(explanation.notes, isItsGroup) > 0 ||
             diagnosis.has(finding.chaser.group, FindingKind::TooSlow))) {
            finding.needsStandingPlayer = true;
            finding.message += ", even if the player stands still";
            finding.demo = demoOfStanding(trial.scenario, diagnosis.start,
                                          std::llround(trial.seconds * trial.scenario.tickRate));
            findings.push_back(std::move(finding));
        } else if (finding.kind == FindingKind::Unfair && finding.demo &&
                   !diagnosis.has(finding.chaser.group, finding.kind)) {
            // The simulated player never let it come to that blow.
            finding.needsStandingPlayer = true;
            finding.demo->inputs =
                demoOfStanding(trial.scenario, diagnosis.start, finding.tick, finding.demo->inputs).inputs;
            findings.push_back(std::move(finding));
        }
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.chaser.group; });

    const std::size_t searches = fixes == Fixes::Sought ? findings.size() : 0;
    job.expect(searches);
    job.finish(1);
    executor.forEach(searches, [&](std::size_t i) {
        findings[i].fix = findings[i].needsStandingPlayer
                              ? findFix(standing, still, findings[i], stage, job)
                              : findFix(trial, diagnosis, findings[i], stage, job);
        job.finish(1);
    });
    return explanation;
}

void applySettings(Scenario& scenario, std::span<const Setting> settings) {
    Scenario changed = scenario;
    for (const Setting& setting : settings) {
        setParameter(changed, setting.path, setting.value);
    }
    scenario = std::move(changed);
}

} // namespace chaselab::internal
