#pragma once

#include <cstdint>
#include <string>

// Figures that cover the whole state of a simulation.
namespace chaselab::internal {

class Engine;

/// Equal for two runs that will go on alike and have scored alike.
std::uint64_t stateHash(const Engine& engine);
/// Sixteen hexadecimal digits.
std::string formatHash(std::uint64_t hash);

/// The memory that a copy of the engine keeps alive, at most: copies may share walls, grids and
/// fields.
std::size_t stateBytes(const Engine& engine);

} // namespace chaselab::internal
