#pragma once

#include "sim/engine.h"

namespace chaselab::internal {

/// An edit that was applied when `tick` ticks had run.
struct TimedEdit {
    std::int64_t tick = 0;
    Edit edit;
};

/// In the order in which they were applied.
using EditLog = std::vector<TimedEdit>;

/// An engine working through a log. It has always applied the edits of its present tick.
class Replay {
public:
    /// `engine` has had the first `editsApplied` edits of the log, and no others.
    Replay(Engine engine, const EditLog& log, std::size_t editsApplied = 0);

    /// Takes up any edits that the log has gained for the present tick.
    void applyDue(const EditLog& log);
    void step(const EditLog& log);

    const Engine& engine() const { return engine_; }
    std::size_t editsApplied() const { return editsApplied_; }
    /// The log has lost its first `count` edits, all of them already applied.
    void forgetEdits(std::size_t count) { editsApplied_ -= count; }

private:
    Engine engine_;
    std::size_t editsApplied_;
};

/// A stretch of a run that any thread can play again, bit for bit:
///
///     for (Replay replay = recording.play(); replay.engine().tick() < recording.endTick;) {
///         replay.step(recording.edits);
///     }
struct Recording {
    std::shared_ptr<const Engine> start;
    EditLog edits;
    std::int64_t endTick = 0;

    Replay play() const { return {*start, edits}; }
    /// What the user did with the mouse and keys, without the changes of settings.
    EditLog inputs() const;
};

} // namespace chaselab::internal
