#include "export/export.h"

#include "export/chaser_source.h"
#include "export/omissions.h"
#include "export/page.h"
#include "export/reference.h"
#include "io/files.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <list>

namespace chaselab::internal {

std::span<const ExportLanguage> exportLanguages() {
    static const std::vector<ExportLanguage> languages{{"cpp", "C++"},
                                                       {"csharp", "C# (Unity)"},
                                                       {"gdscript", "GDScript (Godot)"},
                                                       {"js", "JavaScript"},
                                                       {"html", "Web page", true}};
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

Export exportCode(const Scenario& scenario, std::size_t group, const ExportLanguage& language) {
    if (language.isWholeScenario) {
        return exportPage(scenario);
    }
    requireExportable(scenario.groups.at(group));
    const ChaserSource source = chaserSource(scenario, group, language.id, Packaging::OwnFile);
    const Reference reference = recordReference(scenario, group);
    TemplateValues values = source.values;
    values["positions"] = std::to_string(reference.positions);
    values["tolerance"] = formatNumber(referenceTolerance);
    // Godot 3 and 4 share no way to read a file, so there the reference is a script.
    const bool isScript = values["reference"].ends_with(".gd");

    Export exported{.notes = omissionsOfGroup(scenario, group), .checkCommand = values["run"]};
    exported.files = {{values["file"], "the chaser, for your game", source.text},
                      {values["checker"], "checks it against the reference",
                       expandTemplate(exportTemplate("checkers/" + language.id + ".txt"), values)},
                      {values["reference"], reference.summary,
                       isScript ? referenceAsGdScript(reference) : referenceAsCsv(reference)}};
    return exported;
}

void saveExport(const Export& exported, const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw InputError(folder.string(), "cannot make this folder: " + error.message());
    }
    // A chaser beside the checker or reference of another would fail its check, so it is all or none.
    std::list<AtomicFile> written;
    for (const ExportedFile& file : exported.files) {
        written.emplace_back(folder / file.name).write(file.text);
        written.back().finish();
    }
    for (AtomicFile& file : written) {
        file.commit();
    }
}

} // namespace chaselab::internal
