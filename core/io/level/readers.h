#pragma once

#include "io/level/level_file.h"

// One reader for each format. Their errors leave out the file's name, which parseLevel() adds.
namespace chaselab::internal {

std::unique_ptr<LevelFile> readMovingAi(std::string_view text, const std::filesystem::path& path);

} // namespace chaselab::internal
