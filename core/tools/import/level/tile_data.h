#pragma once

#include "import/level/level_node.h"

namespace chaselab::internal {

/// The `count` gids of a Tiled layer or chunk, in any encoding and compression. It never unpacks more
/// than that, and throws InputError if `data` holds another number.
std::vector<std::uint32_t> decodeTileData(const LevelNode& data, const std::string& encoding,
                                          const std::string& compression, std::size_t count);

} // namespace chaselab::internal
