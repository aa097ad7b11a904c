#pragma once

#include "behaviours/overlay.h"
#include "behaviours/steering.h"
#include "params/param_spec.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// What a rule works out for one chaser in its next tick. None of it is computed unless it is asked for.
namespace chaselab::internal {

class Engine;
struct GroupTick;

/// An engine between two ticks. What a group knows is costly to gather, so traces that are given the same
/// Foresight share it. It must not outlive the engine's next change.
class Foresight {
public:
    Foresight(const Engine& standing) : engine(standing) {}

    /// What the group will know in the next tick, if the target stands or carries on as it is going.
    GroupTick tickOf(std::size_t group, bool targetMovesOn) const;

    const Engine& engine;

private:
    mutable std::vector<std::shared_ptr<const GroupTick>> gathered_; ///< By group.
};

/// One statement of the rule's text.
struct TracedLine {
    int line = 0;
    bool ran = false;
    std::string name; ///< Of what it sets. Empty for an `if`, a `return` or a call.
    /// What it set or returned, or an `if`'s condition: a number, a flag or a pair. Absent for an intent.
    ParamValue value;
};

struct RuleTrace {
    std::string behaviour; ///< The id of the rule that the lines belong to.
    /// By line. One that runs several times in a tick shows its last run.
    std::vector<TracedLine> lines;
    std::optional<int> badLine; ///< Where a value that is not finite arose, which makes the chaser hold.
    Overlay marks;              ///< From mark(), arrow() and the like.
    Overlay guides;             ///< From guide_circle() and guide_square().
    Vec2 aim;                   ///< The place that its intent points at.
    Vec2 facing;                ///< The way that it wants to travel.
    bool aimsAtTarget = false;
    bool seeksTarget = false;        ///< Its intent is to get to the target, seen or not.
    std::optional<Vec2> knownTarget; ///< Where it now takes the target to be, if it sees one.
    float targetRadius = 0;
    Sighting actualTarget; ///< The place and the step of its target. Its own place, if no prey is left.
};

/// A transition of the chaser's present state.
struct TracedCondition {
    bool holds = false;
    /// Each use of a built-in name, such as target.distance, with its present value.
    std::vector<TracedLine> values;
};

RuleTrace traceRule(const Foresight& ahead, std::size_t group, std::size_t chaser);
/// One for each transition of its state, in order. Empty in a group without states.
std::vector<TracedCondition> traceConditions(const Foresight& ahead, std::size_t group, std::size_t chaser);
/// The guides of the group's first few chasers.
Overlay groupGuides(const Foresight& ahead, std::size_t group);

} // namespace chaselab::internal
