#pragma once

#include "behaviours/chasers.h"
#include "nav/flow_field.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// The most nodes of A* that a group may save up.
inline constexpr std::int64_t mostSearchCredit = 100'000;
/// The most chasers of a group that look for their way in one tick.
inline constexpr std::size_t decisionsPerTick = 4096;

/// What a group keeps in order to get round walls. Snapshots share all that is large in it.
struct Wayfinding {
    Navigation navigation = Navigation::Direct;
    std::shared_ptr<const NavGrid> grid; ///< Null if the group does no routing.
    std::int64_t searchCredit = 0;       ///< How many nodes A* may still search.
    std::shared_ptr<const FlowField> field;
    std::int64_t fieldTick = 0; ///< When the field was begun.
    /// On a large grid the field takes some ticks to spread. Until then this one leads those that are far
    /// off.
    std::shared_ptr<const FlowField> olderField;
    /// If a door has moved between the two: some of the places that the new field will be asked about.
    std::vector<Point> askers;
    /// An A* group that has run out of credit keeps a field until this tick, for those left waiting.
    std::int64_t fieldWantedUntil = 0;

    /// The one that leads a chaser at `place`. There must be a field.
    const FlowField& fieldAt(Point place) const {
        return olderField && !field->isNear(place) ? *olderField : *field;
    }
};

} // namespace chaselab::internal
