#include "scenario/names.h"

#include "behaviours/behaviour.h"
#include "params/limits.h"
#include "text/words.h"

#include <chaselab/error.h>

namespace chaselab::internal {

NameLists::NameLists(const Scenario& scenario)
    : scenario_(scenario), behaviours_(behaviourChoices(scenario)) {
    for (const auto& route : scenario.routes) {
        routes_.push_back({route.first, route.first});
    }
    for (const Group& group : scenario.groups) {
        groups_.push_back({group.name, printable(group.name)});
    }
    groups_.push_back({"target", "the target"});
    for (const auto& door : scenario.world.doors) {
        doors_.push_back({door.first, door.first});
    }
}

const std::vector<ParamChoice>& NameLists::choices(NameOf kind, const Group& group,
                                                   std::vector<ParamChoice>& states) const {
    if (kind != NameOf::State && kind != NameOf::ParentState) {
        return kind == NameOf::Behaviour ? behaviours_
               : kind == NameOf::Route   ? routes_
               : kind == NameOf::Door    ? doors_
                                         : groups_;
    }
    if (const Group* owner = kind == NameOf::State ? &group : parentOf(scenario_, group)) {
        for (const EnemyState& state : owner->states) {
            states.push_back({state.name, state.name});
        }
    }
    return states;
}

std::shared_ptr<const ParamSpec> NameLists::completed(const ParamSpec& spec, const Group& group) const {
    std::shared_ptr<const ParamSpec>& known = completed_[{&spec, &group}];
    if (!known) {
        std::vector<ParamChoice> states;
        ParamSpec whole = spec;
        whole.kind = ParamKind::Choice;
        whole.choices = choices(spec.names, group, states);
        if (whole.isOptional() && !whole.choices.empty()) {
            // Switching it on picks another group, if there is one.
            const bool isOwnName = spec.names == NameOf::Group && whole.choices.size() > 1 &&
                                   whole.choices.front().id == group.name;
            whole.fallback = whole.choices[isOwnName ? whole.choices.size() - 2 : 0].id;
        }
        known = std::make_shared<const ParamSpec>(std::move(whole));
    }
    return known;
}

ParamValue NameLists::checked(const ParamSpec& spec, const Group& group, const ParamValue& value) const {
    const auto* name = std::get_if<std::string>(&value);
    if (spec.names == NameOf::Nothing || name == nullptr) {
        return checkedValue(spec, value);
    }
    if (spec.names == NameOf::ParentState && parentOf(scenario_, group) == nullptr) {
        throw InputError("", "needs `from`: the group whose state it is");
    }
    std::vector<ParamChoice> states;
    return checkedChoice(choices(spec.names, group, states), *name, spec.names);
}

std::string NameLists::checked(NameOf kind, const std::string& name) const {
    std::vector<ParamChoice> states;
    return checkedChoice(choices(kind, {}, states), name, kind);
}

const Group* parentOf(const Scenario& scenario, const Group& group) {
    if (!group.spawn || group.spawn->from.empty()) {
        return nullptr;
    }
    const auto found = std::ranges::find(scenario.groups, group.spawn->from, &Group::name);
    return found == scenario.groups.end() ? nullptr : &*found;
}

void checkName(std::string_view what, std::string_view name) {
    if (trimmed(name).empty()) {
        throw InputError("", "a " + std::string(what) + " needs a name");
    }
    if (name.size() > limits::nameBytes || printable(name) != name) {
        throw InputError("", "the name " + inQuotes(name) + " must be one line of at most 200 bytes");
    }
}

void checkVariableName(std::string_view name) {
    checkName("variable", name);
    const std::string plain = lowerCase(name);
    if (plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") != std::string::npos ||
        (plain[0] >= '0' && plain[0] <= '9')) {
        throw InputError("", "the name " + inQuotes(name) +
                                 " must have only a to z, digits and _, and cannot start with a digit");
    }
    if (const lang::Word* word = lang::findWord("me." + std::string(name), false);
        word != nullptr && word->isReserved()) {
        throw InputError("", inQuotes(word->name) + " is already in use; pick another name");
    }
}

} // namespace chaselab::internal
