#pragma once

#include "behaviours/chasers.h"
#include "inspect/rule_trace.h"

#include <chaselab/score.h>

namespace chaselab::internal {

class Engine;

struct ChaserId {
    std::size_t group = 0;
    std::size_t index = 0;

    bool operator==(const ChaserId&) const = default;
};

/// One chaser's live numbers, and the marks that explain its next move.
struct Inspection {
    ChaserId id;
    std::size_t serial = 0; ///< Unlike `id.index`, it stays the same as others die.
    ChaserStatus status = ChaserStatus::Chasing;
    Point position;
    Point velocity;      ///< px/s.
    double heading = 0;  ///< Degrees.
    double distance = 0; ///< To the target's centre.
    double closing = 0;  ///< px/s; positive while the gap shrinks.
    double bearing = 0;  ///< Degrees from its heading to the target; positive is clockwise.
    std::optional<double> turningRadius;
    std::optional<double> firstCatch;
    Overlay overlay; ///< Line of sight, aim point, turning circle, and the behaviour's own marks.
    RuleTrace rule;
    std::vector<TracedCondition> conditions; ///< Of its state's transitions.
    std::optional<SightState> sight;         ///< Absent if it needs none.
    bool isRouted = false;                   ///< Navigation is steering it round walls.
};

/// Empty if there is no such chaser.
std::optional<Inspection> inspect(const Foresight& ahead, ChaserId id);

/// The visible chaser nearest to `point`, if its edge is within `slack` pixels. In a split race,
/// only those of `arena`.
std::optional<ChaserId> chaserAt(const Engine& engine, Point point, double slack, std::size_t arena);

} // namespace chaselab::internal
