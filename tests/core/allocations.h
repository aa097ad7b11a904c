#pragma once

#include <cstddef>

namespace chaselab::internal::test {

/// How often the calling thread has used `new`, as all containers do.
std::size_t allocationsSoFar();

} // namespace chaselab::internal::test
