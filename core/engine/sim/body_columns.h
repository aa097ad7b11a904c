#pragma once

#include "group/group_state.h"

// A group's numbers by name, in the units that a game uses.
namespace chaselab::internal {

/// "ammo", "spot.x", "spot.y": one for each column that the variables take, in order.
std::vector<std::string> variableColumnNames(const Variables& variables);

/// The column itself if there is one, and else one that is worked out in `room`. Throws InputError for an
/// unknown name.
std::span<const float> columnNamed(const GroupState& state, const Group& group, int tickRate,
                                   std::string_view name, std::vector<float>& room);

} // namespace chaselab::internal
