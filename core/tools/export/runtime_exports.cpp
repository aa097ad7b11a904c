#include "export/runtime_exports.h"

#include "export/notation/dialect.h"
#include "export/runtime_files.h"
#include "export/safe_text.h"
#include "export/templates.h"
#include "import/level/base64.h"
#include "io/json_writer.h"
#include "math/vec2.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>
#include <chaselab/version.h>

#include <zlib.h>

#include <algorithm>
#include <new>

namespace chaselab::internal {
namespace {

std::string stemOfTitle(const Scenario& scenario) {
    const std::string stem = plainWords(scenario.title);
    return stem.empty() ? "chase" : stem;
}

std::string templateText(std::string_view name) {
    return std::string(exportTemplate(name));
}

std::string deflatedBytes(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, 0);
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

/// In the game's coordinates, as the engine reports places.
JsonOut savedViewForPage(const Scenario& scenario) {
    const SavedView& view = scenario.view;
    JsonOut box;
    if (view.centre || view.size) {
        const Point size = view.size.value_or(scenario.world.size);
        const Point corner =
            view.centre.value_or(scenario.world.size * 0.5) - size * 0.5 - scenario.level.origin;
        box = JsonOut::object({{"left", corner.x}, {"top", corner.y}, {"width", size.x}, {"height", size.y}});
    }
    return JsonOut::object({{"box", box}, {"follows", view.follow != Follow::None}});
}

/// Unlike quotedForCode(), it keeps every character, as a name that is looked up must.
std::string exactCSharpString(const std::string& text) {
    return escapedForScript(trimmed(JsonOut(text).text()));
}

void addUnityComponents(Export& exported, const Scenario& scenario, std::size_t index) {
    const Group& group = scenario.groups[index];
    const auto className = [&](const std::string& role) {
        return notation::spellingsOf(exportStem(scenario, index) + role)["Pascal"];
    };
    std::vector<std::string> states;
    std::ranges::transform(group.states, std::back_inserter(states),
                           [](const EnemyState& state) { return exactCSharpString(state.name); });
    const TemplateValues values{
        {"Class", className(group.motion ? "_player" : "_enemy")},
        {"Spawner", className("_spawner")},
        {"scenario", exactCSharpString(stemOfTitle(scenario))},
        {"group", exactCSharpString(group.name)},
        {"states", joined(states, ", ")},
        {"player", templateFlag(group.motion.has_value())},
        {"launched", templateFlag(!group.motion && (group.start.heading || group.spawn))}};
    exported.files.push_back({values.at("Class") + ".cs", "a component for one of the group",
                              expandTemplate(exportTemplate("unity/enemy.txt"), values)});
    exported.files.push_back({values.at("Spawner") + ".cs", "makes their objects from a prefab",
                              expandTemplate(exportTemplate("unity/spawner.txt"), values)});
}

} // namespace

Export exportToWeb(const Scenario& scenario, std::size_t /*group*/, const ExportPlaces& /*places*/) {
    const TemplateValues values{{"scenario", stemOfTitle(scenario) + ".chase"},
                                {"version", std::string(version())}};
    return {.files = {{"example.mjs", "plays the scenario in Node.js",
                       expandTemplate(exportTemplate("web/example.mjs"), values)},
                      {values.at("scenario"), "the scenario", scenarioForGames(scenario)},
                      {"chaselab.mjs", "the module, for your game", templateText("web/chaselab.mjs")},
                      {"chaselab.d.mts", "its types", templateText("web/chaselab.d.mts")},
                      {"chaselab.wasm", "the engine", webAssemblyRuntime()},
                      {"package.json", "lets npm install this folder",
                       expandTemplate(exportTemplate("web/package.json"), values)}},
            .checkCommand = "node example.mjs"};
}

Export exportToPage(const Scenario& scenario, std::size_t /*group*/, const ExportPlaces& /*places*/) {
    Scenario shown = scenario;
    shown.level = {
        .origin = scenario.level.origin, .art = scenario.level.art, .ruleOrigin = scenario.level.ruleOrigin};
    shown.drafts.clear();
    shown.comments.clear();
    const JsonOut data = JsonOut::object({{"scenario", formatScenario(shown)},
                                          {"notes", scenario.notes},
                                          {"view", savedViewForPage(scenario)}});
    const TemplateValues values{
        {"title", escapedForHtml(scenario.title.empty() ? "A chase" : scenario.title)},
        {"data", escapedForScript(trimmed(data.text()))},
        {"engine", encodeBase64(deflatedBytes(webAssemblyRuntime()))},
        {"module", templateText("web/chaselab.mjs")},
        {"view", templateText("page/view.js")},
        {"controls", templateText("page/controls.js")},
        {"play", templateText("page/play.js")}};
    return {.files = {{stemOfTitle(scenario) + ".html", "the whole scenario, to play in a browser",
                       expandTemplate(exportTemplate("page/page.html"), values)}}};
}

Export exportToUnity(const Scenario& scenario, std::size_t group, const ExportPlaces& /*places*/) {
    Export exported{.notes = {"The components follow Unity's manual, but have never been run in Unity. "
                              "Simulation.cs and the engine are tested on Mono."}};
    // The chosen group comes first.
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        addUnityComponents(exported, scenario, (group + i) % scenario.groups.size());
    }
    // Unity loads text only from files with an ending that it knows.
    exported.files.push_back(
        {"Resources/" + stemOfTitle(scenario) + ".json", "the scenario", scenarioForGames(scenario)});
    for (const auto& [name, purpose] : {std::pair{"ChaseWorld.cs", "steps the scenario"},
                                        {"ChaseComponents.cs", "what the components share"},
                                        {"Simulation.cs", "the engine's calls, for any C# program"}}) {
        exported.files.push_back(
            {std::string("ChaseLab/") + name, purpose, templateText(std::string("unity/") + name)});
    }
    for (NativeLibrary& library : nativeLibraries()) {
        const std::string folder = library.platform.ends_with("arm64") ? "ARM64/" : "x86_64/";
        exported.files.push_back({"ChaseLab/Plugins/" + folder + library.name,
                                  "the engine, for " + library.platform, std::move(library.bytes)});
    }
    return exported;
}

} // namespace chaselab::internal
