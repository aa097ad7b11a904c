#pragma once

#include "target/player_threats.h"

namespace chaselab::internal {

class Engine;

/// The chasers that could reach an arena's player soonest, as many as it keeps in mind, the soonest first.
std::vector<SeenThreat> pressingThreats(const Engine& engine, std::size_t arena);

} // namespace chaselab::internal
