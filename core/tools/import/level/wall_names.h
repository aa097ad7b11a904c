#pragma once

#include <string>
#include <string_view>

// What the names that level designers give to layers, properties and values say about walls.
namespace chaselab::internal {

/// How strongly a name says "walls": 0 (not at all) to 100 ("Collisions").
int wallLikelihood(std::string_view name);
/// The same for a mark, such as "property:collides" or "class:wall".
int markLikelihood(std::string_view name);
/// Whether it speaks of collision itself. A layer named "Walls" may be only their picture.
bool namesCollision(std::string_view name);
bool namesPlatforms(std::string_view name);
/// The standard kind of ground that it names, or "spikes" or "door". Empty if none.
std::string kindNamed(std::string_view name);
/// Whether a property of this name could say what a tile is: type, terrain, material.
bool namesSortOfGround(std::string_view name);
enum class GroundNumber { None, Cost, Speed, Damage };
GroundNumber groundNumberNamed(std::string_view name);
/// Whether it names what is picked up or struck, and stops nobody: coins, hit boxes.
bool namesTrigger(std::string_view name);
/// Whether it names something that a body walks on or through: floor, ladder, spawn.
bool namesPassable(std::string_view name);
/// Whether it names something hard: stone, brick.
bool namesHardMaterial(std::string_view name);
/// Whether a value of a property such as "collision" says that there is none: Walkable, NoCollision, off.
bool deniesWall(std::string_view value);

/// Whether it names someone, or where they start or walk, and nothing else: Enemy2, but not "boss door".
bool namesActor(std::string_view name);
bool namesPlayer(std::string_view name);
/// Whether it names a place to appear at, and says nothing of who does.
bool namesSpawnPoint(std::string_view name);
bool namesEnemy(std::string_view name);
/// Whether it names a way to walk: path, patrol.
bool namesRoute(std::string_view name);

} // namespace chaselab::internal
