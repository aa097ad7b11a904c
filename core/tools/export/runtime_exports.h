#pragma once

#include "export/export.h"

// The whole scenario, with the engine that plays it. Each serves every group.
namespace chaselab::internal {

/// A JavaScript package.
Export exportToWeb(const Scenario& scenario, std::size_t group, const ExportPlaces& places);
/// One web page that needs no other file.
Export exportToPage(const Scenario& scenario, std::size_t group, const ExportPlaces& places);
/// A folder for Assets.
Export exportToUnity(const Scenario& scenario, std::size_t group, const ExportPlaces& places);

} // namespace chaselab::internal
