#pragma once

#include "export/group_facts.h"
#include "export/rule_translator.h"

// A group's rules and states, joined to the runtime of resources/export/runtime.
namespace chaselab::internal {

/// Finished, and ready to print. A draft's flags are also for the templates that go with it.
ClassDraft enemyProgram(const Scenario& scenario, std::size_t group, const notation::Dialect& dialect);
notation::Program levelProgram(const World& world);

/// A larger level would make too long a source file.
inline constexpr std::int64_t mostExportedCells = std::int64_t{512} * 512;
bool isTooLargeToExport(const WallGrid& walls);
/// The scenario, but in the open if its walls are too large.
Scenario withExportableWalls(Scenario scenario);

} // namespace chaselab::internal
