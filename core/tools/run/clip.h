#pragma once

#include "parallel/job.h"
#include "run/frame_maker.h"
#include "run/trails.h"
#include "sim/replay.h"

#include <filesystem>

// A stretch of a recording, played again for export. A stretch may run past the recording's end.
namespace chaselab::internal {

/// In seconds.
struct TimeSpan {
    double from = 0;
    double to = 0;
};

/// The frames of a stretch, at an even rate.
class Clip {
public:
    Clip(Recording recording, TimeSpan span, int framesPerSecond, const View& view);

    int frameCount() const { return frameCount_; }
    int framesMade() const { return framesMade_; }
    /// Empty after the last. Throws Cancelled.
    std::optional<Frame> nextFrame(const Job& job);

private:
    Recording recording_;
    std::optional<Replay> replay_; ///< Made by the first frame, which is on the job's thread.
    TimeSpan span_;
    int framesPerSecond_;
    int frameCount_;
    int framesMade_ = 0;
    View view_;
    Trails trails_;
    FrameMaker frameMaker_;
};

/// The CSV of TraceWriter. Throws Cancelled, and then leaves no file.
void saveTrace(const Recording& recording, TimeSpan span, const std::filesystem::path& path, Job& job);

} // namespace chaselab::internal
