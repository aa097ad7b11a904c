#pragma once

#include "group/group_state.h"

// Where chasers appear. A place depends only on the seed, the group's layout, the chaser and the round.
namespace chaselab::internal {

/// One of the group's own positions, or else a random place in its area, clear of walls if one is found.
Point startPlace(const GroupSetting& setting, RandomStream stream, std::size_t chaser, std::uint64_t round);

/// Where a chaser is put when the run starts.
Point firstPlace(const Scenario& scenario, std::size_t group, const Terrain& terrain, std::size_t chaser);
/// The facing that goes with a chaser's listed position, if there is one.
std::optional<double> startFacing(const Start& start, std::size_t chaser);

/// A random place anywhere in the world.
Point scatterPlace(const GroupSetting& setting, std::size_t chaser, std::uint64_t round);

} // namespace chaselab::internal
