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
    bool isEngine = false; ///< It has a file in resources/export/engines, and not in languages.
};

std::span<const ExportLanguage> exportLanguages();
/// Throws InputError, suggesting the nearest id, if there is none.
const ExportLanguage& findExportLanguage(std::string_view id);

struct ExportedFile {
    std::string name; ///< Never has a folder in it.
    std::string purpose;
    std::string text;
    bool startsProject = false; ///< It is not saved in or below a folder that has a file of this name.
};

struct Export {
    std::vector<ExportedFile> files; ///< The one for the game comes first.
    std::vector<std::string> notes;  ///< What is not exported, in whole sentences.
    std::string checkCommand;        ///< Runs the checker from inside the folder. Empty if there is none.
};

/// Throws InputError if there is nothing that can be exported. A whole scenario ignores `group`.
Export exportCode(const Scenario& scenario, std::size_t group, const ExportLanguage& language);

/// Leaves out what would spoil a game's project that the folder is part of.
Export suitedTo(Export exported, const std::filesystem::path& folder);
/// Makes the folder if need be, and replaces files of the same names.
void saveExport(const Export& exported, const std::filesystem::path& folder);

} // namespace chaselab::internal
