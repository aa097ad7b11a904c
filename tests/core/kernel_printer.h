#pragma once

#include <string>

namespace chaselab::internal::test {

/// What core/engine/behaviours/kernels_simd.cpp should hold: each built-in's flat program as loops of C++.
std::string printKernels();

} // namespace chaselab::internal::test
