#pragma once

#include <string>

namespace chaselab::internal {

/// Engines print a position as "(120, 80)" or "Vector2(120, 80)". Returns the table with a column for each
/// part, on the same lines. A header that gives a vector one name, "pos", gets "pos.x" and "pos.y".
/// A table that has plain columns x and y is returned as it is.
std::string withVectorsAsColumns(std::string text);

} // namespace chaselab::internal
