#pragma once

#include <chaselab/scenario.h>

#include <string_view>

namespace chaselab::internal {

/// Applies one KEY=VALUE. KEY is a dotted path into the scenario file, and VALUE is JSON or a bare
/// word. Throws InputError, and changes nothing, if the result is not a valid scenario.
void applySetting(Scenario& scenario, std::string_view setting);

} // namespace chaselab::internal
