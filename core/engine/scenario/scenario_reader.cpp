#include "behaviours/behaviour.h"
#include "io/files.h"
#include "math/vec2.h"
#include "scenario/fields.h"
#include "scenario/groups.h"
#include "scenario/level_json.h"
#include "scenario/scenario_json.h"
#include "text/encoding.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

/// One object of the file. It remembers which keys were asked for, so that any other is an error.
class FileSection {
public:
    FileSection(const Json& object, std::string prefix) : object_(object), prefix_(std::move(prefix)) {
        requireObject(object, "");
    }

    std::string placeOf(std::string_view key) const { return prefix_ + std::string(key); }

    /// The value at a dotted key; null if it is absent or JSON null.
    const Json* find(const std::string& key) {
        known_.push_back(key);
        const Json* value = &object_;
        for (const std::string_view part : split(key, '.')) {
            const auto found = value->find(part);
            if (found == value->end() || found->is_null()) {
                return nullptr;
            }
            value = &*found;
        }
        return value;
    }

    const Json* findList(const std::string& key) {
        const Json* value = find(key);
        if (value != nullptr && !value->is_array()) {
            throw InputError(placeOf(key), std::string("must be a list, not ") + value->type_name());
        }
        return value;
    }

    template <class Owner>
    void readFields(std::span<const Field<Owner>> fields, Owner& owner) {
        for (const Field<Owner>& field : fields) {
            const Json* value = field.appliesTo(owner) ? find(field.spec.key) : nullptr;
            if (value == nullptr) {
                continue;
            }
            // Giving a switch's own settings, as in "sight": {...}, turns it on.
            const bool switchedOn = value->is_object() && std::ranges::any_of(fields, [&](const auto& other) {
                                        return other.spec.key.starts_with(field.spec.key + ".");
                                    });
            atPlace(placeOf(field.spec.key), [&] {
                field.set(owner, switchedOn ? true : checkedValue(field.spec, paramValueFromJson(*value)));
            });
        }
    }

    void refuseUnknownKeys() const { refuseUnknownIn(object_, ""); }

private:
    std::string placeOfObject(const std::string& within) const {
        const std::string place = prefix_ + within;
        return place.empty() ? "top level" : place.substr(0, place.size() - 1);
    }

    void requireObject(const Json& value, const std::string& within) const {
        if (!value.is_object()) {
            throw InputError(placeOfObject(within),
                             std::string("must be an object, not ") + value.type_name());
        }
    }

    /// The keys that are known directly inside `within`, which is empty or ends in a dot.
    std::vector<std::string> keysWithin(const std::string& within) const {
        std::vector<std::string> keys;
        for (const std::string& key : known_) {
            if (key.starts_with(within)) {
                std::string name = key.substr(within.size(), key.find('.', within.size()) - within.size());
                if (std::ranges::count(keys, name) == 0) {
                    keys.push_back(std::move(name));
                }
            }
        }
        return keys;
    }

    void refuseUnknownIn(const Json& object, const std::string& within) const {
        const std::vector<std::string> keys = keysWithin(within);
        for (const auto& [key, value] : object.items()) {
            if (std::ranges::count(keys, key) == 0) {
                throw InputError(placeOfObject(within), unknownName("key", key, keys));
            }
            const std::string path = within + key;
            const bool isSwitch = value.is_boolean() && std::ranges::count(known_, path) > 0;
            if (!value.is_null() && !isSwitch && !keysWithin(path + ".").empty()) {
                requireObject(value, path + ".");
                refuseUnknownIn(value, path + ".");
            }
        }
    }

    const Json& object_;
    std::string prefix_;
    std::vector<std::string> known_;
};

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

Params readBehaviourParams(const Json& object, const Behaviour& behaviour, const std::string& prefix) {
    FileSection section(object, prefix);
    Params params;
    for (const ParamSpec& spec : behaviour.params) {
        if (const Json* value = section.find(spec.key)) {
            atPlace(section.placeOf(spec.key),
                    [&] { setBehaviourParam(spec, params, checkedValue(spec, paramValueFromJson(*value))); });
        }
    }
    section.refuseUnknownKeys();
    return params;
}

Group readGroup(const Json& object, std::size_t index) {
    FileSection section(object, groupPrefix(index));
    Group group;
    if (index > 0) {
        group.name = "group-" + std::to_string(index + 1);
        group.colour = groupPalette()[index % groupPalette().size()];
    }
    group.start.positions = readRows<Point>(section, "start.positions");
    if (!group.start.positions.empty()) {
        group.count = static_cast<int>(group.start.positions.size());
    }
    section.readFields(groupFields(), group);
    const Json* params = section.find("params");
    section.refuseUnknownKeys();
    if (params != nullptr) {
        group.params =
            readBehaviourParams(*params, findBehaviour(group.behaviour), section.placeOf("params."));
    }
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

Scenario parseDecodedScenario(std::string_view text) {
    constexpr std::array<ListLimit, 3> listLimits{{
        {"groups", limits::groups, "the groups are past the limit of 64"},
        {"positions", limits::chasers, "the positions are past the limit of 2,000,000 chasers"},
        {"rows", limits::wallCells, "the rows are past the limit of 4096 x 4096 wall cells"},
    }};
    return scenarioFromJson(JsonDocument(text, {limits::chasers, listLimits}).root());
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

Scenario scenarioFromJson(const Json& document) {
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
    validate(scenario);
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
    const std::string text = internal::readTextFile(path);
    Scenario scenario =
        internal::atPlace(path.string(), [&] { return internal::parseDecodedScenario(text); });
    scenario.level.file = internal::levelPathFromFile(scenario.level.file, path);
    return scenario;
}
