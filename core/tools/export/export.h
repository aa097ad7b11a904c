#pragma once

#include <chaselab/scenario.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

// A tuned enemy, for a game: as plain source, or as the scenario with the engine that plays it.
namespace chaselab::internal {

struct ExportedFile {
    std::string name; ///< It may have folders in it, with / between them.
    std::string purpose;
    std::string text;           ///< Any bytes.
    bool startsProject = false; ///< It is not saved in or below a folder that has a file of this name.
    bool isUsersOwn = false;    ///< It is a start for the user to edit, so it is saved only if it is absent.
};

struct Export {
    std::vector<ExportedFile> files; ///< The one for the game comes first.
    std::vector<std::string> notes;  ///< What is not exported, in whole sentences.
    std::string checkCommand;        ///< Runs the checker from inside the folder. Empty if there is none.
};

/// Either may be empty, as for a preview or a scenario that was never saved.
struct ExportPlaces {
    std::filesystem::path folder; ///< Where it is going.
    std::filesystem::path source; ///< The scenario's file.
};

struct ExportLanguage {
    std::string id; ///< As in --to.
    std::string label;
    /// What ships the whole scenario with the engine. Null for plain source, which has files named after the
    /// id in resources/export.
    Export (*withRuntime)(const Scenario& scenario, std::size_t group, const ExportPlaces& places) = nullptr;

    bool isWholeScenario() const { return withRuntime != nullptr; }
};

std::span<const ExportLanguage> exportLanguages();
/// Throws InputError, suggesting the nearest id, if there is none.
const ExportLanguage& findExportLanguage(std::string_view id);

/// Throws InputError if there is nothing that can be exported.
Export exportCode(const Scenario& scenario, std::size_t group, const ExportLanguage& language,
                  const ExportPlaces& places = {});

/// Leaves out what would spoil a game's project that the folder is part of, or the user's own files.
Export suitedTo(Export exported, const std::filesystem::path& folder);
/// Saves all of the files or none. Those that the user has edited are backed up, and it returns a note for
/// each.
std::vector<std::string> saveExport(const Export& exported, const std::filesystem::path& folder);

} // namespace chaselab::internal
