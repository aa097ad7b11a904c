#include "export/export.h"

#include "export/checked_source.h"
#include "export/omissions.h"
#include "export/page.h"
#include "export/reference.h"
#include "export/safe_text.h"
#include "io/files.h"
#include "io/path_text.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>

#include <algorithm>
#include <list>

namespace chaselab::internal {

std::span<const ExportLanguage> exportLanguages() {
    static const std::vector<ExportLanguage> languages{{"godot", "Godot 4 scene", false, true},
                                                       {"unity", "Unity component", false, true},
                                                       {"cpp", "C++"},
                                                       {"csharp", "C#"},
                                                       {"gdscript", "GDScript"},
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

void addCheckedSource(Export& exported, const ChaserSource& source, const Scenario& scenario,
                      std::size_t group, const std::string& language) {
    TemplateValues values = source.values;
    notation::Dialect dialect(exportTemplate("languages/" + language + ".txt"));
    const PortReference reference = recordReference(scenario, group, !values["squad"].empty());
    values["positions"] = std::to_string(reference.positions);
    values["tolerance"] = formatNumber(referenceTolerance);
    values["chasers"] = std::to_string(reference.chasers);
    values["window"] = std::to_string(reference.window);
    values["covers"] = dialect.comment("comment", wrappedLines(reference.coverage));
    values["coverage"] = quotedForCode(joined(reference.coverage, " "));
    values["level"] = values["engine"].empty() ? "" : levelSource(scenario.world, false, dialect);
    // Godot 3 and 4 share no way to read a file, so there the reference is a script.
    const bool isScript = values["reference"].ends_with(".gd");
    const std::string purpose = !values["engine"].empty() ? "its rules, states and senses"
                                : values["squad"].empty() ? "the chaser, for your game"
                                                          : "the whole group, for your game";
    exported.files.insert(exported.files.end(),
                          {{values["file"], purpose, source.text},
                           {values["checker"], "checks it against the reference",
                            expandTemplate(exportTemplate("checkers/" + language + ".txt"), values)},
                           {values["reference"], "the reference: " + reference.summary,
                            isScript ? referenceAsGdScript(reference) : referenceAsCsv(reference)}});
    exported.checkCommand += (exported.checkCommand.empty() ? "" : " && ") + values["run"];
}

Export exportCode(const Scenario& scenario, std::size_t group, const ExportLanguage& language) {
    if (language.isWholeScenario) {
        return exportPage(scenario);
    }
    const Group& chasers = scenario.groups.at(group);
    if (language.isEngine) {
        return exportToEngine(scenario, group, language.id);
    }
    const Scenario fitted = withExportableWalls(scenario);
    Export exported{.notes = omissionsOfGroup(scenario, group, "")};
    const auto add = [&](bool isSquad) {
        addCheckedSource(exported,
                         chaserSource(fitted, group, language.id, {.isSquad = isSquad}, exported.notes),
                         fitted, group, language.id);
    };
    // Spacing needs the whole group, but a game may want one chaser as well.
    const bool isSquad = needsSquad(scenario, chasers);
    add(isSquad);
    if (!isSquad && chasers.crowd != Crowd::None) {
        add(true);
    }
    return exported;
}

Export suitedTo(Export exported, const std::filesystem::path& folder) {
    std::erase_if(exported.files, [&](const ExportedFile& file) {
        std::error_code error;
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

void saveExport(const Export& exported, const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw InputError(utf8Of(folder), "cannot make this folder: " + error.message());
    }
    // A chaser beside the checker or reference of another would fail its check, so it is all or none.
    std::list<AtomicFile> written;
    for (const ExportedFile& file : exported.files) {
        written.emplace_back(folder / pathFromUtf8(file.name)).write(file.text);
        written.back().finish();
    }
    for (AtomicFile& file : written) {
        file.commit();
    }
}

} // namespace chaselab::internal
