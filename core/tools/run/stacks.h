#pragma once

#include "run/frame.h"

namespace chaselab::internal {

class Engine;

/// The spots of an arena where visible chasers lie within a quarter of a radius of one another. Only those
/// with a twentieth of the samples count, since any crowd has chance pairs. Past 100,000 chasers, none.
std::vector<Stack> findStacks(const Engine& engine, const std::vector<GroupFrame>& groups, std::size_t arena);

} // namespace chaselab::internal
