#include "export/godot_export.h"

#include "export/godot_settings.h"
#include "export/notation/names.h"
#include "export/runtime_files.h"
#include "export/safe_text.h"
#include "export/templates.h"
#include "io/path_text.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

std::string fromGodotTemplate(const std::string& name, const TemplateValues& values) {
    return expandTemplate(exportTemplate("godot/" + name), values);
}

std::filesystem::path wholePath(const std::filesystem::path& path) {
    std::error_code error;
    return path.empty() ? path
                        : std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
}

/// The way up from `folder` to the root of the project that it is in, such as "../../". A project can have
/// only one copy of the add-on.
std::string wayToGodotProject(const std::filesystem::path& folder) {
    std::string way;
    std::error_code error;
    for (std::filesystem::path place = folder; place.has_relative_path(); place = place.parent_path()) {
        if (std::filesystem::exists(place / "project.godot", error)) {
            return way;
        }
        way += place.has_filename() ? "../" : "";
    }
    return "";
}

void addGodotAddOn(Export& exported, const std::string& folder) {
    constexpr std::string_view prefix = "godot/addon/";
    for (const EmbeddedFile& file : exportTemplates()) {
        if (file.name.starts_with(prefix)) {
            exported.files.push_back({folder + std::string(file.name.substr(prefix.size())), "the add-on",
                                      std::string(file.text)});
        }
    }
    std::vector<std::string> platforms;
    for (NativeLibrary& library : nativeLibraries()) {
        platforms.push_back(library.platform);
        exported.files.push_back({folder + "bin/" + library.platform + '/' + library.name,
                                  "the engine, for " + library.platform, std::move(library.bytes)});
    }
    exported.notes.push_back("The add-on has the engine for " + joined(platforms, ", ") +
                             ". docs/library.md says how to build it for other platforms.");
}

void addGodotGroup(Export& exported, const Scenario& scenario, std::size_t index, TemplateValues values) {
    const Group& group = scenario.groups[index];
    const std::string stem = exportStem(scenario, index);
    std::vector<std::string> channels;
    for (const unsigned shift : {16U, 8U, 0U}) {
        channels.push_back(formatRounded(((group.colour >> shift) & 0xffU) / 255.0, 3));
    }
    values["stem"] = stem;
    values.insert({{"Name", notation::spellingsOf(stem)["Pascal"]},
                   {"group", godotString(group.name)},
                   {"rgb", joined(channels, ", ")},
                   {"radius", formatRounded(std::max(group.radius, 2.0), 3)},
                   {"flips", templateFlag(scenario.world.gravity > 0 && !group.spawn)},
                   {"settings", godotSettings(scenario, index, false)}});
    exported.files.insert(exported.files.end(), {{.name = stem + "_enemy.tscn",
                                                  .purpose = "yours: the scene to put in your level",
                                                  .text = fromGodotTemplate("enemy.tscn", values),
                                                  .isUsersOwn = true},
                                                 {.name = stem + "_enemy.gd",
                                                  .purpose = "yours: its script",
                                                  .text = fromGodotTemplate("enemy.gd", values),
                                                  .isUsersOwn = true},
                                                 {stem + "_settings.gd", "its numbers, for the inspector",
                                                  fromGodotTemplate("settings.gd", values)}});
    if (group.spawn) {
        values["spawner"] = templateFlag(true);
        values["settings"] = godotSettings(scenario, index, true);
        exported.files.push_back(
            {stem + "_spawner.gd", "brings them in, in waves", fromGodotTemplate("settings.gd", values)});
    }
}

/// The file's name lasts longer than the title, and the user's scenes point to it.
std::string godotScenarioStem(const Scenario& scenario, const std::filesystem::path& source) {
    const std::string words = plainWords(source.empty() ? scenario.title : utf8Of(source.stem()));
    return words.empty() ? "scenario" : words;
}

void addGodotScenario(Export& exported, Scenario scenario, const std::string& name,
                      const ExportPlaces& places) {
    std::error_code error;
    // A preview has no folder yet.
    if (!places.folder.empty() && std::filesystem::equivalent(places.folder / name, places.source, error)) {
        if (formatScenario(loadScenario(places.source)) != formatScenario(scenario)) {
            throw InputError("", "the game plays this very file, so save your changes in it and then export");
        }
        return;
    }
    const Art art = scenario.level.art;
    scenario = parseScenario(scenarioForGames(std::move(scenario)));
    scenario.level.art = art; // For the demo.
    scenario.log.clear();
    exported.files.push_back({name, "the scenario that the game plays", formatScenario(scenario)});
}

} // namespace

Export exportToGodot(const Scenario& scenario, std::size_t group, const ExportPlaces& places) {
    const ExportPlaces whole{wholePath(places.folder), wholePath(places.source)};
    const std::filesystem::path way = whole.source.lexically_relative(whole.folder);
    const std::string name = godotScenarioStem(scenario, whole.source);
    const std::string stem = group < scenario.groups.size() ? exportStem(scenario, group) : name;
    std::string source = whole.source.empty() ? "" : utf8Of(way.empty() ? whole.source : way);
    std::ranges::replace(source, static_cast<char>(std::filesystem::path::preferred_separator), '/');
    TemplateValues values{{"scenario", name + ".chase"},
                          {"cast", name + "_cast.gd"},
                          {"source", godotString(source)},
                          {"stem", stem},
                          {"title", quotedForCode(scenario.title.empty() ? name : scenario.title)},
                          {"tick_rate", std::to_string(std::min(scenario.tickRate, 240))}};
    Export exported;
    std::vector<std::string> scenes;
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        const std::size_t index = (group + i) % scenario.groups.size();
        if (!scenario.groups[index].motion) {
            addGodotGroup(exported, scenario, index, values);
            scenes.push_back(godotString(scenario.groups[index].name) + ": \"" + exportStem(scenario, index) +
                             "_enemy.tscn\",");
        }
    }
    values["scenes"] = joined(scenes, "\n");
    addGodotScenario(exported, scenario, values["scenario"], whole);
    exported.files.insert(
        exported.files.end(),
        {{values["cast"], "names the scene of each group", fromGodotTemplate("cast.gd", values)},
         {stem + "_demo.tscn", "the whole scenario, ready to run", fromGodotTemplate("demo.tscn", values)},
         {stem + "_demo.gd", "the demo's script", fromGodotTemplate("demo.gd", values)},
         {"project.godot", "runs the demo; left out inside a project of yours",
          fromGodotTemplate("project.godot", values), true}});
    const std::string root = wayToGodotProject(whole.folder);
    addGodotAddOn(exported, root + "addons/chaselab/");
    // Without a window, Godot crashes as it quits if it has only just found an extension (its issue 111048).
    exported.files.push_back({.name = root + ".godot/extension_list.cfg",
                              .purpose = "has Godot load the engine from its first start",
                              .text = "res://addons/chaselab/chaselab.gdextension\n",
                              .isUsersOwn = true});
    return exported;
}

} // namespace chaselab::internal
