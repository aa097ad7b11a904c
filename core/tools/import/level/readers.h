#pragma once

#include "import/level/level_file.h"
#include "import/level/level_node.h"

// One reader for each format. Their errors leave out the file's name, which parseLevel() adds.
namespace chaselab::internal {

std::unique_ptr<LevelFile> readMovingAi(std::string_view text, const std::filesystem::path& path);
std::unique_ptr<LevelFile> readTiled(const LevelNode& root, const std::filesystem::path& path);
std::unique_ptr<LevelFile> readLdtk(const LevelNode& root, const std::filesystem::path& path);

} // namespace chaselab::internal
