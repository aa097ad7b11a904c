#pragma once

#include "export/export.h"

namespace chaselab::internal {

/// One self-contained web page that plays the whole scenario.
Export exportPage(const Scenario& scenario);

/// What a browser steps comfortably. In a squad, each chaser may look at every other.
int mostChasersOnPage(const Scenario& scenario, const Group& group);

} // namespace chaselab::internal
