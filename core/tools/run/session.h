#pragma once

#include "run/frame_maker.h"
#include "run/side_runs.h"
#include "run/state_history.h"
#include "run/tick_clock.h"
#include "run/track_recorder.h"
#include "run/trails.h"

namespace chaselab::internal {

/// A simulation being watched: its timeline, its clock, its view and its selection. Runner keeps one
/// on a thread and documents these calls.
class Session {
public:
    explicit Session(std::shared_ptr<const Scenario> scenario);

    void load(std::shared_ptr<const Scenario> scenario);
    void apply(const Edit& edit);
    /// After an exception, which may have left the run half changed: frees it, and shows an empty world.
    void abandon();

    void setPlaying(bool playing);
    void setTimeScale(double scale) { timeScale_ = scale; }
    void advance(double seconds);
    void step();

    void seek(std::int64_t tick);
    void seekBy(std::int64_t ticks) { seek(seekGoal_.value_or(timeline_.tick()) + ticks); }
    void seekWithNewestSettings(std::int64_t tick);
    void replay(EditLog inputs, std::int64_t tick);

    /// Works on a seek, or else runs the ticks that have fallen due. Starts none after `budget`.
    void catchUp(std::chrono::steady_clock::duration budget);
    /// True if catchUp() has work left, even with no time passing.
    bool isBusy() const;

    void setView(const View& view) { view_ = view; }
    std::optional<ChaserId> selected() const { return selected_; }
    void select(std::optional<ChaserId> chaser) { selected_ = chaser; }

    void startRecording();
    std::vector<TrackSample> stopRecording();

    const Engine& engine() const { return timeline_.engine(); }
    const Timeline& timeline() const { return timeline_; }
    Frame makeFrame();

private:
    void startTimeline(EditLog future);
    void replaceFuture();
    void tickOnce();
    void continueSeek(Deadline deadline);
    void followSideRuns(Deadline deadline);
    void followStateHistory(Deadline deadline);

    std::shared_ptr<const Scenario> newest_; ///< The past may have had other settings.
    Timeline timeline_;
    std::uint64_t revision_ = 0;
    std::optional<std::int64_t> seekGoal_;
    SeriesRecorder series_;
    std::int64_t seriesEnd_ = 0;
    std::optional<OldRun> oldRun_;
    std::optional<ChaserHistory> chaserHistory_;
    std::optional<StateHistory> stateHistory_;

    TickClock clock_;
    bool playing_ = false;
    double timeScale_ = 1;

    View view_;
    std::optional<ChaserId> selected_;
    Trails trails_;
    HitLog hits_;
    std::optional<TrackRecorder> recorder_;
    FrameMaker frameMaker_;
    bool moved_ = true; ///< Since the last frame.
};

} // namespace chaselab::internal
