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
    findings_.clear();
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
    findings_.clear();
    state_ = State::Stopped;
    reason_ = reason;
    emit changed();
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
    const bool grown = state_ == State::Ready && !job_.isRunning() && !settling_.isActive() &&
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
    const bool sameRun = seconds_ > 0 && std::ranges::equal(inputs, inputs_, isSameInput);
    if (sameRun && secondsToCover() <= seconds_) {
        return;
    }
    if (!sameRun) {
        findings_.clear();
        state_ = State::Looking;
        emit changed();
    }
    inputs_ = std::move(inputs);
    seconds_ = secondsToCover();
    job_.start([trial = Trial{document_.scenario(), seconds_, inputs_}](
                   Job& job) { return explain(trial, Executor(), job); },
               [this](std::vector<Finding> findings) {
                   findings_ = std::move(findings);
                   state_ = State::Ready;
                   emit changed();
                   followRun();
               });
}

void FindingsFeed::goTo(std::size_t finding) {
    if (finding < findings_.size()) {
        playback_.setPlaying(false);
        playback_.runner().seekWithNewestSettings(findings_[finding].tick);
        playback_.runner().select(findings_[finding].chaser);
    }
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
