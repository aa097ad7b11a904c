#pragma once

#include "group/event.h"
#include "group/group_state.h"

namespace chaselab::internal {

/// A hunter's prey at the start of a tick.
struct PreyPick {
    Vec2 position{std::numeric_limits<float>::infinity(), std::numeric_limits<float>::infinity()};
    Vec2 step;
    Vec2 heading;
    BodyIndex body;

    bool isAny() const { return std::isfinite(position.x); }
};

/// What each hunter of a group has picked, whether or not it sees it.
struct Picks {
    Recycled<PreyPick> byHunter;
    Recycled<PlacedPoint> hunters; ///< In the order in which searching is quickest.
};

/// The bodies that a group's chasers pick among.
struct PreyInView {
    std::shared_ptr<const Herd> now;
    std::shared_ptr<const Herd> known; ///< As the group's reaction lets it know them.
    /// How many of their steps lie between `known` and where the group takes them to end this tick. 0 while
    /// it has seen them only standing.
    float lead = 1;
    std::shared_ptr<const Picks> picks; ///< Among `now`. Only in a tick.
    /// For the pick `weakest`: the health and the number of the members of `now` that can be picked, least
    /// first.
    Recycled<std::pair<float, std::uint32_t>> weakest;
};

/// How many of a herd are within a range of each chaser.
struct NearCounts {
    const Herd* herd = nullptr;
    float range = 0;
    Recycled<float> byChaser;
};

/// All that is the same during one tick for the chasers of a group that share a build. It is only read.
struct Situation {
    /// An aggregate would be cleared whole first, which is much of the tick of one chaser.
    Situation(const GroupSetting& ownSetting, std::span<const GroupState> allGroups, std::size_t buildNumber,
              InstructionSet instructionSet = InstructionSet::Baseline)
        : setting(ownSetting), state(allGroups[setting.index]), groups(allGroups),
          build(state.modes->builds[buildNumber]), ways(state.pursuits[buildNumber].wayfinding),
          instructions(instructionSet) {}

    GroupSetting setting; ///< With the build's settings.
    const GroupState& state;
    std::span<const GroupState> groups; ///< While bodies move, their places may be read only through a herd.
    const Build& build;
    const Wayfinding& ways;
    InstructionSet instructions;

    /// If there is just one body to be after, and it has a motion, what is known of it is worked out once.
    /// Otherwise each chaser picks its own from `prey`. A build that is after nobody has neither.
    std::optional<BodyIndex> lone;
    Sighting target; ///< What is known of the lone body, which may be out of date.
    Sighting actual; ///< What it really does in this tick.
    std::optional<PreyInView> prey;
    float targetRadius = 0; ///< The largest.
    float reach = 0;        ///< The sum of the radii.
    /// Its catches change nothing but the catcher, so each block makes its own as it moves.
    bool catchesAtOnce = false;
    std::optional<Vec2> leader;
    std::shared_ptr<const Herd> mates;
    Recycled<std::shared_ptr<const Herd>> matesInState; ///< Null for a state that no text counts.
    /// By group: those that its texts look for, and those of its parents. Empty or null where there is no
    /// need.
    Recycled<std::shared_ptr<const Herd>> others;
    Recycled<float> once; ///< What its rules and conditions work out once for the whole group.
};

/// All that the blocks of one group share during a tick.
struct GroupTick {
    const GroupState& state;
    InstructionSet instructions = InstructionSet::Baseline;
    Recycled<Situation> builds;
    std::uint64_t fullStates = 0; ///< A bit for each that is at its limit when the tick starts.
    Recycled<NearCounts> counts;  ///< Those that were worth working out for all at once.

    /// For what all builds have alike, such as the tick and the group's number.
    const GroupSetting& setting() const { return builds[0].setting; }
    const Situation& of(const Mode& mode) const { return builds[mode.build]; }
    const Situation& ofChaser(std::size_t chaser) const { return of(state.modeOf(chaser)); }
};

/// An event of a chaser, `share` of the way through the tick of `setting`.
Event eventOf(EventKind kind, const GroupSetting& setting, const Chasers& chasers, std::size_t chaser,
              double share = 0);

/// The value that one of a rule's nodes has for the whole group.
inline float valueOnce(const Situation& situation, const BoundRule& rule, lang::NodeId node) {
    return situation.once[rule.firstOnce + rule.program().turns[node]];
}

/// What a rule or a condition of one mode is given that is the same for the whole group.
class GroupValues {
public:
    GroupValues(const Situation& situation, std::size_t mode);

    /// Makes random() and roll() differ from text to text: see Mode::forEachText().
    void setTextNumber(std::size_t number);
    /// For a node that takes no operands and does not vary.
    float of(const lang::Node& node, const BoundRule& rule) const;

private:
    std::array<float, lang::inputCount> inputs_;
    const Squad& squad_;
    float tick_;
    std::uint32_t randomKey_;
    std::size_t mode_;
};

/// Fills `situation.once`, for the modes of its build.
void workOutOnce(Situation& situation);

} // namespace chaselab::internal
