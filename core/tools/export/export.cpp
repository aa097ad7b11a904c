#include "export/export.h"

#include "export/chaser_source.h"
#include "export/godot_export.h"
#include "export/runtime_exports.h"
#include "io/path_text.h"
#include "output/backups.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {

std::span<const ExportLanguage> exportLanguages() {
    static const std::vector<ExportLanguage> languages{
        {"godot", "Godot 4", exportToGodot},
        {"unity", "Unity", exportToUnity},
        {"web", "JavaScript package", exportToWeb},
        {"html", "Web page", exportToPage},
        {"cpp", "C++ source"},
        {"csharp", "C# source"},
        {"gdscript", "GDScript source"},
        {"js", "JavaScript source"},
    };
    return languages;
}

const ExportLanguage& findExportLanguage(std::string_view id) {
    std::vector<std::string> known;
    for (const ExportLanguage& language : exportLanguages()) {
        if (language.id == lowerCase(id)) {
            return language;
        }
        known.push_back(language.id);
    }
    throw InputError("", unknownName("language", id, known));
}

Export exportCode(const Scenario& scenario, std::size_t group, const ExportLanguage& language,
                  const ExportPlaces& places) {
    return language.isWholeScenario() ? language.withRuntime(scenario, group, places)
                                      : exportPlainSource(scenario, group, language.id);
}

Export suitedTo(Export exported, const std::filesystem::path& folder) {
    std::erase_if(exported.files, [&](const ExportedFile& file) {
        std::error_code error;
        if (file.isUsersOwn && std::filesystem::exists(folder / pathFromUtf8(file.name), error)) {
            return true;
        }
        std::filesystem::path place =
            std::filesystem::weakly_canonical(std::filesystem::absolute(folder, error), error);
        while (file.startsProject && place.has_relative_path() &&
               !std::filesystem::exists(place / pathFromUtf8(file.name), error)) {
            place = place.parent_path();
        }
        return file.startsProject && std::filesystem::exists(place / pathFromUtf8(file.name), error);
    });
    return exported;
}

std::vector<std::string> saveExport(const Export& exported, const std::filesystem::path& folder) {
    std::vector<GeneratedFile> files;
    files.reserve(exported.files.size());
    for (const ExportedFile& file : exported.files) {
        files.push_back({file.name, file.text});
    }
    return saveGenerated(folder, files);
}

} // namespace chaselab::internal
