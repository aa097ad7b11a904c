#include "behaviours/behaviour.h"
#include "io/files.h"
#include "math/vec2.h"
#include "scenario/fields.h"
#include "scenario/file_section.h"
#include "scenario/groups.h"
#include "scenario/level_json.h"
#include "scenario/rules.h"
#include "scenario/scenario_json.h"
#include "scenario/spelling.h"
#include "text/encoding.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

bool isListOfNumbers(const Json& value, std::size_t size) {
    return value.is_array() && value.size() == size &&
           std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_number(); });
}

/// Reads a list of [x, y] into Points, or of [time, x, y] into TrackSamples.
template <class Item>
std::vector<Item> readRows(FileSection& section, const std::string& key) {
    constexpr bool timed = std::is_same_v<Item, TrackSample>;
    std::vector<Item> items;
    if (const Json* list = section.findList(key)) {
        for (const Json& row : *list) {
            if (!isListOfNumbers(row, timed ? 3 : 2)) {
                throw InputError(section.placeOf(key) + "." + std::to_string(items.size()),
                                 timed ? "must be three numbers: [time, x, y]"
                                       : "must be two numbers: [x, y]");
            }
            if constexpr (timed) {
                items.push_back({row[0].get<double>(), {row[1].get<double>(), row[2].get<double>()}});
            } else {
                items.push_back({row[0].get<double>(), row[1].get<double>()});
            }
        }
    }
    return items;
}

void readFacings(FileSection& section, Start& start) {
    const std::string place = section.placeOf("start.facings");
    const Json* list = section.findList("start.facings");
    if (list == nullptr) {
        return;
    }
    if (list->size() > start.positions.size()) {
        throw InputError(place, "has more entries than start.positions");
    }
    for (const Json& angle : *list) {
        if (!angle.is_number() && !angle.is_null()) {
            throw InputError(place + "." + std::to_string(start.facings.size()),
                             "must be a number of degrees, or null");
        }
        start.facings.push_back(angle.is_null() ? std::nullopt : std::optional(angle.get<double>()));
    }
}

void readWallRow(const Json& text, int row, WallGrid& walls) {
    if (!text.is_string()) {
        throw InputError("", "must be text such as \"..##.\"");
    }
    const auto& cells = text.get_ref<const std::string&>();
    if (const std::size_t odd = cells.find_first_not_of(".# "); odd != std::string::npos) {
        throw InputError("column " + std::to_string(odd + 1), "a cell must be # (wall) or . (floor)");
    }
    if (std::ssize(cells) != walls.width()) {
        throw InputError("", "has " + std::to_string(cells.size()) + " cells, but the first row has " +
                                 std::to_string(walls.width()));
    }
    for (int column = 0; column < walls.width(); ++column) {
        if (cells[column] == '#') {
            walls.setWall(column, row, true);
        }
    }
}

WallGrid readWalls(FileSection& top) {
    const Json* cell = top.find("world.walls.cell");
    const Json* rows = top.findList("world.walls.rows");
    if (cell != nullptr && !cell->is_number()) {
        throw InputError("world.walls.cell", "must be a number of pixels");
    }
    if (rows == nullptr || rows->empty()) {
        return {};
    }
    const auto* first = rows->front().get_ptr<const std::string*>();
    WallGrid walls = atPlace("world.walls", [&] {
        return WallGrid(first != nullptr ? std::ssize(*first) : 1, std::ssize(*rows),
                        cell != nullptr ? cell->get<double>() : WallGrid().cell());
    });
    for (int row = 0; row < walls.height(); ++row) {
        atPlace("world.walls.rows." + std::to_string(row), [&] { readWallRow((*rows)[row], row, walls); });
    }
    return walls;
}

Target readTarget(const Json& object) {
    FileSection section(object, "target.");
    Target target;
    section.readFields(targetFields(), target);
    if (target.motion.kind == MotionKind::Waypoints) {
        target.motion.points = readRows<Point>(section, "motion.points");
    } else if (target.motion.kind == MotionKind::Track) {
        target.motion.samples = readRows<TrackSample>(section, "motion.samples");
    }
    section.refuseUnknownKeys();
    return target;
}

/// Calls `read` with the key, the value and the place of each member of an object, if there is one.
template <class Read>
void readMembers(FileSection& section, const std::string& key, const Read& read) {
    const Json* object = section.find(key);
    if (object == nullptr) {
        return;
    }
    if (!object->is_object()) {
        throw InputError(section.placeOf(key), std::string("must be an object, not ") + object->type_name());
    }
    for (const auto& member : object->items()) {
        if (!member.value().is_null()) {
            read(member.key(), member.value(), section.placeOf(key) + "." + printable(member.key()));
        }
    }
}

