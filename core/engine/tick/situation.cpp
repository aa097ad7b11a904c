#include "tick/situation.h"

namespace chaselab::internal {
namespace {

void workOutRule(const BoundRule& rule, const GroupValues& values, Situation& situation) {
    const lang::FlatProgram& program = rule.program();
    float* next = situation.once.data() + rule.firstOnce;
    for (const lang::NodeId id : program.once) {
        const lang::Node& node = program.nodes[id];
        const auto operand = [&](int which) {
            return node.operands[which] == lang::noNode ? 0
                                                        : valueOnce(situation, rule, node.operands[which]);
        };
        *next++ = lang::operandCount(node.op) == 0
                      ? values.of(node, rule)
                      : lang::applyOperation(node.op, operand(0), operand(1), operand(2));
    }
}

} // namespace

Event eventOf(EventKind kind, const GroupSetting& setting, const Chasers& chasers, std::size_t chaser,
              double share) {
    return {kind,
            {static_cast<std::uint32_t>(setting.index), chasers.idOf(chaser)},
            static_cast<std::uint32_t>(chaser),
            (static_cast<double>(setting.tick) + share) / setting.scenario.tickRate,
            chasers.position[chaser]};
}

GroupValues::GroupValues(const Situation& situation, std::size_t mode)
    : squad_(situation.state.squads[mode]), tick_(static_cast<float>(situation.setting.tick & exactInFloat)),
      randomKey_(situation.state.randomKey), mode_(mode) {
    using enum lang::Input;
    constexpr double endless = std::numeric_limits<double>::infinity();
    const GroupSetting& setting = situation.setting;
    const Group& group = setting.group();
    const Mode& own = situation.state.modes->all[mode];
    const auto set = [this](lang::Input input, double value) {
        inputs_[static_cast<std::size_t>(input)] = static_cast<float>(value);
    };
    const auto setPair = [this](lang::Input first, Vec2 value) {
        inputs_[static_cast<std::size_t>(first)] = value.x;
        inputs_[static_cast<std::size_t>(first) + 1] = value.y;
    };
    set(Time, static_cast<double>(setting.tick) / setting.scenario.tickRate);
    set(TickRate, setting.scenario.tickRate);
    set(Speed, own.pixelsPerSecond);
    set(TurnRate, own.turnRate.value_or(endless));
    set(Acceleration, own.acceleration.value_or(endless));
    set(SightRange, group.sight ? group.sight->range : endless);
    set(SightCone, group.sight ? group.sight->cone : 360);
    set(Radius, group.radius);
    setPair(WorldX, toVec2(setting.terrain.size()));
    setPair(OriginX, toVec2(setting.scenario.level.ruleOrigin));
    set(WorldCell, setting.terrain.walls() ? setting.terrain.walls()->cell() : 0);
    set(TargetRadius, situation.targetRadius);
    set(TargetJumped, situation.target.jumped ? 1 : 0);
    setPair(LeaderX, situation.leader.value_or(Vec2{}));
    set(HasLeader, situation.leader ? 1 : 0);
    setPair(TargetX, situation.target.position);
    setPair(TargetStepX, situation.target.velocity);
    setPair(TargetSwerveX, situation.target.acceleration);
    setPair(TargetHeadingX, situation.target.facing);
    set(UnseenFor, 0);
    setPair(ActualX, situation.actual.position);
    setTextNumber(0);
}

void GroupValues::setTextNumber(std::size_t number) {
    inputs_[static_cast<std::size_t>(lang::Input::RandomKey)] =
        lang::mixed(tick_, static_cast<float>(randomKey_ + number));
    inputs_[static_cast<std::size_t>(lang::Input::RollKey)] =
        lang::mixed(static_cast<float>(256 * mode_ + number), static_cast<float>(randomKey_));
}

float GroupValues::of(const lang::Node& node, const BoundRule& rule) const {
    switch (node.op) {
    case lang::Op::Input:
        return inputs_[node.index];
    case lang::Op::Param:
        return rule.params[node.index];
    case lang::Op::Shared:
        return squad_.shared[node.index];
    case lang::Op::Share:
        return squad_.shares[node.index];
    default:
        return std::bit_cast<float>(node.index);
    }
}

void workOutOnce(Situation& situation) {
    const GroupState& state = situation.state;
    situation.once.resize(state.modes->onceCount);
    for (std::uint64_t left = situation.build.modes; left != 0; left &= left - 1) {
        const std::size_t index = std::countr_zero(left);
        const Mode& mode = state.modes->all[index];
        GroupValues values(situation, index);
        mode.forEachText([&](const BoundRule& text, std::size_t number) {
            values.setTextNumber(number);
            workOutRule(text, values, situation);
        });
    }
}

} // namespace chaselab::internal
