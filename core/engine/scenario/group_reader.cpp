#include "scenario/group_reader.h"

#include "behaviours/behaviour.h"
#include "scenario/body_json.h"
#include "scenario/fields.h"
#include "scenario/file_section.h"
#include "scenario/groups.h"
#include "scenario/overrides.h"

namespace chaselab::internal {
namespace {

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

std::vector<Transition> readTransitions(FileSection& section) {
    return readItems(section, "next", transitionFields(), [](FileSection& way, const Transition&) {
        for (const char* key : {"when", "to"}) {
            if (way.find(key) == nullptr) {
                way.refuseUnknownKeys();
                throw InputError(way.placeOf(key), "is missing");
            }
        }
    });
}

Overrides readOverrides(FileSection& section) {
    Group own;
    if (const Json* target = section.find("target"); target != nullptr && target->contains("pick")) {
        own.target.emplace(); // It may pick in its own way among the group's prey.
    }
    std::vector<std::string> keys = section.readFields(overridableFields(), own);
    readBodyLists(section, own.body, own.target);
    if (!own.body.terrain.empty()) {
        keys.emplace_back("terrain");
    }
    if (section.find("opens") != nullptr) {
        keys.emplace_back("opens");
    }
    return overridesFrom(own, std::move(keys));
}

void readRestOfState(FileSection& section, EnemyState& state) {
    state.params = readParams(section);
    state.next = readTransitions(section);
    state.overrides = readOverrides(section);
}

template <class Owner>
void readBodyAndPrey(FileSection& section, Owner& owner) {
    if (const Json* target = section.find("target");
        !owner.target && target != nullptr && target->contains("pick")) {
        throw InputError(section.placeOf("target.group"), "is missing; name the group to pick from");
    }
    owner.body.vars = readVariables(section);
    readBodyLists(section, owner.body, owner.target);
}

} // namespace

Target readTarget(const Json& object) {
    FileSection section(object, "target.");
    Target target;
    section.readFields(targetFields(), target);
    readMotionLists(section, target.motion);
    readBodyAndPrey(section, target);
    section.refuseUnknownKeys();
    return target;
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
    if (group.motion) {
        readMotionLists(section, *group.motion);
        if (!group.spawn && group.start.positions.empty() && section.find("count") == nullptr) {
            group.count = 1;
        }
    }
    readBodyAndPrey(section, group);
    group.routes = readNames(section, "routes");
    group.next = readTransitions(section);
    group.params = readParams(section);
    group.states = readItems(section, "states", stateFields(), readRestOfState);
    section.refuseUnknownKeys();
    return group;
}

} // namespace chaselab::internal
