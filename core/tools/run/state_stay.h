#pragma once

#include <chaselab/scenario.h>

#include <memory>

namespace chaselab::internal {

/// One of a group's transitions.
struct TransitionId {
    std::size_t state = 0;
    std::size_t index = 0; ///< As transitionNumbered() counts.

    bool operator==(const TransitionId&) const = default;
};

/// A chaser's present state, and how it got there.
struct StateStay {
    std::size_t state = 0;
    std::int64_t enteredTick = 0;
    std::optional<TransitionId> cameBy; ///< Absent if it started here, or that transition has gone.
};

/// A stay on the timeline.
struct StateBand {
    StateStay stay;
    std::shared_ptr<const Group> group; ///< With the settings of its time, which `stay` refers to.
    std::int64_t firstTick = 0;
    std::int64_t lastTick = 0;
};

} // namespace chaselab::internal
