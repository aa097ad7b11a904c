#pragma once

#include "export/export.h"

namespace chaselab::internal {

/// One self-contained web page that plays the whole scenario. Throws InputError if no group can be on it.
Export exportPage(const Scenario& scenario);

/// What a browser steps comfortably. In a squad, each chaser may look at every other.
int mostChasersOnPage(const Group& group);

} // namespace chaselab::internal
