#include "ui/analysis/findings_feed.h"

#include "ui/common/convert.h"
#include "ui/document/playback.h"
#include "ui/document/scenario_document.h"

#include <QPointer>

namespace chaselab::internal::ui {

namespace {

constexpr double leastExplainedSeconds = 10;
constexpr double mostExplainedSeconds = 120;

bool isSameInput(const TimedEdit& first, const TimedEdit& second) {
    const auto pointOf = [](const auto& edit) -> std::optional<Point> {
        if constexpr (requires { edit.position; }) {
            return edit.position;
        } else if constexpr (requires { edit.direction; }) {
            return edit.direction;
        } else {
            return std::nullopt;
        }
    };
    return first.tick == second.tick && first.edit.index() == second.edit.index() &&
           std::visit(pointOf, first.edit) == std::visit(pointOf, second.edit);
}

} // namespace

FindingsFeed::FindingsFeed(ScenarioDocument& document, Playback& playback, QObject* parent)
    : QObject(parent), document_(document), playback_(playback) {
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    connect(&settling_, &QTimer::timeout, this, &FindingsFeed::askForRecording);
    connect(&document, &ScenarioDocument::changed, this, &FindingsFeed::lookAgain);
    connect(&playback, &Playback::figuresChanged, this, &FindingsFeed::followRun);
    connect(&job_, &BackgroundJob::failed, this, &FindingsFeed::stop);
}

void FindingsFeed::setWanted(bool wanted) {
    if (std::exchange(wanted_, wanted) != wanted) {
        lookAgain();
    }
}

void FindingsFeed::lookAgain() {
    job_.cancel();
    forget();
    seconds_ = 0;
    state_ = State::Looking;
    if (wanted_) {
        settling_.start();
    } else {
        settling_.stop();
    }
    emit changed();
}

void FindingsFeed::stop(const QString& reason) {
    job_.cancel();
    settling_.stop();
    forget();
    state_ = State::Stopped;
    reason_ = reason;
    emit changed();
}

void FindingsFeed::forget() {
    findings_.clear();
    notes_.clear();
    chosen_.reset();
}

const Finding* FindingsFeed::at(std::size_t index) const {
    return index < findings_.size()                   ? &findings_[index]
           : index < findings_.size() + notes_.size() ? &notes_[index - findings_.size()]
                                                      : nullptr;
}

double FindingsFeed::secondsToCover() const {
    const Frame& frame = playback_.frame();
    return std::clamp(std::ceil(static_cast<double>(frame.timeline.endTick) / frame.scenario->tickRate),
                      leastExplainedSeconds, mostExplainedSeconds);
}

void FindingsFeed::followRun() {
    if (!wanted_) {
        return;
    }
    const std::uint64_t revision = playback_.frame().timeline.revision;
    // A run that plays on is looked at again each time that it doubles.
    const double enough = playback_.isPlaying() ? std::min(2 * seconds_, mostExplainedSeconds) : 0;
    const bool grown = state_ == State::Ready && !demo_ && !job_.isRunning() && !settling_.isActive() &&
                       secondsToCover() > seconds_ && secondsToCover() >= enough;
    if (std::exchange(revision_, revision) != revision || grown) {
        settling_.start();
    }
}

void FindingsFeed::askForRecording() {
    playback_.runner().takeRecording(
        [&inbox = playback_.inbox(), self = QPointer(this)](const Recording& run) {
            inbox.post([self, inputs = run.inputs()] {
                if (self && self->wanted_ && !self->settling_.isActive()) {
                    self->examine(inputs);
                }
            });
        });
}

void FindingsFeed::examine(EditLog inputs) {
    if (demo_ && std::ranges::equal(inputs, *demo_, isSameInput)) {
        if (seconds_ > 0) {
            return;
        }
        inputs = inputs_;
    } else {
        demo_.reset();
    }
    const bool sameRun = seconds_ > 0 && std::ranges::equal(inputs, inputs_, isSameInput);
    if (sameRun && secondsToCover() <= seconds_) {
        return;
    }
    if (!sameRun) {
        forget();
        state_ = State::Looking;
        emit changed();
    }
    inputs_ = std::move(inputs);
    seconds_ = secondsToCover();
    job_.start([trial = Trial{document_.scenario(), seconds_, inputs_}](
                   Job& job) { return explain(trial, Executor(), job); },
               [this](Explanation explanation) {
                   forget();
                   findings_ = std::move(explanation.findings);
                   notes_ = std::move(explanation.notes);
                   state_ = State::Ready;
                   emit changed();
                   followRun();
               });
}

void FindingsFeed::goTo(std::size_t finding) {
    const Finding* chosen = at(finding);
    if (chosen == nullptr) {
        return;
    }
    Runner& runner = playback_.runner();
    if (const std::optional<Demo>& demo = chosen->demo) {
        demo_ = std::ranges::equal(demo->inputs, inputs_, isSameInput) ? std::nullopt
                                                                       : std::optional(demo->inputs);
        runner.replay(demo->inputs, demo->from);
    } else if (std::exchange(demo_, std::nullopt)) {
        runner.replay(inputs_, chosen->tick);
    } else {
        runner.seekWithNewestSettings(chosen->tick);
    }
    runner.select(chosen->demo ? std::nullopt : std::optional(chosen->chaser));
    playback_.setPlaying(chosen->demo.has_value());
    chosen_ = finding;
    emit chosenChanged();
}

void FindingsFeed::applyFix(std::size_t finding) {
    // A copy, since the edit clears the findings.
    const std::optional<Fix> fix = finding < findings_.size() ? findings_[finding].fix : std::nullopt;
    if (fix && document_.edit(toQt(fix->description),
                              [&fix](Scenario& scenario) { applySettings(scenario, fix->settings); })) {
        playback_.runner().select(std::nullopt); // Its card would hide part of the cured chase.
        playback_.runner().seekWithNewestSettings(0);
        playback_.setPlaying(true);
    }
}

} // namespace chaselab::internal::ui
