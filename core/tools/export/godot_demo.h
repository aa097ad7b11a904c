#pragma once

#include "export/export.h"
#include "export/notation/dialect.h"

// A Godot scene that runs as it is: the level, the target and the exported enemies.
namespace chaselab::internal {

struct DemoGroup {
    std::size_t index = 0;
    TemplateValues values; ///< Those of its enemy's script.
};

/// The values that draw an enemy.
TemplateValues godotLooks(const Group& group);
/// It is named after the first of the cast.
void addGodotDemo(Export& exported, const Scenario& scenario, std::span<const DemoGroup> cast,
                  notation::Dialect& engine);

} // namespace chaselab::internal
