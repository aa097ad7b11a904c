#include "run/clip.h"

#include "output/trace_writer.h"

namespace chaselab::internal {
namespace {

std::int64_t tickOfRecording(const Recording& recording, double seconds) {
    return static_cast<std::int64_t>(ticksIn(seconds, recording.start->scenario().tickRate));
}

} // namespace

Clip::Clip(Recording recording, TimeSpan span, int framesPerSecond, const View& view)
    : recording_(std::move(recording)), span_(span), framesPerSecond_(framesPerSecond),
      frameCount_(1 + static_cast<int>(ticksIn(std::max(span.to - span.from, 0.0), framesPerSecond))),
      view_(view) {}

std::optional<Frame> Clip::nextFrame(const Job& job) {
    if (framesMade_ == frameCount_) {
        return std::nullopt;
    }
    Replay& replay = replay_ ? *replay_ : replay_.emplace(recording_.play());
    const double time = span_.from + static_cast<double>(framesMade_++) / framesPerSecond_;
    while (replay.engine().tick() < tickOfRecording(recording_, time)) {
        job.checkCancelled();
        replay.step(recording_.edits);
        trails_.follow(replay.engine());
    }
    Frame frame = frameMaker_.make(replay.engine(), view_, std::nullopt);
    if (view_.trails) {
        trails_.addTo(frame, replay.engine());
    }
    return frame;
}

void saveTrace(const Recording& recording, TimeSpan span, const std::filesystem::path& path, Job& job) {
    TraceWriter trace(path);
    Replay replay = recording.play();
    const std::int64_t last = std::max(tickOfRecording(recording, span.to), replay.engine().tick());
    job.expect(last - replay.engine().tick());
    while (true) {
        job.checkCancelled();
        if (replay.engine().tick() >= tickOfRecording(recording, span.from)) {
            trace.addTick(replay.engine());
        }
        if (replay.engine().tick() == last) {
            break;
        }
        replay.step(recording.edits);
        job.finish(1);
    }
    trace.commit();
}

} // namespace chaselab::internal
