#include "tick/intents.h"

#include "parallel/lanes.h"
#include "tick/rule_inputs.h"

namespace chaselab::internal {
namespace {

/// Runs the rules of one block, one mode after another, into one set of columns.
class Intender {
public:
    Intender(const GroupTick& tick, const Block& block, RuleInputs& inputs, MindColumns& minds,
             const Errands& errands, const Wishes& wishes)
        : tick_(tick), block_(block), inputs_(inputs),
          minds_(minds), steering_{wishes.facing.x, wishes.facing.y,  wishes.step.x,   wishes.step.y,
                                   wishes.cruise,   errands.purposes, errands.goal.x,  errands.goal.y,
                                   errands.pace,    looks_[0].data(), looks_[1].data()} {}

    void run(std::uint8_t number, bool isAlone, Tally& tally) {
        const Mode& mode = tick_.state.modes->all[number];
        const lang::FlatProgram& program = mode.rule.program();
        const bool hasShares = program.outputs[lang::firstShareOutput] != lang::noNode;
        inputs_.columns.members =
            !isAlone || hasShares || !program.calls.empty() || !program.variables.empty()
                ? findMembers(number)
                : nullptr;
        // The first mode may write over the lanes of the others, which come after it; but not over their
        // memory.
        const auto isDirect = [&](std::size_t output) {
            return resultOf(output) != nullptr && (isAlone || (isFirst_ && output < lang::firstMemoryOutput));
        };
        for (std::size_t output = 0; output < lang::firstMemoryOutput + program.memorySize(); ++output) {
            inputs_.columns.outputs[output] = isDirect(output) ? resultOf(output) : spare_[output].data();
        }
        inputs_.setMode(mode);
        inputs_.run(mode.rule);
        inputs_.keepVariables(mode.rule, minds_);
        for (const std::size_t output : isAlone ? mode.sameOutputs : mode.outputs) {
            const lang::NodeId node = program.outputs[output];
            const bool varies = node != lang::noNode && program.nodes[node].varies;
            const float same =
                varies || node == lang::noNode ? 0 : valueOnce(tick_.of(mode), mode.rule, node);
            float* column = inputs_.columns.outputs[output];
            if (resultOf(output) != nullptr && !isDirect(output)) {
                blendInto(resultOf(output), varies ? lang::LaneValues{column} : lang::LaneValues{&same, 0},
                          members_.data(), block_.count, tick_.instructions);
            } else if (!varies) {
                forEachLane(tick_.instructions, block_.count,
                            [column, same](std::size_t i) { column[i] = same; });
            }
        }
        if (hasShares) {
            tally.shares.resize(tick_.state.modes->all.size());
            countShares(program, tally.shares[number]);
        }
        isFirst_ = false;
    }

    void turnGazes() {
        const Vec2Span gazes = minds_.gaze.from(block_.first);
        const Vec2Span looks{looks_[0].data(), looks_[1].data()};
        forEachLimitsIn(tick_, block_, [&](const MovementLimits& limits, std::uint8_t state) {
            limitGazes(block_, gazes, looks, limits, state, tick_.instructions);
        });
        forEachLane(tick_.instructions, block_.count, [gazes, looks, status = block_.status](std::size_t i) {
            gazes.set(i, choose(isActive(status[i]), looks[i], gazes[i]));
        });
    }

private:
    /// Null for a share, which is only counted.
    float* resultOf(std::size_t output) const {
        return output < lang::firstShareOutput ? steering_[output]
               : output < lang::firstMemoryOutput
                   ? nullptr
                   : &minds_.memory[output - lang::firstMemoryOutput][block_.first];
    }

    const float* findMembers(std::uint8_t number) {
        const auto find = [&](auto isIn) {
            forEachLane(tick_.instructions, block_.count,
                        [isIn, status = block_.status, out = members_.data()](std::size_t i) {
                            out[i] = lang::maskOf(isIn(i) & isActive(status[i]));
                        });
        };
        if (block_.state == nullptr) {
            find([](std::size_t /*i*/) { return true; });
        } else {
            find([state = block_.state, number](std::size_t i) { return state[i] == number; });
        }
        return members_.data();
    }

    void countShares(const lang::FlatProgram& program, ShareCounts& counts) const {
        const float* members = members_.data();
        counts.members += countLanes(tick_.instructions, block_.count,
                                     [members](std::size_t i) { return lang::bitsOf(members[i]) != 0; });
        for (std::size_t share = 0;
             share < lang::mostShares && program.outputs[lang::firstShareOutput + share] != lang::noNode;
             ++share) {
            counts.trues[share] +=
                countLanes(tick_.instructions, block_.count,
                           [members, trues = spare_[lang::firstShareOutput + share].data()](std::size_t i) {
                               return (lang::bitsOf(members[i]) & lang::bitsOf(trues[i])) != 0;
                           });
        }
    }

    alignas(64) std::array<BlockValues, lang::firstMemoryOutput + lang::mostMemory> spare_;
    std::array<BlockValues, 2> looks_;
    BlockValues members_; ///< Masks of the active chasers in the mode that is running.
    const GroupTick& tick_;
    const Block& block_;
    RuleInputs& inputs_;
    MindColumns& minds_;
    std::array<float*, lang::firstShareOutput> steering_;
    bool isFirst_ = true;
};

} // namespace

void intendBlock(const GroupTick& tick, const Block& block, RuleInputs& inputs, MindColumns& minds,
                 const Errands& errands, const Wishes& wishes, Tally& tally) {
    Intender intender(tick, block, inputs, minds, errands, wishes);
    forEachModeIn(block, tick.instructions,
                  [&](std::uint8_t number, bool isAlone) { intender.run(number, isAlone, tally); });
    if (tick.state.modes->looksAside) {
        intender.turnGazes();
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
