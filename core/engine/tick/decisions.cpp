#include "tick/decisions.h"

#include "group/chaser_life.h"
#include "parallel/true_lanes.h"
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
class TrueExits {
public:
    bool any() const { return noted_ != decltype(noted_){}; }
    /// Calls `visit(lane, bits)`, in order, for those that have any.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (std::size_t word = 0; word < noted_.size(); ++word) {
            for (std::uint64_t left = noted_[word]; left != 0; left &= left - 1) {
                const std::size_t lane = 64 * word + std::countr_zero(left);
                visit(lane, bits_[lane]);
            }
        }
    }

    void find(const GroupTick& tick, const Block& block, RuleInputs& inputs, std::uint8_t number) {
        const Mode& mode = tick.state.modes->all[number];
        alignas(64) BlockValues undecided;
        alignas(64) BlockValues truths;
        forEachLane(tick.instructions, block.count, [block, number, out = undecided.data()](std::size_t i) {
            out[i] = lang::maskOf((block.state[i] == number) & isActive(block.status[i]));
        });
        inputs.setMode(mode);
        inputs.columns.members = undecided.data();
        inputs.columns.outputs[0] = truths.data();
        for (std::size_t turn = 0; turn < mode.tried.size(); ++turn) {
            const std::size_t exit = mode.tried[turn];
            const BoundRule& condition = mode.exits[exit].condition;
            const bool waits = needsToken(*tick.state.modes, number, mode.exits[exit]);
            if (waits && ((tick.fullStates >> mode.exits[exit].to) & 1U) != 0) {
                continue;
            }
            if (const lang::NodeId truth = condition.program().outputs[0];
                !condition.program().nodes[truth].varies) {
                truths.fill(valueOnce(tick.of(mode), condition, truth));
            }
            inputs.run(condition);
            const auto holds = [a = truths.data(), b = undecided.data()](std::size_t i) {
                return (lang::bitsOf(a[i]) & lang::bitsOf(b[i])) != 0;
            };
            forEachTrueLane<blockSize>(tick.instructions, block.count, holds, [&](std::size_t i) {
                note(i, turn);
                undecided[i] = lang::maskOf(waits);
            });
        }
    }

private:
    void note(std::size_t lane, std::size_t turn) {
        std::uint64_t& word = noted_[lane / 64];
        const std::uint64_t bit = std::uint64_t{1} << (lane % 64);
        bits_[lane] = ((word & bit) != 0 ? bits_[lane] : 0) | std::uint64_t{1} << turn;
        word |= bit;
    }

    std::array<std::uint64_t, blockSize / 64> noted_{}; ///< A bit for each lane whose `bits_` are set.
    std::array<std::uint64_t, blockSize> bits_;
};

} // namespace

std::vector<int> countOccupants(const GroupState& state) {
    std::vector<int> counts(state.modes->all.size());
    for (std::size_t i = 0; i < state.chasers.size(); ++i) {
        counts[state.chasers.stateOf(i)] += isActive(state.chasers.status[i]) ? 1 : 0;
    }
    return counts;
}

std::uint64_t findFullStates(const GroupState& state) {
    std::uint64_t full = 0;
    if (state.modes->hasTokens) {
        const std::vector<int> counts = countOccupants(state);
        for (std::size_t i = 0; i < counts.size(); ++i) {
            full |= static_cast<std::uint64_t>(counts[i] >= state.modes->all[i].limit.value_or(counts[i] + 1))
                    << i;
        }
    }
    return full;
}

bool decideBlock(const GroupTick& tick, const Block& block, RuleInputs& inputs, MindColumns& minds,
                 SenseColumns& senses, WayColumns& ways, Tally& tally) {
    const Modes& modes = *tick.state.modes;
    TrueExits exits;
    forEachModeIn(block, tick.instructions, [&](std::uint8_t number, bool /*isAlone*/) {
        if (!modes.all[number].exits.empty()) {
            exits.find(tick, block, inputs, number);
        }
    });
    if (!exits.any()) {
        return false;
    }
    exits.forEach([&](std::size_t i, std::uint64_t trues) {
        const auto chaser = static_cast<std::uint32_t>(block.first + i);
        const std::size_t first = std::countr_zero(trues);
        if (needsToken(modes, block.state[i], exitTried(modes.all[block.state[i]], first))) {
            tally.requests.push_back({chaser, trues});
        } else {
            takeExit(tick, chaser, first, minds, senses, ways, tally);
        }
    });
    inputs.renewStateTimes();
    return true;
}

void grantTokens(const GroupTick& tick, MindColumns& minds, SenseColumns& senses, WayColumns& ways,
                 std::span<Tally> tallies) {
    if (std::ranges::all_of(tallies, [](const Tally& tally) { return tally.requests.empty(); })) {
        return;
    }
    const Modes& modes = *tick.state.modes;
    // Since the tick began, lifetimes have ended and free transitions have been taken.
    std::vector<int> counts = countOccupants(tick.state);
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