std::map<std::string, std::string, std::less<>> readTexts(FileSection& top, const std::string& key) {
    std::map<std::string, std::string, std::less<>> texts;
    readMembers(top, key, [&texts](const std::string& name, const Json& text, const std::string& place) {
        // A loop over a single value visits that value.
        if (text.is_object() ||
            !std::all_of(text.begin(), text.end(), [](const Json& line) { return line.is_string(); })) {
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

/// As they stand in the file, since the behaviour may not be known yet.
Params readParams(FileSection& section) {
    Params params;
    readMembers(
        section, "params", [&params](const std::string& key, const Json& value, const std::string& place) {
            if (value.is_structured()) {
                throw InputError(place, std::string("must be one value, not this ") + value.type_name());
            }
            setBehaviourParam({.key = key}, params, paramValueFromJson(value));
        });
    return params;
}

/// Reads each object of a list. `readRest` takes what is not a field.
template <class Item, class ReadRest>
std::vector<Item> readItems(FileSection& parent, const std::string& key, std::span<const Field<Item>> fields,
                            const ReadRest& readRest) {
    std::vector<Item> items;
    if (const Json* list = parent.findList(key)) {
        for (const Json& object : *list) {
            FileSection section(object, parent.placeOf(key) + "." + std::to_string(items.size()) + ".");
            section.readFields(fields, items.emplace_back());
            readRest(section, items.back());
            section.refuseUnknownKeys();
        }
    }
    return items;
}

void readRestOfState(FileSection& section, EnemyState& state) {
    state.params = readParams(section);
    state.next = readItems(section, "next", transitionFields(), [](FileSection& way, const Transition&) {
        for (const char* key : {"when", "to"}) {
            if (way.find(key) == nullptr) {
                way.refuseUnknownKeys();
                throw InputError(way.placeOf(key), "is missing");
            }
        }
    });
}

Group readGroup(const Json& object, std::size_t index) {
    FileSection section(object, groupPrefix(index));
    Group group;
    if (index > 0) {
        group.name = "group-" + std::to_string(index + 1);
        group.colour = groupPalette()[index % groupPalette().size()];
    }
    group.start.positions = readRows<Point>(section, "start.positions");
    readFacings(section, group.start);
    if (!group.start.positions.empty()) {
        group.count = static_cast<int>(group.start.positions.size());
    }
    section.readFields(groupFields(), group);
    if (group.spawn && section.find("count") == nullptr) {
        group.count = 0;
    }
    if (const Json* target = section.find("target");
        !group.target && target != nullptr && target->contains("pick")) {
        throw InputError(section.placeOf("target.group"), "is missing; name the group to pick from");
    }
    group.params = readParams(section);
    group.states = readItems(section, "states", stateFields(), readRestOfState);
    section.refuseUnknownKeys();
    return group;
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

Scenario parseDecodedScenario(std::string_view text, const decltype(Scenario::rules)& addedRules = {}) {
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
    return scenarioFromJson(*parseJson(text, {limits::chasers, listLimits, false, mostObjects}), addedRules);
}

} // namespace

ParamValue paramValueFromJson(const Json& value) {
    if (value.is_null()) {
        return {};
    }
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    if (value.is_number()) {
        return value.get<double>();
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (isListOfNumbers(value, 2)) {
        return Point{value[0].get<double>(), value[1].get<double>()};
    }
    throw InputError("",
                     std::string("must be one value or a pair of numbers, not this ") + value.type_name());
}

Scenario scenarioFromJson(const Json& document, const decltype(Scenario::rules)& addedRules) {
    FileSection top(document, "");
    checkVersion(top.find("version"));
    Scenario scenario;
    WallGrid& walls = scenario.world.walls;
    walls = readWalls(top);
    if (!walls.empty()) {
        scenario.world.size = {walls.width() * walls.cell(), walls.height() * walls.cell()};
    }
    top.readFields(worldFields(), scenario);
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
    return scenario;
}

Scenario loadScenarioWithRules(const std::filesystem::path& path, const decltype(Scenario::rules)& rules) {
    const std::string text = readTextFile(path);
    Scenario scenario = atPlace(path.string(), [&] { return parseDecodedScenario(text, rules); });
    scenario.level.file = levelPathFromFile(scenario.level.file, path);
    return scenario;
}

} // namespace chaselab::internal

chaselab::Scenario chaselab::parseScenario(std::string_view json) {
    if (json.size() > internal::limits::fileBytes) {
        throw InputError("", "the scenario is past the limit of 64 MiB");
    }
    return internal::parseDecodedScenario(internal::decodeText(std::string(json)));
}

chaselab::Scenario chaselab::loadScenario(const std::filesystem::path& path) {
    return internal::loadScenarioWithRules(path, {});
}
