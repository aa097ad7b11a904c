#pragma once

#include "io/json_writer.h"
#include "scenario/file_section.h"

// The keys "world.walls", "world.terrain" and "world.doors" of a scenario file.
namespace chaselab::internal {

/// Throws InputError, naming the kind, the door, or the row and the column.
void readTerrain(FileSection& top, World& world);

void writeTerrain(const World& world, JsonOut& document);

} // namespace chaselab::internal
