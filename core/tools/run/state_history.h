#pragma once

#include "run/side_runs.h"

namespace chaselab::internal {

/// Empty in a group without states, and if no chaser has this serial number.
std::optional<StateStay> stayOf(const Engine& engine, ChaserId chaser);

/// The states that one chaser has been in. Nothing is kept for single chasers, so it replays the run so far.
/// From then on it only watches the run on show.
class StateHistory {
public:
    StateHistory(ChaserId chaser, const Timeline& timeline);

    /// False once the start of the run has been replaced or forgotten.
    bool isFor(ChaserId chaser, const Timeline& timeline) const;
    bool isBehind(const Timeline& timeline) const { return seenTo_ < timeline.endTick(); }
    void follow(const Timeline& timeline, Deadline deadline);
    /// Ignores any tick but the next one that it needs.
    void watch(const Engine& engine);

    /// Oldest first. Of a chaser that flickers, only the newest thousand or so.
    const std::vector<StateBand>& bands() const { return bands_; }

private:
    ChaserId chaser_;
    std::weak_ptr<const Engine> start_;
    std::optional<Replay> replay_;
    std::int64_t seenTo_;
    std::vector<StateBand> bands_;
};

} // namespace chaselab::internal
