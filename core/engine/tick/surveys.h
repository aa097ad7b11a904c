#pragma once

#include "crowd/neighbour_grid.h"
#include "tick/situation.h"

// What is worked out over a whole group before any of its chasers steers.
namespace chaselab::internal {

/// For ring_place(): even places, handed out in the order of the chasers' bearings from `centre`, so that
/// their paths do not cross.
void handOutRingPlaces(GroupState& state, Vec2 centre, const Terrain& terrain);

/// For flock(). `grid` is working memory.
void surveyFlocks(const GroupTick& tick, Vec2Column& flockPull, NeighbourGrid& grid,
                  const Executor& executor);

/// For the words that count bodies within one range for all of a large group: fills `tick.counts`.
void surveyCounts(GroupTick& tick, const Executor& executor);

/// Keeps enough of the prey's past for the group's reaction time.
void rememberPrey(std::vector<PastHerd>& past, std::shared_ptr<const Herd> prey, std::int64_t delay,
                  std::int64_t tick);

/// The groups as others find them in one tick. Each is made when it is first asked for.
class Herds {
public:
    Herds(std::span<const GroupState> groups, const Terrain& terrain, InstructionSet instructions,
          bool isSplit)
        : groups_(groups), terrain_(terrain), instructions_(instructions), isSplit_(isSplit) {}

    /// The one body that a build of `group` is after, if that has a motion and can be touched.
    std::optional<BodyIndex> loneTargetOf(std::size_t group, const Build& build) const;
    /// Those that a build of `group` can pick.
    std::shared_ptr<const Herd> preyOf(std::size_t group, const Build& build);
    /// All the living of a group.
    std::shared_ptr<const Herd> of(std::uint32_t group);
    /// For a group that has changed since.
    void forget(std::size_t group);
    /// Gives the situation its target or its prey, and its mates, as far as it needs them.
    void fill(Situation& situation, const Pursuit& pursuit);

private:
    void findOthers(Situation& situation);
    std::shared_ptr<const Herd> made(Recycled<HerdSource> sources);

    std::span<const GroupState> groups_;
    const Terrain& terrain_;
    InstructionSet instructions_;
    bool isSplit_;
    Recycled<std::pair<Recycled<HerdSource>, std::shared_ptr<const Herd>>> made_;
};

} // namespace chaselab::internal
