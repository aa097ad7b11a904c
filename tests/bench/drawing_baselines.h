#pragma once

#include "tests/bench/comparison.h"

namespace chaselab::internal::bench {

/// QPainter::drawEllipse on antialiased discs of radius 10, spread over 1280 x 800.
Measurement drawEllipseOn(int count);

} // namespace chaselab::internal::bench
