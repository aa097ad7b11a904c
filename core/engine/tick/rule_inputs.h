#pragma once

#include "tick/group_tick.h"
#include "tick/perception.h"
#include "tick/rule_surroundings.h"

namespace chaselab::internal {

static_assert(blockSize == mostLanes);

/// What rules and conditions read of a block of chasers. One serves block after block.
class RuleInputs {
public:
    /// Outside a tick there is no `walksBack` to write to, and commands go nowhere.
    explicit RuleInputs(const GroupTick& tick, Column<std::uint8_t>* walksBack = nullptr,
                        std::vector<Command>* commands = nullptr);
    RuleInputs(const RuleInputs&) = delete;
    RuleInputs& operator=(const RuleInputs&) = delete;

    /// Perceives, too.
    void takeBlock(std::size_t first, std::size_t count);
    /// After the chaser in this lane has entered a state.
    void restartStateTime(std::size_t lane);

    /// The outputs that `rule` lists, for `members`, who are in `mode`. They hold until the next run.
    const lang::Results& run(const Mode& mode, const BoundRule& rule, const LaneSet& members);
    /// Last after run(): stores the memory and the variables that the text has changed.
    void keepMemory(const BoundRule& rule, MindColumns& minds);

    RuleSurroundings surroundings;
    lang::Columns columns;
    std::array<LaneStore, lang::memorySlots> stores; ///< Working memory.
    Percepts percepts; ///< Filled only for a group whose chasers differ in what they know.

private:
    static constexpr auto firstPercept = static_cast<std::size_t>(lang::Input::TargetX);
    static constexpr std::size_t perceptCount =
        static_cast<std::size_t>(lang::Input::PositionX) - firstPercept;

    const float*& input(lang::Input which) { return columns.inputs[static_cast<std::size_t>(which)]; }
    void takeWounds();
    void point(lang::Input first, const Vec2Column& column);
    void countSeconds(lang::Input which, const Column<std::uint32_t>& since, BlockValues& seconds);

    alignas(64) std::array<BlockValues, perceptCount> percepts_;
    BlockValues indices_;
    BlockValues ages_;
    BlockValues stateTimes_;
    BlockValues enteredTicks_;
    std::array<BlockValues, 3> lastHits_; ///< Where from, and how long ago.
    std::array<BlockValues, 2> homes_;    ///< The nearest copies, in a world that wraps.
    lang::Results results_;
    const GroupTick& tick_;
    const GroupState& state_;
    InstructionSet instructions_;
};

} // namespace chaselab::internal
