#pragma once

#include <chaselab/scenario.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

// A tuned chaser as source code for a game.
namespace chaselab::internal {

struct ExportLanguage {
    std::string id; ///< As in --to, and the name of its files in resources/export.
    std::string label;
    bool isWholeScenario = false;
};

std::span<const ExportLanguage> exportLanguages();
/// Throws InputError, suggesting the nearest id, if there is none.
const ExportLanguage& findExportLanguage(std::string_view id);

struct ExportedFile {
    std::string name; ///< Never has a folder in it.
    std::string purpose;
    std::string text;
};

struct Export {
    std::vector<ExportedFile> files; ///< The one for the game comes first.
    std::vector<std::string> notes;  ///< What is not exported, in whole sentences.
    std::string checkCommand;        ///< Runs the checker from inside the folder. Empty if there is none.
};

/// Throws InputError if there is nothing that can be exported. A whole scenario ignores `group`.
Export exportCode(const Scenario& scenario, std::size_t group, const ExportLanguage& language);

/// Makes the folder if need be, and replaces files of the same names.
void saveExport(const Export& exported, const std::filesystem::path& folder);

} // namespace chaselab::internal
