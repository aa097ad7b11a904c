#pragma once

#include <string>

namespace chaselab::internal::test {

/// What core/engine/behaviours/kernels.cpp should hold: each built-in's flat program as a loop of C++.
std::string printKernels();

} // namespace chaselab::internal::test
