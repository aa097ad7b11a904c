#include "io/json_comments.h"
#include "scenario/fields.h"
#include "scenario/file_section.h"
#include "scenario/group_reader.h"
#include "scenario/level_json.h"
#include "scenario/log_json.h"
#include "scenario/rules.h"
#include "scenario/scenario_json.h"
#include "scenario/spelling.h"
#include "scenario/terrain_json.h"
#include "scenario/texts.h"
#include "text/encoding.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

std::map<std::string, std::string, std::less<>> readTexts(FileSection& top, const std::string& key) {
    std::map<std::string, std::string, std::less<>> texts;
    readMembers(top, key, [&texts](const std::string& name, const Json& text, const std::string& place) {
        if (!isTextOrTexts(text)) {
            throw InputError(place, "must be text, or a list of lines of text");
        }
        texts[name] = joined(std::vector<std::string>(text.begin(), text.end()), "\n");
    });
    return texts;
}

PatrolRoute readRoute(const Json& object, const std::string& place) {
    FileSection section(object, place + ".");
    const Json* loop = section.find("loop");
    if (loop != nullptr && !loop->is_boolean()) {
        throw InputError(section.placeOf("loop"), "must be true or false");
    }
    PatrolRoute route{readRows<Point>(section, "points"), loop != nullptr && loop->get<bool>()};
    section.refuseUnknownKeys();
    return route;
}

void checkVersion(const Json* version) {
    if (version == nullptr) {
        throw InputError("version", "is missing; a scenario starts with {\"version\": 1");
    }
    if (version->is_number() && *version > scenarioVersion) {
        throw InputError("version", version->dump() + " needs a newer ChaseLab; this one reads version 1");
    }
    if (*version != scenarioVersion) {
        throw InputError("version", "must be the number 1");
    }
}

} // namespace

Scenario parseDecodedScenario(std::string_view text, const decltype(Scenario::rules)& addedRules) {
    // The depths keep a rule that has one of these names from being taken for such a list.
    using enum ListLimit::Scope;
    constexpr std::array<ListLimit, 5> listLimits{{
        {"groups", limits::groups, "the groups are past the limit of 64", AllTogether, 1},
        {"rows", limits::wallCells, "the rows are past the limit of 4096 x 4096 wall cells", AllTogether, 3},
        {"states", limits::states, "the states are past the limit of 64", Each, 3},
        {"positions", limits::chasers, "the positions are past the limit of 2,000,000 chasers", AllTogether,
         4},
        {"next", limits::transitions, "the transitions are past the limit of 64", Each, 5},
    }};
    constexpr std::size_t mostObjects = 400'000; // More than the other limits leave room for.
    const std::shared_ptr<const Json> document =
        parseJson(text, {limits::chasers, listLimits, false, mostObjects});
    Scenario scenario = scenarioFromJson(*document, addedRules);
    scenario.comments = jsonComments(text, *document);
    return scenario;
}

Scenario scenarioFromJson(const Json& document, const decltype(Scenario::rules)& addedRules) {
    FileSection top(document, "");
    checkVersion(top.find("version"));
    Scenario scenario;
    readTerrain(top, scenario.world);
    top.readFields(worldFields(), scenario);
    top.readFields(endFields(), scenario);
    top.readFields(viewFields(), scenario);
    if (const Json* level = top.find("level")) {
        scenario.level = levelFromJson(*level);
    }
    scenario.rules = readTexts(top, "rules");
    for (const auto& [name, text] : addedRules) {
        scenario.rules[name] = text;
    }
    scenario.drafts = readTexts(top, "drafts");
    readMembers(top, "routes",
                [&scenario](const std::string& name, const Json& route, const std::string& place) {
                    scenario.routes[name] = readRoute(route, place);
                });
    scenario.log = readLog(top);
    const Json* target = top.find("target");
    const Json* groups = top.findList("groups");
    top.refuseUnknownKeys();
    if (target != nullptr) {
        scenario.target = readTarget(*target);
    }
    if (groups != nullptr) {
        scenario.groups.clear();
        for (const Json& group : *groups) {
            scenario.groups.push_back(readGroup(group, scenario.groups.size()));
        }
    }
    respellNames(scenario);
    validate(scenario);
    for (std::size_t i = 0; groups != nullptr && i < scenario.groups.size(); ++i) {
        Group& group = scenario.groups[i];
        if (!(*groups)[i].contains("count") && group.start.positions.empty() &&
            isFired(scenario, group.name)) {
            group.count = 0;
        }
    }
    return scenario;
}

} // namespace chaselab::internal

chaselab::Scenario chaselab::parseScenario(std::string_view json) {
    if (json.size() > internal::limits::fileBytes) {
        throw InputError("", "the scenario is past the limit of 64 MiB");
    }
    if (const std::string_view valid = json.substr(0, internal::utf8Length(json)); valid != json) {
        throw InputError("line " + std::to_string(std::ranges::count(valid, '\n') + 1),
                         "the text is not UTF-8; save the file as UTF-8");
    }
    return internal::parseDecodedScenario(internal::withoutByteOrderMark(json));
}
