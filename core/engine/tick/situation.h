#pragma once

#include "group/group_state.h"

namespace chaselab::internal {

/// A hunter's prey at the start of a tick.
struct PreyPick {
    Vec2 position{std::numeric_limits<float>::infinity(), std::numeric_limits<float>::infinity()};
    Vec2 step;
    Vec2 heading;

    bool isAny() const { return std::isfinite(position.x); }
};

/// What a group hunts, if that is a group.
struct PreyInView {
    std::size_t group = 0;
    std::shared_ptr<const Herd> now;
    std::shared_ptr<const Herd> known; ///< As the group's reaction lets it know them.
    /// How many of their steps lie between `known` and where the group takes them to end this tick. 0 while
    /// it has seen them only standing.
    float lead = 1;
    std::vector<PreyPick> picks; ///< Each hunter's among `now`, whether or not it sees it. Only in a tick.
    std::vector<PlacedPoint> hunters; ///< In the order in which searching is quickest. Likewise.
};

/// All that is the same for every chaser of a group during one tick.
struct Situation {
    GroupSetting setting;
    Sighting target; ///< What the group knows of the scenario's target, which may be out of date.
    Sighting actual; ///< What that target really does in this tick.
    std::optional<PreyInView> prey;
    float targetRadius = 0;
    float reach = 0; ///< The sum of the radii.
    std::optional<Vec2> leader;
    std::shared_ptr<const Herd> mates;
    std::vector<std::shared_ptr<const Herd>> matesInState; ///< Null for a state that no text counts.
    std::vector<float> once; ///< What its rules and conditions work out once for the whole group.
};

/// The value that one of a rule's nodes has for the whole group.
inline float valueOnce(const Situation& situation, const BoundRule& rule, lang::NodeId node) {
    return situation.once[rule.firstOnce + rule.program().turns[node]];
}

/// What a rule or a condition of one mode is given that is the same for the whole group.
class GroupValues {
public:
    GroupValues(const Situation& situation, const GroupState& state, std::size_t mode);

    /// Makes random() differ between a state's rule, which has 0, and its conditions, which count from 1.
    void setTextNumber(std::size_t number);
    /// For a node that takes no operands and does not vary.
    float of(const lang::Node& node, const BoundRule& rule) const;

private:
    std::array<float, static_cast<std::size_t>(lang::Input::PositionX)> inputs_;
    const Squad& squad_;
    float tick_;
    std::uint32_t randomKey_;
};

/// Fills `situation.once`.
void workOutOnce(Situation& situation, const GroupState& state);

} // namespace chaselab::internal
