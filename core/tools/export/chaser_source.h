#pragma once

#include "export/enemy_program.h"

namespace chaselab::internal {

struct ChaserSource {
    std::string text;
    /// For the templates that go with it: its name in each style, `file`, `checker`, `reference`, `run`,
    /// `tick_rate`, `about`, the flags of its draft, and the spellings of its fields.
    TemplateValues values;
    std::vector<Tunable> tunables;
    TemplateValues spawnerValues;
    std::vector<Tunable> spawnerTunables;
};

/// One group as a class, in a language of resources/export/languages. `values` are added to its own. `notes`
/// go at the top.
ChaserSource chaserSource(const Scenario& scenario, std::size_t group, const std::string& language,
                          EnemyForm form, std::span<const std::string> notes, TemplateValues values = {});

/// The class GridWorld, for a place other than a chaser's file.
std::string levelSource(const World& world, bool navigates, notation::Dialect& dialect);

/// Words in lines that suit a comment.
notation::Comment wrappedLines(std::span<const std::string> paragraphs);

} // namespace chaselab::internal
