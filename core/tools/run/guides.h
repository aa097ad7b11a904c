#pragma once

#include "behaviours/overlay.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

/// What lies under the chase: the scenario's curve from theory, and the route of a scripted target.
Overlay guideMarks(const Scenario& scenario);

} // namespace chaselab::internal
