#pragma once

#include "io/json_writer.h"
#include "scenario/file_section.h"

// The key "world.walls" of a scenario file.
namespace chaselab::internal {

/// Throws InputError, naming the row and the column.
WallGrid readWalls(FileSection& top);

JsonOut wallsToJson(const WallGrid& walls);

} // namespace chaselab::internal
