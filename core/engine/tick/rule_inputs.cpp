#include "tick/rule_inputs.h"

#include "behaviours/kernels.h"
#include "parallel/lanes.h"

namespace chaselab::internal {

RuleInputs::RuleInputs(const GroupTick& tick, Column<std::uint8_t>* walksBack, std::vector<Command>* commands)
    : surroundings(tick, walksBack, commands), tick_(tick), state_(tick.state),
      instructions_(tick.instructions) {
    using enum lang::Input;
    const auto one = [this](lang::Input which) {
        return percepts_[static_cast<std::size_t>(which) - firstPercept].data();
    };
    percepts = {{one(TargetX), one(TargetY)},
                {one(TargetStepX), one(TargetStepY)},
                {one(TargetSwerveX), one(TargetSwerveY)},
                {one(TargetHeadingX), one(TargetHeadingY)},
                one(UnseenFor),
                {one(ActualX), one(ActualY)}};
    columns.surroundings = &surroundings;
    for (std::size_t i = 0; i < perceptCount && state_.modes->ownTarget; ++i) {
        columns.inputs[firstPercept + i] = percepts_[i].data();
    }
}

void RuleInputs::point(lang::Input first, const Vec2Column& column) {
    if (!column.empty()) {
        columns.inputs[static_cast<std::size_t>(first)] = &column.x[surroundings.first];
        columns.inputs[static_cast<std::size_t>(first) + 1] = &column.y[surroundings.first];
    }
}

void RuleInputs::countSeconds(lang::Input which, const Column<std::uint32_t>& since, BlockValues& seconds) {
    if (!state_.modes->names(which)) {
        return;
    }
    forEachLane(instructions_, columns.count,
                [out = seconds.data(), from = &since[surroundings.first],
                 now = static_cast<std::uint32_t>(tick_.setting().tick),
                 rate = static_cast<float>(tick_.setting().scenario.tickRate)](std::size_t i) {
                    out[i] = static_cast<float>(static_cast<std::int32_t>(now - from[i])) / rate;
                });
    input(which) = seconds.data();
}

void RuleInputs::restartStateTime(std::size_t lane) {
    stateTimes_[lane] = 0;
    enteredTicks_[lane] = static_cast<float>(tick_.setting().tick & exactInFloat);
}

void RuleInputs::takeWounds() {
    using enum lang::Input;
    static constexpr float endless = std::numeric_limits<float>::infinity();
    alignas(64) static constexpr BlockValues zeros{};
    alignas(64) static constexpr BlockValues infinities = [] {
        BlockValues values{};
        values.fill(endless);
        return values;
    }();
    const Chasers& chasers = state_.chasers;
    const std::size_t first = surroundings.first;
    const auto columnOr = [first](const Column<float>& column, const BlockValues& otherwise) {
        return column.empty() ? otherwise.data() : &column[first];
    };
    input(Health) = columnOr(chasers.health, infinities);
    input(MaxHealth) = columnOr(chasers.maxHealth, infinities);
    input(Hurt) = columnOr(chasers.hurt, zeros);
    input(SinceHurt) = infinities.data();
    point(HurtFromX, chasers.position);
    if (chasers.hurtTick.empty() || !(state_.modes->names(SinceHurt) || state_.modes->names(HurtFromX))) {
        return;
    }
    const GroupSetting& setting = tick_.setting();
    const Vec2Span from{lastHits_[0].data(), lastHits_[1].data()};
    for (std::size_t i = 0; i < columns.count; ++i) {
        const std::uint32_t when = chasers.hurtTick[first + i];
        const Vec2 own = chasers.position[first + i];
        from.set(i, when != 0 ? setting.terrain.nearestCopy(chasers.hurtFrom[first + i], own) : own);
        lastHits_[2][i] = when != 0 ? static_cast<float>(setting.tick - when) /
                                          static_cast<float>(setting.scenario.tickRate)
                                    : endless;
    }
    input(HurtFromX) = from.x;
    input(HurtFromY) = from.y;
    input(SinceHurt) = lastHits_[2].data();
}

void RuleInputs::takeBlock(std::size_t first, std::size_t count) {
    using enum lang::Input;
    const Chasers& chasers = state_.chasers;
    surroundings.first = first;
    columns.count = count;
    if (state_.modes->ownTarget) {
        forEachBuildIn(tick_, first, count, [&](const Situation& own, std::size_t from, std::size_t size) {
            perceive(own, first + from, size, percepts.from(from));
        });
    }
    point(PositionX, chasers.position);
    point(StepX, chasers.velocity);
    point(HeadingX, chasers.heading);
    point(HomeX, chasers.home);
    point(PlaceX, chasers.ringPlace);
    point(PullX, chasers.flockPull);
    input(Arrived) = chasers.arrival.empty() ? nullptr : &chasers.arrival[first];
    for (std::size_t slot = 0; slot < chasers.memory.size(); ++slot) {
        columns.memory[slot] = &chasers.memory[slot][first];
    }
    for (std::size_t slot = 0; slot < chasers.vars.size(); ++slot) {
        columns.memory[lang::firstVariableSlot + slot] = &chasers.vars[slot][first];
    }
    takeWounds();
    countSeconds(Age, chasers.bornTick, ages_);
    countSeconds(StateTime, chasers.enteredTick, stateTimes_);
    if (state_.modes->names(EnteredTick)) {
        forEachLane(instructions_, count,
                    [out = enteredTicks_.data(), ticks = &chasers.enteredTick[first]](std::size_t i) {
                        out[i] = static_cast<float>(static_cast<std::int32_t>(ticks[i] & exactInFloat));
                    });
        input(EnteredTick) = enteredTicks_.data();
    }
    if (state_.modes->names(Index)) {
        const auto number = [&](auto idOf) {
            forEachLane(instructions_, count, [out = indices_.data(), idOf](std::size_t i) {
                out[i] = static_cast<float>(static_cast<std::int32_t>(idOf(i) & exactInFloat));
            });
        };
        if (chasers.id.empty()) {
            number([first](std::size_t i) {
                return static_cast<std::uint32_t>(first) + static_cast<std::uint32_t>(i);
            });
        } else {
            number([ids = &chasers.id[first]](std::size_t i) { return ids[i]; });
        }
        input(Index) = indices_.data();
    }
    if (const Terrain& terrain = tick_.setting().terrain; terrain.wraps() && state_.modes->names(HomeX)) {
        const Vec2Span homes{homes_[0].data(), homes_[1].data()};
        for (std::size_t i = 0; i < count; ++i) {
            homes.set(i, terrain.nearestCopy(chasers.home[first + i], chasers.position[first + i]));
        }
        input(HomeX) = homes.x;
        input(HomeY) = homes.y;
    }
}

const lang::Results& RuleInputs::run(const Mode& mode, const BoundRule& rule, const LaneSet& members) {
    surroundings.setMode(mode);
    columns.members = members;
    const lang::FlatProgram& program = rule.program();
    const float* once = tick_.of(mode).once.data() + rule.firstOnce;
    if (!rule.isCompiled) {
        rule.runnable->interpreter.run(program, once, columns, rule.outputs, results_, instructions_);
        return results_;
    }
    compiledKernel(rule.runnable->fingerprint, instructions_)(program, once, columns, instructions_);
    for (const std::size_t output : rule.outputs) {
        const lang::NodeId node = program.outputs[output];
        results_[output] = node == lang::noNode         ? LaneValues{}
                           : program.nodes[node].varies ? LaneValues{columns.outputs[output]}
                                                        : LaneValues{nullptr, once[program.turns[node]]};
    }
    return results_;
}

void RuleInputs::keepMemory(const BoundRule& rule, MindColumns& minds) {
    std::size_t count = 0;
    for (auto output = rule.outputs.rbegin();
         output != rule.outputs.rend() && *output >= lang::firstMemoryOutput; ++output) {
        const std::size_t slot = *output - lang::firstMemoryOutput;
        Column<float>& column =
            slot < lang::firstVariableSlot ? minds.memory[slot] : minds.vars[slot - lang::firstVariableSlot];
        stores[count] = {&column[surroundings.first], results_[*output]};
        count += stores[count].to != stores[count].from.column ? 1 : 0;
    }
    storeLanes(std::span(stores).first(count), columns.members, instructions_);
}

} // namespace chaselab::internal
