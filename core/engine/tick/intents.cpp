#include "tick/intents.h"

#include "parallel/lanes.h"
#include "tick/rule_inputs.h"

namespace chaselab::internal {
namespace {

void turnGazes(const GroupTick& tick, const Block& block, Vec2Span gazes, Vec2Span looks) {
    forEachLimitsIn(tick, block, [&](const MovementLimits& limits, std::uint8_t state) {
        limitGazes(block, gazes, looks, limits, state, tick.instructions);
    });
    forEachLane(tick.instructions, block.count, [gazes, looks, status = block.status](std::size_t i) {
        gazes.set(i, choose(isActive(status[i]), looks[i], gazes[i]));
    });
}

} // namespace

void intendBlock(const GroupTick& tick, const Block& block, const LaneSet& active, RuleInputs& inputs,
                 MindColumns& minds, const Errands& errands, const Wishes& wishes, Tally& tally) {
    alignas(64) std::array<BlockValues, 2> looks;
    alignas(64) std::array<BlockValues, lang::firstShareOutput> spare;
    const std::array<float*, lang::firstShareOutput> steering{
        wishes.facing.x, wishes.facing.y, wishes.step.x, wishes.step.y,   wishes.cruise,  errands.purposes,
        errands.goal.x,  errands.goal.y,  errands.pace,  looks[0].data(), looks[1].data()};
    const Modes& modes = *tick.state.modes;
    auto& stores = inputs.stores;
    // The first mode writes over the lanes of the others, which come after it. The interpreter has spare
    // columns of its own.
    bool isFirst = true;
    forEachModeIn(block, active, tick.instructions, [&](std::uint8_t number, const LaneSet& members) {
        const Mode& mode = modes.all[number];
        for (std::size_t output = 0; output < steering.size(); ++output) {
            inputs.columns.outputs[output] = isFirst                ? steering[output]
                                             : mode.rule.isCompiled ? spare[output].data()
                                                                    : nullptr;
        }
        const lang::Results& results = inputs.run(mode, mode.rule, members);
        std::size_t count = 0;
        for (const std::size_t output : mode.rule.outputs) {
            if (output < lang::firstShareOutput && results[output].column != steering[output]) {
                stores[count++] = {steering[output], results[output]};
            } else if (output >= lang::firstShareOutput && output < lang::firstMemoryOutput) {
                tally.shares.resize(modes.all.size());
                ShareCounts& counts = tally.shares[number];
                counts.members += output == lang::firstShareOutput ? members.size() : 0;
                members.forEach([&](std::size_t lane) {
                    counts.trues[output - lang::firstShareOutput] += results[output][lane] != 0 ? 1 : 0;
                });
            }
        }
        storeLanes(std::span(stores).first(count), members, tick.instructions);
        inputs.keepMemory(mode.rule, minds);
        isFirst = false;
    });
    if (const LaneSet resting =
            tick.state.mayRest() ? LaneSet::below(block.count).without(active) : LaneSet{};
        resting.any()) {
        std::ranges::transform(steering, stores.begin(), [](float* column) { return LaneStore{column}; });
        storeLanes(std::span(stores).first(steering.size()), resting, tick.instructions);
    }
    if (modes.looksAside) {
        turnGazes(tick, block, minds.gaze.from(block.first), {looks[0].data(), looks[1].data()});
    }
}

void recordSquads(const GroupTick& tick, std::span<const Tally> tallies, std::span<Squad> squads) {
    const GroupState& state = tick.state;
    for (std::size_t number = 0; number < state.squads.size(); ++number) {
        const BoundRule& rule = state.modes->all[number].rule;
        Squad& squad = squads[number];
        for (std::size_t slot = 0; slot < squad.shared.size(); ++slot) {
            squad.shared[slot] =
                valueOnce(tick.of(state.modes->all[number]), rule, rule.program().newShared[slot]);
        }
        // What a state's chasers share starts afresh with the next to enter it.
        if (const auto& states = state.chasers.state; state.modes->hasStates && !squad.shared.empty() &&
                                                      std::ranges::find(states, number) == states.end()) {
            std::ranges::fill(squad.shared, 0.0F);
        }
        ShareCounts total;
        for (const Tally& tally : tallies) {
            if (!tally.shares.empty()) {
                total.members += tally.shares[number].members;
                std::ranges::transform(total.trues, tally.shares[number].trues, total.trues.begin(),
                                       std::plus());
            }
        }
        std::ranges::transform(total.trues, squad.shares.begin(), [&](int trues) {
            return static_cast<float>(trues) / static_cast<float>(std::max(total.members, 1));
        });
    }
}

} // namespace chaselab::internal
