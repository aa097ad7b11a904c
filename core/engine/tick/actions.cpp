#include "tick/actions.h"

#include "parallel/lanes.h"
#include "params/limits.h"
#include "tick/rule_inputs.h"

namespace chaselab::internal {

void runActions(const GroupTick& tick, const Block& block, RuleInputs& inputs, MindColumns& minds) {
    if (minds.isEntering.empty()) {
        return;
    }
    std::uint8_t* entering = &minds.isEntering[block.first];
    const auto enters = [entering, status = block.status](std::size_t i) {
        return (entering[i] != 0) & isActive(status[i]);
    };
    if (countLanes(tick.instructions, block.count, enters) == 0) {
        return;
    }
    const std::vector<Mode>& modes = tick.state.modes->all;
    const std::uint8_t* from = &minds.cameFrom[block.first];
    const std::uint8_t* by = &minds.cameBy[block.first];
    std::array<std::uint64_t, limits::states> exitsTaken{};
    std::uint64_t entered = 0;
    for (std::size_t i = 0; i < block.count; ++i) {
        if (enters(i)) {
            entered |= std::uint64_t{1} << block.state[i];
            if (from[i] < modes.size() && by[i] < modes[from[i]].exits.size()) {
                exitsTaken[from[i]] |= std::uint64_t{1} << by[i];
            }
        }
    }
    const auto run = [&](const Mode& mode, const std::optional<BoundRule>& action, auto isFor) {
        if (!action) {
            return;
        }
        alignas(64) BlockValues members{};
        for (std::size_t i = 0; i < block.count; ++i) {
            members[i] = lang::maskOf(enters(i) && isFor(i));
        }
        inputs.setMode(mode);
        inputs.columns.members = members.data();
        inputs.run(*action);
        inputs.keepVariables(*action, minds);
    };
    for (std::size_t state = 0; state < modes.size(); ++state) {
        for (std::uint64_t left = exitsTaken[state]; left != 0; left &= left - 1) {
            const int exit = std::countr_zero(left);
            run(modes[state], modes[state].exits[exit].action,
                [&](std::size_t i) { return from[i] == state && by[i] == exit; });
        }
    }
    for (; entered != 0; entered &= entered - 1) {
        const int state = std::countr_zero(entered);
        run(modes[state], modes[state].enter, [&](std::size_t i) { return block.state[i] == state; });
    }
    std::fill_n(entering, block.count, std::uint8_t{0});
}

} // namespace chaselab::internal
