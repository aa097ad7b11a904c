#pragma once

#include <string_view>

namespace chaselab {

/// Such as "1.0.0".
std::string_view version();

} // namespace chaselab
