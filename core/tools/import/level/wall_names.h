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
/// Whether a value of a property such as "collision" says that there is none: Walkable, NoCollision, off.
bool deniesWall(std::string_view value);

/// Whether it names someone, or where they start or walk, and nothing else: Enemy2, but not "boss door".
bool namesActor(std::string_view name);
bool namesPlayer(std::string_view name);
bool namesEnemy(std::string_view name);
/// Whether it names a way to walk: path, patrol.
bool namesRoute(std::string_view name);

/// For comparing names: lower case in the Latin, Greek and Cyrillic alphabets.
std::string foldedCase(std::string_view utf8);

} // namespace chaselab::internal
