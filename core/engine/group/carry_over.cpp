#include "group/carry_over.h"

#include "group/chaser_life.h"

#include <utility>

namespace chaselab::internal {
namespace {

/// `values`, which are laid out as `old`, laid out as `now`. What is new is zero.
std::vector<float> carriedByName(std::span<const float> values, const std::vector<lang::MemoryName>& old,
                                 const std::vector<lang::MemoryName>& now) {
    std::vector<float> carried;
    for (const lang::MemoryName& name : now) {
        const lang::MemoryName* before = lang::named(old, name.name);
        for (std::size_t i = 0; i < name.size; ++i) {
            carried.push_back(before != nullptr && before->type == name.type ? values[before->first + i] : 0);
        }
    }
    return carried;
}

/// A variable keeps its values, unless it is new or its first value has been edited.
void carryVariables(Chasers& chasers, const Variables& old, const Modes& now) {
    const auto sizeOf = [](const auto& variable) {
        return std::holds_alternative<Point>(variable.second) ? 2U : 1U;
    };
    std::vector<Column<float>> before = std::exchange(chasers.vars, {});
    for (const auto& variable : now.builds[0].settings.body.vars) {
        std::size_t first = 0;
        for (auto other = old.begin(); other != old.end() && *other != variable; ++other) {
            first += sizeOf(*other);
        }
        for (std::size_t slot = first; slot < first + sizeOf(variable); ++slot) {
            chasers.vars.push_back(slot < before.size()
                                       ? std::move(before[slot])
                                       : Column<float>(chasers.size(), now.firstVars[chasers.vars.size()]));
        }
    }
}

/// What becomes of one old mode.
struct Succession {
    std::uint8_t to = noState;
    bool keepsMemory = false;
};

/// A copy of a rule, or one that has been renamed, is the same enemy still.
bool isSameEnemy(const Behaviour& old, const Behaviour& now) {
    return old.id == now.id || old.text == now.text;
}

} // namespace

void carryModesOver(GroupState& state, const Modes& old, std::int64_t tick) {
    const Modes& now = *state.modes;
    std::vector<Succession> successions(old.all.size());
    const std::vector<Squad> oldSquads = std::exchange(state.squads, std::vector<Squad>(now.all.size()));
    bool allStays = true;
    for (std::size_t index = 0; index < now.all.size(); ++index) {
        // A group that gains or loses its states carries on in the first mode.
        const std::size_t none = old.all.size();
        const std::size_t from = old.hasStates == now.hasStates
                                     ? predecessor(old.all, now.all, index).value_or(none)
                                 : index == 0 ? 0
                                              : none;
        const lang::FlatProgram& program = now.all[index].rule.program();
        state.squads[index].shared.resize(program.newShared.size());
        if (from == none) {
            continue;
        }
        const lang::FlatProgram& before = old.all[from].rule.program();
        successions[from] = {static_cast<std::uint8_t>(index),
                             isSameEnemy(*old.all[from].behaviour, *now.all[index].behaviour)};
        if (successions[from].keepsMemory) {
            state.squads[index] = {carriedByName(oldSquads[from].shared, before.shared, program.shared),
                                   oldSquads[from].shares};
        } else {
            state.needsRoles = true;
        }
        allStays =
            allStays && from == index && successions[from].keepsMemory && before.memory == program.memory;
    }
    allStays = allStays && std::ranges::count(successions, noState, &Succession::to) == 0;

    Chasers& chasers = state.chasers;
    carryVariables(chasers, old.builds[0].settings.body.vars, now);
    chasers.memory.resize(std::max(chasers.memory.size(), now.memorySize),
                          Column<float>(now.memorySize > chasers.memory.size() ? chasers.size() : 0));
    for (std::size_t i = 0; i < chasers.size() && !allStays; ++i) {
        const std::size_t from = chasers.stateOf(i);
        const auto [to, keepsMemory] = successions[from];
        if (!keepsMemory) {
            enterState(chasers, chasers, chasers, i, to == noState ? 0 : to, tick);
            continue;
        }
        std::array<float, lang::mostMemory> values{};
        std::ranges::transform(chasers.memory, values.begin(),
                               [i](const Column<float>& slot) { return slot[i]; });
        const std::vector<float> carried =
            carriedByName(values, old.all[from].rule.program().memory, now.all[to].rule.program().memory);
        for (std::size_t slot = 0; slot < carried.size(); ++slot) {
            chasers.memory[slot][i] = carried[slot];
        }
        if (!chasers.state.empty()) {
            chasers.state[i] = to;
            chasers.cameFrom[i] =
                chasers.cameFrom[i] == noState ? noState : successions[chasers.cameFrom[i]].to;
        }
    }
}

void renumberGroups(GroupState& state, std::span<const std::uint32_t> successors) {
    const auto mend = [successors](BodyId& body) {
        body.group = body.group < successors.size() ? successors[body.group] : noGroup;
    };
    for (Column<BodyId>* column : {&state.chasers.parent, &state.chasers.share, &state.chasers.attacker}) {
        std::ranges::for_each(*column, mend);
    }
    for (Contact& contact : state.contacts) {
        mend(contact.victim);
    }
    std::ranges::sort(state.contacts, {}, &Contact::pair);
    for (std::uint32_t group = 0; group < successors.size(); ++group) {
        for (Pursuit& pursuit : state.pursuits) {
            pursuit.pastPrey.resize(successors[group] == group ? pursuit.pastPrey.size() : 0);
        }
    }
}

} // namespace chaselab::internal
