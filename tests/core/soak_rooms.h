#pragma once

#include <chaselab/scenario.h>

namespace chaselab::internal::test {

/// No door's condition changes, and no shot is fired, after this many seconds.
inline constexpr double soakCalmTime = 8;

/// A random room with chasers in its first group. Consecutive seeds go, in a scattered order, through every
/// combination of behaviour, navigation, crowd, sight and limit: with and without gravity, kinds of terrain
/// and doors, and a fight. A plain room has none of those three.
Scenario soakScenario(std::uint32_t seed, bool isPlain);

} // namespace chaselab::internal::test
