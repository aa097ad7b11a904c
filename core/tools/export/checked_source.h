#pragma once

#include "export/chaser_source.h"
#include "export/export.h"

namespace chaselab::internal {

/// Adds a chaser's file, its checker and its reference, and the command that runs the checker.
void addCheckedSource(Export& exported, const ChaserSource& source, const Scenario& scenario,
                      std::size_t group, const std::string& language);

/// For Godot or Unity: the group, and those that it fires, is fired by or hunts.
Export exportToEngine(const Scenario& scenario, std::size_t group, const std::string& engineId);

} // namespace chaselab::internal
