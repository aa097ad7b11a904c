#pragma once

#include "group/group_state.h"

namespace chaselab::internal {

/// At the end of a tick: shows each body of a group that dodges or plays the bodies that are after it.
void watchHunters(const GroupSetting& setting, std::span<const GroupState> groups,
                  std::span<TargetState> motions, const Executor& executor);

} // namespace chaselab::internal
