#pragma once

#include "export/enemy_program.h"

// What the templates of resources/export ask about an enemy.
namespace chaselab::internal {

/// How its rules and the runtime spell what it knows of the target.
TemplateValues targetWords(const Scenario& scenario, const Group& group);
/// `flags` already has the words that its rules use, and the values that depend on its state.
void addRuntimeFlags(TemplateValues& flags, const Scenario& scenario, std::size_t index,
                     const notation::Dialect& dialect);

} // namespace chaselab::internal
