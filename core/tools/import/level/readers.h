#pragma once

#include "import/level/level_file.h"
#include "import/level/level_node.h"

// One reader for each format. Their errors leave out the file's name, which parseLevel() adds.
namespace chaselab::internal {

inline constexpr const char* notALevel =
    "this is not a Tiled, LDtk, Godot or Moving AI level, nor a grid of numbers or characters";

bool isGodotText(std::string_view text);
bool hasMovingAiHeader(std::string_view text);
/// Whether readTextGrid() reads it, and it is more like a level than like a track.
bool looksLikeGrid(std::string_view text);

std::unique_ptr<LevelFile> readGodot(std::string text, const std::filesystem::path& path);
std::unique_ptr<LevelFile> readTextGrid(std::string_view text, const std::filesystem::path& path);
std::unique_ptr<LevelFile> readPictureGrid(std::string_view bytes, const std::filesystem::path& path);
std::unique_ptr<LevelFile> readMovingAi(std::string_view text, const std::filesystem::path& path);
std::unique_ptr<LevelFile> readTiled(const LevelNode& root, const std::filesystem::path& path);
std::unique_ptr<LevelFile> readLdtk(const LevelNode& root, const std::filesystem::path& path);

} // namespace chaselab::internal
