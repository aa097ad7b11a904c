#pragma once

#include "side/walker.h"
#include "target/target_state.h"

namespace chaselab::internal {

/// How the player on foot gets at its objective: where it stands, and the jump from there if it needs one.
/// With no way, it is to stand under it.
FootApproach approachTo(const Objective& objective, const SideBody& body, const Walker& walker,
                        const TargetSetting& setting);

} // namespace chaselab::internal
