#pragma once

#include <cstdint>
#include <string>

namespace chaselab::internal::test {

/// A valid rule with parameters, memory, functions, branches, loops and every kind of intent. It asks nothing
/// about walls or mates, and its values stay finite.
std::string randomRule(std::uint64_t seed);

} // namespace chaselab::internal::test
