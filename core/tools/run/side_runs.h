#pragma once

#include "run/frame.h"
#include "run/timeline.h"

#include <chrono>

// Second simulations that trail the one on show. Each works only until a deadline, and goes on at
// the next call.
namespace chaselab::internal {

using Deadline = std::chrono::steady_clock::time_point;

inline bool isPast(Deadline deadline) {
    return std::chrono::steady_clock::now() >= deadline;
}

/// The future that an edit in the past replaced.
class OldRun {
public:
    explicit OldRun(Recording future) : future_(std::move(future)) {}

    bool isBehind(std::int64_t tick) const;
    void follow(std::int64_t tick, Deadline deadline);
    /// Empty before the runs parted, and while it is behind.
    std::optional<OldRunFrame> frameAt(std::int64_t tick) const;

private:
    Recording future_;
    std::optional<Replay> replay_;
};

/// One chaser's series. Nothing is kept for single chasers, so it replays the run to get it.
class ChaserHistory {
public:
    ChaserHistory(ChaserId chaser, const Timeline& timeline);

    /// False once the part of the run that it has seen has changed or been forgotten.
    bool isFor(ChaserId chaser, const Timeline& timeline) const;
    bool isBehind(const Timeline& timeline) const { return replay_.engine().tick() < timeline.endTick(); }
    void follow(const Timeline& timeline, Deadline deadline);
    std::optional<Series> series() const;

private:
    ChaserId chaser_;
    std::weak_ptr<const Engine> start_;
    Replay replay_;
    SeriesRecorder recorder_;
};

} // namespace chaselab::internal
