#include "ui/analysis/difficulty_dialog.h"

#include "ui/analysis/runs_view.h"
#include "ui/common/typed_box.h"
#include "ui/document/scenario_document.h"

#include "scenario/parameters.h"

namespace chaselab::internal::ui {

namespace {

void handToSimulatedPlayer(Scenario& scenario) {
    setParameter(scenario, "target.motion.kind", std::string("player"));
}

} // namespace

DifficultyDialog::DifficultyDialog(ScenarioDocument& document, QWidget* parent)
    : StudyDialog(document, tr("Difficulty"),
                  tr("How often does each skill win? The ranges are 95% confidence intervals. The player is "
                     "a model, and is not fitted to people."),
                  parent),
      seeds_(new WholeBox), view_(new RunsView) {
    seeds_->setObjectName("seeds");
    seeds_->setAccessibleName(tr("Runs for each skill"));
    seeds_->setRange(2, 1000);
    seeds_->setValue(50);
    arrange(nullptr, {new QLabel(tr("Runs for each skill")), seeds_}, view_, {});
    connect(view_, &RunsView::picked, this, [this, &document](Skill skill, const PlayedRun& run) {
        constexpr double leadIn = 3; // Seconds.
        document.edit(
            tr("Open Run"),
            [&](Scenario& scenario) {
                handToSimulatedPlayer(scenario);
                scenario.seed = run.seed;
                scenario.target.motion.skill = skill;
            },
            Run::Restarts);
        keepResult();
        accept();
        emit runOpened(static_cast<std::int64_t>(
            ticksIn(std::max(run.time - leadIn, 0.0), document.scenario().tickRate)));
    });
    resize(860, 540);
}

void DifficultyDialog::clearResult() {
    view_->clear();
}

void DifficultyDialog::study() {
    if (const Scenario& now = document().scenario(); now.end.win.empty() && now.target.motion.goals.empty()) {
        warn(tr("Nothing counts as a win yet. Tick “Won when” on the World page, or give the simulated "
                "player a goal."));
    }
    job().start(
        [scenario = document().snapshot(), length = seconds(), seeds = seeds_->value()](Job& link) {
            Scenario played = *scenario;
            handToSimulatedPlayer(played);
            return measureDifficulty(played, length, seeds, Executor(), link);
        },
        [this, length = seconds()](const Difficulty& difficulty) {
            view_->setRuns(difficulty, document().scenario().world, length);
        });
}

} // namespace chaselab::internal::ui
