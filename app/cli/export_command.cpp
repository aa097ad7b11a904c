#include "app/cli/scenario_options.h"
#include "app/cli/table.h"
#include "export/export.h"
#include "io/json_writer.h"
#include "text/places.h"
#include "text/words.h"

#include <algorithm>
#include <iostream>

namespace chaselab::internal::cli {
namespace {

struct ExportArguments : ScenarioOptions {
    std::optional<std::string> group;
    std::optional<std::string> language;
    PathArgument folder;
};

void printExportAsJson(const Export& exported, const std::filesystem::path& folder) {
    JsonOut report = JsonOut::object({{"files", JsonOut::list()}, {"notes", JsonOut::list()}});
    for (const ExportedFile& file : exported.files) {
        report["files"].append(utf8Of(folder / pathFromUtf8(file.name)));
    }
    for (const std::string& note : exported.notes) {
        report["notes"].append(note);
    }
    report["check"] = exported.checkCommand.empty() ? JsonOut() : JsonOut(exported.checkCommand);
    std::cout << report.text();
}

void printExportAsTable(const Export& exported, const std::filesystem::path& folder) {
    std::vector<TableRow> rows{{"file", "what it is"}};
    for (const ExportedFile& file : exported.files) {
        rows.push_back({utf8Of(folder / pathFromUtf8(file.name)), file.purpose});
    }
    printTable(rows);
    if (!exported.checkCommand.empty()) {
        std::cout << "\nTo check it, run this in that folder:\n  " << exported.checkCommand << '\n';
    }
    for (const std::string& note : exported.notes) {
        std::cout << '\n' << note << '\n';
    }
}

void runExport(const ExportArguments& arguments) {
    const ExportLanguage language = atPlace("--to", [&] { return findExportLanguage(*arguments.language); });
    if (arguments.folder->empty()) {
        throw InputError("--out", "needs the name of a folder");
    }
    arguments.executor(); // Refuses a bad --threads, though a reference needs only one.
    const Scenario scenario = arguments.load();
    const std::size_t group = language.isWholeScenario() && !arguments.group
                                  ? 0
                                  : atPlace(utf8Of(*arguments.file) + ": --group",
                                            [&] { return chosenGroup(scenario, arguments.group); });
    Export exported = atPlace(utf8Of(*arguments.file), [&] {
        return suitedTo(exportCode(scenario, group, language, {*arguments.folder, *arguments.file}),
                        *arguments.folder);
    });
    std::ranges::move(saveExport(exported, *arguments.folder), std::back_inserter(exported.notes));
    (arguments.json ? printExportAsJson : printExportAsTable)(exported, *arguments.folder);
}

} // namespace

Command exportCommand() {
    const auto arguments = std::make_shared<ExportArguments>();
    return {"export", "Take the scenario into a game, or write one enemy as source code",
            arguments->with(
                {{"--group", "NAME", "The group for plain source (needed if there are several)",
                  &arguments->group},
                 {"--to", "LANGUAGE",
                  "With the engine: godot, unity, web or html. Plain source: cpp, csharp, gdscript or js",
                  &arguments->language, true},
                 {"--out", "DIR", "The folder to write into", &arguments->folder, true}},
                false),
            [arguments] { runExport(*arguments); }};
}

} // namespace chaselab::internal::cli
