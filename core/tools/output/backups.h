#pragma once

#include <chaselab/scenario.h>

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Saving what a command makes, without losing what the user made. A backup is NAME.bak, or NAME.2.bak and so
// on: none is ever replaced. Each function returns a sentence for each backup, to be shown to the user.
namespace chaselab::internal {

struct GeneratedFile {
    std::string name; ///< Relative to the folder, with / between its parts.
    std::string_view bytes;
};

/// Saves all of the files or none, and makes their folders. Only those that were edited since they were last
/// generated are backed up: a hidden file in the folder has their checksums.
std::vector<std::string> saveGenerated(const std::filesystem::path& folder,
                                       std::span<const GeneratedFile> files);

/// As saveScenario(). A file that it changes is backed up.
std::vector<std::string> saveScenarioWithBackup(const Scenario& scenario, const std::filesystem::path& path);

} // namespace chaselab::internal
