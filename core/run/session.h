#pragma once

#include "run/frame_maker.h"
#include "run/tick_clock.h"
#include "run/track_recorder.h"
#include "run/trails.h"
#include "sim/engine.h"

#include <chrono>

namespace chaselab::internal {

/// A simulation being watched: its clock, its view and its selection. Runner keeps one on a thread
/// and documents these calls.
class Session {
public:
    explicit Session(std::shared_ptr<const Scenario> scenario);

    void load(std::shared_ptr<const Scenario> scenario);
    void restart() { load(engine_.sharedScenario()); }
    void apply(const Edit& edit);

    void setPlaying(bool playing);
    void setTimeScale(double scale) { timeScale_ = scale; }
    void advance(double seconds);
    /// Runs the ticks that have fallen due, but starts none after `budget` has passed.
    void catchUp(std::chrono::steady_clock::duration budget);
    void step();

    void setView(const View& view) { view_ = view; }
    void select(std::optional<ChaserId> chaser) { selected_ = chaser; }

    void startRecording();
    std::vector<TrackSample> stopRecording();

    const Engine& engine() const { return engine_; }
    Frame makeFrame();

private:
    Engine engine_;
    TickClock clock_;
    bool playing_ = false;
    double timeScale_ = 1;
    View view_;
    std::optional<ChaserId> selected_;
    Trails trails_;
    std::optional<TrackRecorder> recorder_;
    FrameMaker frameMaker_;
    bool moved_ = true; ///< Since the last frame.
};

} // namespace chaselab::internal
