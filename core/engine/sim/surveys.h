#pragma once

#include "crowd/neighbour_grid.h"
#include "tick/situation.h"

// What is worked out over a whole group before any of its chasers steers.
namespace chaselab::internal {

/// For ring_place(): even places, handed out in the order of the chasers' bearings from `centre`, so that
/// their paths do not cross.
void handOutRingPlaces(GroupState& state, Vec2 centre, const Terrain& terrain);

/// For flock(). `grid` is working memory.
void surveyFlocks(GroupState& state, const Situation& situation, NeighbourGrid& grid,
                  const Executor& executor);

/// Keeps enough of the prey's past for the group's reaction time.
void rememberPrey(GroupState& state, std::shared_ptr<const Herd> prey, std::int64_t tick);

/// The groups as others find them in one tick. Each is made when it is first asked for.
class Herds {
public:
    Herds(std::span<const GroupState> groups, const Terrain& terrain, InstructionSet instructions)
        : groups_(groups), terrain_(terrain), instructions_(instructions), made_(groups.size()) {}

    std::shared_ptr<const Herd> of(std::size_t group);
    /// For a group that has gained chasers since.
    void forget(std::size_t group) { made_[group].reset(); }
    /// Gives the situation its prey and its mates, as far as it needs them.
    void fill(Situation& situation);

private:
    std::span<const GroupState> groups_;
    const Terrain& terrain_;
    InstructionSet instructions_;
    std::vector<std::shared_ptr<const Herd>> made_;
};

} // namespace chaselab::internal
