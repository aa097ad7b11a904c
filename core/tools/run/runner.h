#pragma once

#include "run/frame.h"
#include "sim/edit.h"

#include <functional>

namespace chaselab::internal {

class Session;
struct Recording;
struct TimedEdit;

/// Owns a simulation on a thread of its own. Every call queues a command and returns at once; the
/// thread obeys between ticks, and then publishes a frame. With nothing queued, it sleeps.
class Runner {
public:
    /// Starts paused. `onFrame` is called on the runner's thread whenever there is a new frame.
    /// If the run cannot go on, as when memory runs out, `onFailure` is told why on that thread, and the
    /// frames show an empty world until the next load().
    explicit Runner(const Scenario& scenario, std::function<void()> onFrame = {},
                    std::function<void(const std::string&)> onFailure = {});
    ~Runner();

    /// Starts again from tick 0, with another scenario or the same one.
    void load(std::shared_ptr<const Scenario> scenario);
    void apply(Edit edit);

    void setPlaying(bool playing);
    void setTimeScale(double scale);
    /// Real time has passed: call it from the display's timer. While playing, this runs the ticks that
    /// have fallen due. What cannot be done in time is dropped, and the frame says `lagging`.
    void advance(double seconds);
    /// Runs exactly this many ticks, playing or not.
    void step(int ticks = 1);

    /// Goes to any tick, a slice at a time, so that later commands are still heard. Playing or stepping
    /// in the past replays what happened. An edit there replaces the future, and brings the newest
    /// settings with it. A tick past the end is simulated.
    void seek(std::int64_t tick);
    /// Moves by `ticks` from where the last seek was going, or else from the present tick.
    void seekBy(std::int64_t ticks);
    /// As seek(), in the run that explain() looks at: the newest settings from tick 0, with the same
    /// mouse and key input.
    void seekWithNewestSettings(std::int64_t tick);
    /// The same, with other input.
    void replay(std::vector<TimedEdit> inputs, std::int64_t tick);
    /// Hands `use` the whole timeline, on the runner's thread. See sim/replay.h.
    void takeRecording(std::function<void(Recording)> use);

    void setView(const View& view);
    /// `index` is a serial number. The selection waits while that chaser is dead or unborn.
    void select(std::optional<ChaserId> chaser);
    /// The next or the previous chaser of the group.
    void selectNeighbour(std::size_t group, bool forward);
    /// Selects what chaserAt() finds, or nothing.
    void selectAt(Point point, double slack, std::size_t arena);

    /// Records the target's path from now on. `onDone` gets it, timed from 0, on the runner's thread.
    void startRecording();
    void stopRecording(std::function<void(std::vector<TrackSample>)> onDone);

    /// The newest frame. Never null.
    std::shared_ptr<const Frame> frame() const;
    std::uint64_t commandsSent() const;
    /// Blocks until frame() shows every command so far, seeks finished. For tests and screenshots.
    void wait() const;

private:
    struct Thread;
    /// A slider can send changes or seeks faster than a large crowd takes them up. Each replaces the last one
    /// that is still waiting.
    enum class Posting { InOrder, ScenarioChange, Seek, TimePassing };

    void post(std::function<void(Session&)> command, Posting posting = Posting::InOrder);

    std::unique_ptr<Thread> thread_;
};

} // namespace chaselab::internal
