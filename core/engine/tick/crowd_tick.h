#pragma once

#include "crowd/crowd.h"
#include "tick/group_tick.h"
#include "tick/perception.h"

namespace chaselab::internal {

/// A whole group's steering, which waits here while its neighbours make up their minds.
struct CrowdPlans {
    Vec2Column facing;
    Vec2Column step;
    Column<float> cruise;
    Vec2Column wish;  ///< The step before neighbours and limits had their say.
    Vec2Column tried; ///< The step before bumps. Only if it is after bodies of the crowd.
    Vec2Column focus; ///< Where each is after something. Only if they differ.
    std::vector<PartyRole> roles;

    Wishes wishesFrom(std::size_t first) { return {facing.from(first), step.from(first), &cruise[first]}; }
};

inline bool steersRoundOthers(const GroupTick& tick) {
    return tick.setting().group().crowd == Crowd::Avoid;
}

/// After steering: notes what the block wants, for its neighbours to see.
void noteCrowdWishes(const GroupTick& tick, const Block& block, const Percepts& percepts, int active,
                     CrowdPlans& plans);
/// Before the limits: faces a swerve, and brakes to turn after a bump.
void adaptToCrowd(const GroupTick& tick, const Block& block, CrowdPlans& plans);
/// Before moving: a bump is not steering, so a bumped chaser does not land.
void noteBumps(const GroupTick& tick, const Block& block, CrowdPlans& plans);

/// The phases in which the groups that have a crowd mode make room for one another. It holds only working
/// memory, and a copy is empty.
class CrowdTick {
public:
    CrowdTick() = default;
    CrowdTick(const CrowdTick& /*other*/) {}
    ~CrowdTick() = default;
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies nothing.
    CrowdTick& operator=(const CrowdTick& /*other*/) { return *this; }

    /// Before any chaser steers. Of the groups, the phases below write only `fatigue`.
    void prepare(std::span<const GroupTick> ticks, std::span<GroupState> groups);
    CrowdPlans& plansOf(std::size_t group) { return plans_[group]; }
    void avoid(const Executor& executor);
    void separate(const Executor& executor);

    /// For other work on neighbours between ticks.
    NeighbourGrid& grid() { return grid_; }

private:
    /// Those that meet: all, or one pane of a split race.
    template <class Visit>
    void forEachGathering(const Visit& visit) const;

    std::vector<CrowdPlans> plans_; ///< By group.
    std::vector<Party> parties_;
    const Scenario* scenario_ = nullptr;
    NeighbourGrid grid_;
};

} // namespace chaselab::internal
