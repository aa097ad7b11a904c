#pragma once

#include <string_view>

namespace chaselab::internal {

/// A file that cmake/embed.cmake has compiled in.
struct EmbeddedFile {
    std::string_view name;
    std::string_view text;
};

} // namespace chaselab::internal
