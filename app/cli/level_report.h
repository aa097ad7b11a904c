#pragma once

#include "import/level/level_setting.h"

// What `chaselab-cli level` prints.
namespace chaselab::internal::cli {

void printLevelAsJson(const ImportedLevel& level, const LevelPlaces& places);
void printLevelAsTable(const ImportedLevel& level, const LevelPlaces& places);

} // namespace chaselab::internal::cli
