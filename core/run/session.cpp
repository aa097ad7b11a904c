#include "run/session.h"

#include <utility>

namespace chaselab::internal {

Session::Session(std::shared_ptr<const Scenario> scenario) : engine_(std::move(scenario)) {}

void Session::load(std::shared_ptr<const Scenario> scenario) {
    engine_ = Engine(std::move(scenario));
    clock_ = {};
    trails_ = {};
    moved_ = true;
}

void Session::apply(const Edit& edit) {
    engine_.apply(edit);
    moved_ = moved_ || std::holds_alternative<ChangeScenario>(edit) || std::holds_alternative<Scatter>(edit);
}

void Session::setPlaying(bool playing) {
    playing_ = playing;
    if (!playing) {
        clock_ = {};
    }
}

void Session::advance(double seconds) {
    if (playing_) {
        clock_.addTime(seconds, timeScale_ * engine_.scenario().tickRate);
    }
}

void Session::catchUp(std::chrono::steady_clock::duration budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    while (std::chrono::steady_clock::now() < deadline && clock_.takeTick()) {
        step();
    }
    clock_.dropBacklog();
}

void Session::step() {
    engine_.step();
    moved_ = true;
    // Followed even while not shown, so that switching trails on shows the way so far.
    trails_.follow(engine_);
    if (recorder_) {
        recorder_->addTick(engine_.targets().front().position, engine_.scenario().tickRate);
    }
}

void Session::startRecording() {
    recorder_.emplace(engine_.targets().front().position);
}

std::vector<TrackSample> Session::stopRecording() {
    const std::optional<TrackRecorder> recorder = std::exchange(recorder_, std::nullopt);
    return recorder ? recorder->samples() : std::vector<TrackSample>();
}

Frame Session::makeFrame() {
    Frame frame = frameMaker_.make(engine_, view_, selected_, std::exchange(moved_, false));
    frame.playing = playing_;
    frame.lagging = clock_.isLagging();
    if (view_.trails) {
        trails_.addTo(frame, engine_);
    }
    return frame;
}

} // namespace chaselab::internal
