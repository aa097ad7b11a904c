#pragma once

#include "export/group_facts.h"
#include "export/rule_translator.h"

// A group's rules and states, joined to the runtime of resources/export/runtime.
namespace chaselab::internal {

/// What the class is for. Outside a plain file, its world comes from whatever drives it.
enum class Packaging { OwnFile, InsideEngine, InsidePage };

struct EnemyForm {
    Packaging packaging = Packaging::OwnFile;
    bool isSquad = false; ///< One object for the whole group, and not one for each chaser.
};

/// These are finished, and ready to print. A draft's flags are also for the templates that go with it.
ClassDraft enemyProgram(const Scenario& scenario, std::size_t group, EnemyForm form,
                        const notation::Dialect& dialect);
/// For a group with `spawn`.
ClassDraft spawnerProgram(const Scenario& scenario, std::size_t group);
notation::Program levelProgram(const World& world, bool navigates);

/// A larger level would make too long a source file.
inline constexpr std::int64_t mostExportedCells = std::int64_t{512} * 512;
bool isTooLargeToExport(const WallGrid& walls);
/// The scenario, but in the open if its walls are too large.
Scenario withExportableWalls(Scenario scenario);

} // namespace chaselab::internal
