#pragma once

#include "group/group_state.h"

namespace chaselab::internal {

/// As adaptGroup(), for a start that was edited by hand: only the chasers whose own place or facing changed
/// start again. False, with nothing done, if the change is not of that kind.
bool rearrangeGroup(GroupState& state, const Scenario& old, std::size_t oldIndex, const GroupSetting& setting,
                    const Executor& executor);

} // namespace chaselab::internal
