#pragma once

#include "tick/group_tick.h"
#include "tick/perception.h"
#include "tick/rule_surroundings.h"

namespace chaselab::internal {

static_assert(blockSize == lang::mostLanes);

/// Copies the lanes of `from` whose masks in `members` are set.
void blendInto(float* to, lang::LaneValues from, const float* members, std::size_t count,
               InstructionSet instructions);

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
    /// After chasers have entered states.
    void renewStateTimes();
    void setMode(const Mode& mode) { surroundings_.setMode(mode); }

    /// Writes the outputs that vary to `columns.outputs`.
    void run(const BoundRule& rule) const;
    /// After run(): stores the variables that the text has changed, for `columns.members`.
    void keepVariables(const BoundRule& rule, MindColumns& minds) const;

    lang::Columns columns;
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
    std::array<BlockValues, lang::mostMemory> newVars_;
    std::array<BlockValues, 2> homes_; ///< The nearest copies, in a world that wraps.
    const GroupTick& tick_;
    const GroupState& state_;
    InstructionSet instructions_;
    RuleSurroundings surroundings_;
};

} // namespace chaselab::internal
