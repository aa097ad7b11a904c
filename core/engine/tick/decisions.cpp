#include "tick/decisions.h"

#include "group/chaser_life.h"
#include "tick/rule_inputs.h"

namespace chaselab::internal {
namespace {

void takeExit(const GroupTick& tick, std::uint32_t chaser, std::size_t turn, MindColumns& minds,
              SenseColumns& senses, WayColumns& ways, Tally& tally) {
    const std::uint8_t from = minds.state[chaser];
    const std::size_t exit = tick.state.modes->all[from].tried[turn];
    const std::uint8_t to = tick.state.modes->all[from].exits[exit].to;
    enterState(minds, senses, ways, chaser, to, tick.setting().tick);
    minds.cameFrom[chaser] = from;
    minds.cameBy[chaser] = static_cast<std::uint8_t>(exit);
    Event& event =
        tally.events.emplace_back(eventOf(EventKind::State, tick.setting(), tick.state.chasers, chaser));
    event.from = from;
    event.value = to;
}

const Exit& exitTried(const Mode& mode, std::size_t turn) {
    return mode.exits[mode.tried[turn]];
}

/// A state's own chasers may always enter it again.
bool needsToken(const Modes& modes, std::uint8_t from, const Exit& exit) {
    return exit.to != from && modes.all[exit.to].limit;
}

/// For each lane, a bit for each true transition in the order tried, up to the first that needs no token.
struct TrueExits {
    LaneSet noted; ///< Those that have any.
    std::array<std::uint64_t, blockSize> bits;

    void find(const GroupTick& tick, RuleInputs& inputs, std::uint8_t number, LaneSet undecided) {
        const Mode& mode = tick.state.modes->all[number];
        for (std::size_t turn = 0; turn < mode.tried.size() && undecided.any(); ++turn) {
            const Exit& exit = exitTried(mode, turn);
            const bool waits = needsToken(*tick.state.modes, number, exit);
            if (waits && ((tick.fullStates >> exit.to) & 1U) != 0) {
                continue;
            }
            const LaneSet trues =
                trueLanes(inputs.run(mode, exit.condition, undecided)[0], undecided, tick.instructions);
            trues.forEach([&](std::size_t lane) {
                bits[lane] = (noted.has(lane) ? bits[lane] : 0) | std::uint64_t{1} << turn;
                noted.add(lane);
            });
            undecided = waits ? undecided : undecided.without(trues);
        }
    }
};

} // namespace

Occupants countOccupants(const GroupState& state) {
    Occupants counts{};
    for (std::size_t i = 0; i < state.chasers.size(); ++i) {
        counts[state.chasers.stateOf(i)] += isActive(state.chasers.status[i]) ? 1 : 0;
    }
    return counts;
}

std::uint64_t findFullStates(const GroupState& state) {
    std::uint64_t full = 0;
    if (state.modes->hasTokens) {
        const Occupants counts = countOccupants(state);
        for (std::size_t i = 0; i < state.modes->all.size(); ++i) {
            full |= static_cast<std::uint64_t>(counts[i] >= state.modes->all[i].limit.value_or(counts[i] + 1))
                    << i;
        }
    }
    return full;
}

bool decideBlock(const GroupTick& tick, const Block& block, const LaneSet& active, RuleInputs& inputs,
                 MindColumns& minds, SenseColumns& senses, WayColumns& ways, Tally& tally) {
    const Modes& modes = *tick.state.modes;
    TrueExits exits;
    inputs.columns.outputs[0] = nullptr;
    forEachModeIn(block, active, tick.instructions, [&](std::uint8_t number, const LaneSet& members) {
        exits.find(tick, inputs, number, members);
    });
    exits.noted.forEach([&](std::size_t i) {
        const auto chaser = static_cast<std::uint32_t>(block.first + i);
        const std::size_t first = std::countr_zero(exits.bits[i]);
        if (needsToken(modes, block.state[i], exitTried(modes.all[block.state[i]], first))) {
            tally.requests.push_back({chaser, exits.bits[i]});
        } else {
            takeExit(tick, chaser, first, minds, senses, ways, tally);
            inputs.restartStateTime(i);
        }
    });
    return exits.noted.any();
}

void grantTokens(const GroupTick& tick, MindColumns& minds, SenseColumns& senses, WayColumns& ways,
                 std::span<Tally> tallies) {
    if (std::ranges::all_of(tallies, [](const Tally& tally) { return tally.requests.empty(); })) {
        return;
    }
    const Modes& modes = *tick.state.modes;
    // Since the tick began, lifetimes have ended and free transitions have been taken.
    Occupants counts = countOccupants(tick.state);
    for (Tally& tally : tallies) {
        for (auto [chaser, exits] : tally.requests) {
            const std::uint8_t from = tick.state.chasers.state[chaser];
            for (; exits != 0; exits &= exits - 1) {
                const Exit& exit = exitTried(modes.all[from], std::countr_zero(exits));
                if (!needsToken(modes, from, exit) || counts[exit.to] < modes.all[exit.to].limit) {
                    --counts[from];
                    ++counts[exit.to];
                    takeExit(tick, chaser, std::countr_zero(exits), minds, senses, ways, tally);
                    break;
                }
            }
        }
    }
}

} // namespace chaselab::internal
