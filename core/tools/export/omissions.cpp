#include "export/omissions.h"

#include "behaviours/behaviour.h"
#include "export/enemy_program.h"
#include "io/json.h"
#include "text/numbers.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

#include <algorithm>

namespace chaselab::internal {
namespace {

/// Every value under `json`, as key.key=value. An item of a list has the key "#".
void listSettings(const Json& json, const std::string& path, std::vector<std::string>& settings) {
    if (!json.is_structured() || json.empty()) {
        settings.push_back(path + '=' + json.dump());
        return;
    }
    for (const auto& item : json.items()) {
        listSettings(item.value(), path + (path.empty() ? "" : ".") + (json.is_array() ? "#" : item.key()),
                     settings);
    }
}

/// Those of the scenario's file, but of no other group.
std::vector<std::string> settingsOf(Scenario scenario, std::size_t group) {
    scenario.level = {.ruleOrigin = scenario.level.ruleOrigin};
    Json file = Json::parse(formatScenario(scenario), nullptr, true, true);
    std::vector<std::string> settings;
    listSettings(file["groups"][group], "group", settings);
    file.erase("groups");
    listSettings(file, "", settings);
    return settings;
}

/// The keys that are neither in resources/export/keys.txt nor as in a new scenario. So a key that ChaseLab
/// gains is refused until plain source learns it.
std::vector<std::string> unprintedKeys(const Scenario& scenario, std::size_t group) {
    Scenario fresh;
    fresh.groups[0].states = {{.name = "only"}};
    fresh.groups[0].spawn.emplace();
    const std::vector<std::string> defaults = settingsOf(fresh, 0);
    const auto starts = split(exportTemplate("keys.txt"), '\n');
    std::vector<std::string> keys;
    for (const std::string& setting : settingsOf(scenario, group)) {
        const auto allows = [&](std::string_view start) {
            return !start.empty() && setting.starts_with(start);
        };
        // A number that has become a formula is a new setting.
        const bool isFormula =
            setting.starts_with("group.spawn.batch=\"") || setting.starts_with("group.spawn.every=\"");
        if ((!isFormula && std::ranges::any_of(starts, allows)) ||
            std::ranges::count(defaults, setting) > 0) {
            continue;
        }
        std::string key = setting.substr(0, setting.find('='));
        key.erase(0, key.starts_with("group.") ? key.find('.') + 1 : 0);
        for (std::size_t item = 0; (item = key.find(".#")) != key.npos;) {
            key.erase(item, 2);
        }
        if (std::ranges::count(keys, inQuotes(key)) == 0) {
            keys.push_back(inQuotes(key));
        }
    }
    return keys;
}

template <class Test>
bool anyRuleOf(const Scenario& scenario, const Group& group, const Test& test) {
    return std::ranges::any_of(behavioursOf(scenario, group),
                               [&](const auto& behaviour) { return test(behaviour->rule->general()); });
}

bool findsPaths(const Scenario& scenario, const Group& group) {
    return group.navigation != Navigation::Direct && !scenario.world.walls.empty();
}

} // namespace

LeftOut::LeftOut(const std::string& what)
    : InputError("", "plain source leaves out " + what +
                         ". Do without that, or export the engine itself, which has all of it: --to godot, "
                         "unity, web or html") {}

void refuseWhatIsLeftOut(const Scenario& scenario, std::size_t group) {
    std::vector<std::string> names = unprintedKeys(scenario, group);
    if (!names.empty()) {
        constexpr std::size_t mostNamed = 12;
        throw LeftOut(joined(std::span(names).first(std::min(names.size(), mostNamed)), ", ") +
                      (names.size() > mostNamed ? " and more" : ""));
    }
    const Group& chasers = scenario.groups[group];
    if (findsPaths(scenario, chasers) &&
        anyRuleOf(scenario, chasers, [](const lang::FlatProgram& program) { return program.flees; })) {
        throw LeftOut("\"navigation\" for a rule that flees, which plans an escape");
    }
    if (chasers.target && chasers.reaction.value_or(0) > 0) {
        throw LeftOut("\"reaction\" together with \"target.group\"");
    }
    const auto hasLeader = [&](const Group& any) {
        return anyRuleOf(scenario, any,
                         [](const lang::FlatProgram& program) { return program.leads != lang::noNode; });
    };
    if (hasLeader(chasers) && std::ranges::count_if(scenario.groups, hasLeader) > 1) {
        throw LeftOut("leader() where another group has it too");
    }
}

std::vector<std::string> whatTheGameSupplies(const Scenario& scenario, std::size_t group) {
    const Group& chasers = scenario.groups[group];
    std::vector<std::string> notes;
    const auto add = [&](bool applies, const std::string& note) {
        if (applies) {
            notes.push_back(note);
        }
    };
    add(isTooLargeToExport(scenario.world.walls), "Not exported: the walls, since there are more than " +
                                                      formatCount(mostExportedCells) +
                                                      " cells. Only the edges are there.");
    add(findsPaths(scenario, chasers), "Paths come from your game: give it a `world` whose way_to asks your "
                                       "path finder. Until then it goes straight, and slides along walls.");
    add(chasers.spawn.has_value(),
        "Not exported: \"spawn\". Your game makes each chaser, and `time` counts from "
        "then. The exports for godot, unity and web have the waves.");
    add(chasers.sight && chasers.sight->search > 0,
        "When it searches for a lost target, it draws its own random spots to stroll to.");
    add(chasers.onCatch == OnCatch::Respawn || chasers.onCaught == OnCaught::Respawn,
        "It respawns where it first started.");
    for (const Group& other : scenario.groups) {
        add(other.spawn && other.spawn->from == chasers.name && &other != &chasers,
            "Not exported: its firing of " + inQuotes(other.name) +
                ". Your game makes those. The exports for godot, unity and web do it for you.");
    }
    add(chasers.target && chasers.target->group != chasers.name,
        "Its prey is another group. Your game passes their places, and tells the one that is caught.");
    return notes;
}

} // namespace chaselab::internal
