#pragma once

#include <string>
#include <string_view>

// What the names that level designers give to layers, properties and values say about walls.
namespace chaselab::internal {

/// How strongly a name says "walls": 0 (not at all) to 100 ("Collisions").
int wallLikelihood(std::string_view name);
/// Whether it names something that a body walks on or through: floor, ladder, spawn.
bool namesPassable(std::string_view name);
/// Whether it names something hard: stone, brick.
bool namesHardMaterial(std::string_view name);

/// For comparing names: lower case in the Latin, Greek and Cyrillic alphabets.
std::string foldedCase(std::string_view utf8);

} // namespace chaselab::internal
