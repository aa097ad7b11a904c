#include "scenario/overrides.h"

#include "scenario/fields.h"

namespace chaselab::internal {
namespace {

/// Whether `key` is `section`, or a key inside it.
bool isInSection(std::string_view key, std::string_view section) {
    return key.starts_with(section) && (key.size() == section.size() || key[section.size()] == '.');
}

template <class From, class To>
void copyOverridable(const From& from, To& to) {
    to.body = from.body;
    to.radius = from.radius;
    to.reaction = from.reaction;
    to.sight = from.sight;
    to.target = from.target;
    to.navigation = from.navigation;
    to.onCatch = from.onCatch;
    to.onCaught = from.onCaught;
    to.onWall = from.onWall;
}

void applyOverrides(const Overrides& overrides, Group& group) {
    const Group own = asGroup(overrides);
    for (const Field<Group>& field : overridableFields()) {
        if (replaces(overrides, field.spec.key) && field.appliesTo(own) && field.appliesTo(group)) {
            field.set(group, field.get(own));
        }
    }
    if (replaces(overrides, "target.group") && group.target && own.target) {
        group.target->others = own.target->others;
    }
    if (replaces(overrides, "opens")) {
        group.body.opens = own.body.opens;
    }
    if (replaces(overrides, "terrain")) {
        for (const auto& [kind, speed] : own.body.terrain) {
            group.body.terrain[kind] = speed;
        }
    }
}

} // namespace

std::span<const Field<Group>> overridableFields() {
    static const std::vector<Field<Group>> fields = [] {
        std::vector<std::string> keys{"radius",     "reaction", "sight",     "target",
                                      "navigation", "on_catch", "on_caught", "on_wall"};
        for (const Field<Body>& field : bodyFields()) {
            if (!field.spec.key.starts_with("health")) { // It is read once, as a body appears.
                keys.push_back(field.spec.key);
            }
        }
        std::vector<Field<Group>> found;
        std::ranges::copy_if(groupFields(), std::back_inserter(found), [&](const Field<Group>& field) {
            return std::ranges::any_of(
                keys, [&](const std::string& key) { return isInSection(field.spec.key, key); });
        });
        return found;
    }();
    return fields;
}

bool replaces(const Overrides& overrides, std::string_view key) {
    return std::ranges::any_of(overrides.keys, [key](const std::string& own) {
        return isInSection(key, own) || isInSection(own, key);
    });
}

Group asGroup(const Overrides& overrides) {
    Group group;
    copyOverridable(overrides, group);
    return group;
}

Overrides overridesFrom(const Group& group, std::vector<std::string> keys) {
    std::ranges::sort(keys);
    Overrides overrides{.keys = std::move(keys)};
    copyOverridable(group, overrides);
    return overrides;
}

Group settingsIn(const Group& group, std::size_t state) {
    Group settings = group;
    if (state < group.states.size()) {
        const EnemyState& own = group.states[state];
        settings.speed = own.speed.value_or(group.speed);
        settings.turnRate = own.turnRate ? own.turnRate : group.turnRate;
        settings.acceleration = own.acceleration ? own.acceleration : group.acceleration;
        applyOverrides(own.overrides, settings);
    }
    return settings;
}

Group overridableSettingsIn(const Group& group, std::size_t state) {
    Group settings;
    copyOverridable(group, settings);
    if (state < group.states.size()) {
        applyOverrides(group.states[state].overrides, settings);
    }
    return settings;
}

std::vector<Transition> transitionsFrom(const Group& group, std::size_t state) {
    const EnemyState& from = group.states.at(state);
    std::vector<Transition> all = group.next;
    std::erase_if(all, [&from](const Transition& way) { return way.to == from.name; });
    all.insert(all.end(), from.next.begin(), from.next.end());
    return all;
}

const Transition* transitionNumbered(const Group& group, std::size_t state, std::size_t number) {
    if (state >= group.states.size()) {
        return nullptr;
    }
    const std::vector<Transition>& own = group.states[state].next;
    return number < own.size()                       ? &own[number]
           : number - own.size() < group.next.size() ? &group.next[number - own.size()]
                                                     : nullptr;
}

void setOverride(Group& group, std::size_t state, const Field<Group>& field, const ParamValue& value) {
    Overrides& overrides = group.states.at(state).overrides;
    Group settings = overridableSettingsIn(group, state);
    const bool isDropped = value == ParamValue();
    if (!isDropped) {
        field.set(settings, value);
    }
    // It is made afresh, key by key, so that it holds nothing but what it replaces.
    Group own;
    std::vector<std::string> keys;
    for (const Field<Group>& each : overridableFields()) {
        const std::string& key = each.spec.key;
        const bool isKept = isDropped ? replaces(overrides, key) && !isInSection(key, field.spec.key)
                                      : replaces(overrides, key) || isInSection(field.spec.key, key);
        if (!isKept || !each.appliesTo(settings)) {
            continue;
        }
        if (key == "target.pick" && !own.target) {
            own.target.emplace();
        }
        each.set(own, each.get(settings));
        std::erase_if(keys, [&key](const std::string& section) { return isInSection(key, section); });
        keys.push_back(key);
    }
    if (own.target && settings.target && !own.target->group.empty()) {
        own.target->others = settings.target->others;
    }
    own.body.terrain = overrides.body.terrain;
    own.body.opens = overrides.body.opens;
    std::ranges::copy_if(overrides.keys, std::back_inserter(keys),
                         [](const std::string& key) { return key == "terrain" || key == "opens"; });
    overrides = overridesFrom(own, std::move(keys));
}

} // namespace chaselab::internal
