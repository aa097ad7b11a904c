#pragma once

#include "export/export.h"

namespace chaselab::internal {

/// The add-on, the scenario, a scene for each group, and a demo that is named after `group`. In a folder of
/// an existing project, the add-on goes to that project's root.
Export exportToGodot(const Scenario& scenario, std::size_t group, const ExportPlaces& places);

} // namespace chaselab::internal
