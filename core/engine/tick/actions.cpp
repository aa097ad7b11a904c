#include "tick/actions.h"

#include "params/limits.h"
#include "tick/rule_inputs.h"

namespace chaselab::internal {

void runActions(const GroupTick& tick, const Block& block, const LaneSet& active, RuleInputs& inputs,
                MindColumns& minds) {
    if (minds.isEntering.empty()) {
        return;
    }
    std::uint8_t* flags = &minds.isEntering[block.first];
    const LaneSet entering = lanesBetween(flags, 1, 255, active, tick.instructions);
    if (!entering.any()) {
        return;
    }
    const std::vector<Mode>& modes = tick.state.modes->all;
    const std::uint8_t* from = &minds.cameFrom[block.first];
    const std::uint8_t* by = &minds.cameBy[block.first];
    std::array<std::uint64_t, limits::states> exitsTaken{};
    entering.forEach([&](std::size_t i) {
        if (from[i] < modes.size() && by[i] < modes[from[i]].exits.size()) {
            exitsTaken[from[i]] |= std::uint64_t{1} << by[i];
        }
    });
    const auto run = [&](const Mode& mode, const std::optional<BoundRule>& action, const LaneSet& members) {
        if (action) {
            inputs.run(mode, *action, members);
            inputs.keepMemory(*action, minds);
        }
    };
    for (std::size_t state = 0; state < modes.size(); ++state) {
        for (std::uint64_t left = exitsTaken[state]; left != 0; left &= left - 1) {
            const auto exit = static_cast<std::uint8_t>(std::countr_zero(left));
            const auto number = static_cast<std::uint8_t>(state);
            const LaneSet leaving = lanesBetween(from, number, number, entering, tick.instructions);
            run(modes[state], modes[state].exits[exit].action,
                lanesBetween(by, exit, exit, leaving, tick.instructions));
        }
    }
    forEachModeIn(block, entering, tick.instructions, [&](std::uint8_t state, const LaneSet& members) {
        run(modes[state], modes[state].enter, members);
    });
    std::fill_n(flags, block.count, std::uint8_t{0});
}

} // namespace chaselab::internal
