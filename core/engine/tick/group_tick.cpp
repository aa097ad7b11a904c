#include "tick/group_tick.h"

#include "parallel/lanes.h"
#include "tick/decisions.h"
#include "tick/errands.h"
#include "tick/intents.h"
#include "tick/movement.h"
#include "tick/routing.h"
#include "tick/rule_inputs.h"
#include "tick/searching.h"
#include "tick/wall_contact.h"

#include <algorithm>
#include <cstring>

namespace chaselab::internal {
namespace {

void expireOldChasers(const GroupTick& tick, const Block& block, std::uint32_t lifetime) {
    const std::uint32_t* born = &tick.state.chasers.bornTick[block.first];
    const auto now = static_cast<std::uint32_t>(tick.setting.tick);
    const auto expires = [=](std::size_t i) {
        return (now - born[i] >= lifetime) & isActive(block.status[i]);
    };
    if (countLanes(tick.instructions, block.count, expires) == 0) {
        return;
    }
    for (std::size_t i = 0; i < block.count; ++i) {
        if (expires(i)) {
            block.status[i] = ChaserStatus::Expired;
            block.velocity.set(i, {});
        }
    }
}

/// Ends lifetimes, and fills `inputs` with what the chasers know. Returns how many are active.
int perceiveBlock(const GroupTick& tick, const Block& block, RuleInputs& inputs) {
    if (tick.state.lifetime) {
        expireOldChasers(tick, block, *tick.state.lifetime);
    }
    const int active = countActive(tick, block);
    if (active == 0) {
        return 0;
    }
    inputs.takeBlock(block.first, block.count);
    if (!tick.state.chasers.sight.empty()) {
        remember(inputs.percepts, tick.state, block, tick.setting.tick, tick.instructions);
    }
    return active;
}

/// Bends the wishes to the world, and keeps to what each was for.
void navigateBlock(const GroupTick& tick, const Block& block, const RuleInputs& inputs,
                   const Errands& errands, const Wishes& wishes, Tally& tally) {
    const GroupState& state = tick.state;
    if (tick.setting.terrain.wraps()) {
        takeShortWays(tick, block, errands, wishes);
    }
    if (state.modes->breaksOrbit) {
        breakOrbits(tick, block, inputs.percepts, errands, wishes);
    }
    if (state.modes->ownTarget) {
        searchForLostTargets(tick, block, inputs.percepts, errands, wishes);
    }
    if (state.wayfinding.grid) {
        routeBlock(tick, block, errands, wishes, tally);
    }
    if (state.inCrowd) {
        leaveDiagonals(tick, block, errands, wishes);
    }
    if (!state.chasers.goal.empty()) {
        noteGoals(tick, block, errands);
    }
}

template <class Visit>
void forEachBlockOfBatch(const GroupTick& tick, std::size_t first, const Visit& visit) {
    Chasers& chasers = tick.state.chasers;
    for (const std::size_t end = std::min(first + batchSize, chasers.size()); first < end;
         first += blockSize) {
        visit(chasers.block(first, std::min(blockSize, end - first)));
    }
}

void recordCatches(const GroupTick& tick, std::span<const Tally> tallies) {
    std::vector<float> times;
    for (const Tally& tally : tallies) {
        tick.state.record.catches += tally.contacts.size();
        for (const Contact& contact : tally.contacts) {
            if (float& first = tick.state.chasers.firstCatch[contact.chaser]; first < 0) {
                first = static_cast<float>((static_cast<double>(tick.setting.tick) + contact.share) /
                                           tick.setting.scenario.tickRate);
                times.push_back(first);
            }
        }
    }
    std::ranges::sort(times);
    tick.state.record.addFirstCatches(times, tick.setting.group().spawn.has_value());
}

} // namespace

std::uint64_t statesIn(const Block& block, InstructionSet instructions) {
    return vectorised(instructions, [state = block.state, count = block.count] {
        std::uint8_t low = noState;
        std::uint8_t high = 0;
        for (std::size_t i = 0; i < count; ++i) {
            low = lesser(low, state[i]);
            high = greater(high, state[i]);
        }
        std::uint64_t present = std::uint64_t{1} << low | std::uint64_t{1} << high;
        for (int between = low + 1; between < high; ++between) {
            present |= static_cast<std::uint64_t>(std::memchr(state, between, count) != nullptr) << between;
        }
        return present;
    });
}

void holdRestingChasers(const Block& block, const Wishes& wishes, InstructionSet instructions) {
    forEachLane(instructions, block.count, [=](std::size_t i) {
        const bool active = isActive(block.status[i]);
        wishes.facing.set(i, choose(active, wishes.facing[i], block.heading[i]));
        wishes.step.set(i, choose(active, wishes.step[i], Vec2{}));
    });
}

int countActive(const GroupTick& tick, const Block& block) {
    return tick.state.mayRest
               ? countLanes(tick.instructions, block.count,
                            [status = block.status](std::size_t i) { return isActive(status[i]); })
               : static_cast<int>(block.count);
}

int steerBlock(const GroupTick& tick, const Block& block, RuleInputs& inputs, const Wishes& wishes,
               Tally& tally) {
    const Modes& modes = *tick.state.modes;
    const int active = perceiveBlock(tick, block, inputs);
    if (active == 0) {
        return 0;
    }
    if (modes.hasStates && !modes.hasTokens) {
        decideBlock(tick, block, inputs, tally);
    }
    alignas(64) std::array<BlockValues, 4> scratch;
    const Errands errands{scratch[0].data(), {scratch[1].data(), scratch[2].data()}, scratch[3].data()};
    intendBlock(tick, block, inputs, errands, wishes, tally);
    if (modes.hasErrands) {
        navigateBlock(tick, block, inputs, errands, wishes, tally);
    }
    return active;
}

void limitBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, int active) {
    forEachLimitsIn(tick, block, [&](const MovementLimits& limits, std::uint8_t state) {
        applyLimits(block, wishes, limits, state, tick.instructions);
    });
    if (active < static_cast<int>(block.count)) {
        holdRestingChasers(block, wishes, tick.instructions);
    }
}

void advanceBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally) {
    if (!tick.setting.terrain.isOpen()) {
        meetWalls(tick, block, wishes, tally);
    }
    moveAndCatch(tick, block, wishes, tally);
}

void decideBatch(const GroupTick& tick, std::size_t first, Tally& tally) {
    RuleInputs inputs(tick, tick.state, tick.instructions);
    forEachBlockOfBatch(tick, first, [&](const Block& block) {
        if (perceiveBlock(tick, block, inputs) > 0) {
            decideBlock(tick, block, inputs, tally);
        }
    });
}

void tickBatch(const GroupTick& tick, std::size_t first, Tally& tally) {
    alignas(64) std::array<BlockValues, 5> scratch;
    const Wishes wishes{
        {scratch[0].data(), scratch[1].data()}, {scratch[2].data(), scratch[3].data()}, scratch[4].data()};
    RuleInputs inputs(tick, tick.state, tick.instructions);
    forEachBlockOfBatch(tick, first, [&](const Block& block) {
        if (const int active = steerBlock(tick, block, inputs, wishes, tally); active > 0) {
            limitBlock(tick, block, wishes, active);
            advanceBlock(tick, block, wishes, tally);
        }
    });
}

void recordTick(const GroupTick& tick, std::span<const Tally> tallies) {
    GroupState& state = tick.state;
    Record& record = state.record;
    const auto count = static_cast<double>(state.scoredCount());
    for (const Tally& tally : tallies) {
        record.distance += tally.distance / count;
        record.turning += tally.turning / count;
        record.closestSquared = std::min(record.closestSquared, tally.closestSquared);
        settleWallMeetings(tick, tally.wallMeetings);
        state.needsRoles = state.needsRoles || !tally.entries.empty();
    }
    recordCatches(tick, tallies);
    recordSquads(tick, tallies);
    if (state.wayfinding.grid) {
        recordRouting(tick, tallies);
    }
    for (std::size_t i = 0; tick.setting.terrain.wraps() && i < state.chasers.size(); ++i) {
        state.chasers.position.set(i, tick.setting.terrain.wrapped(state.chasers.position[i]));
    }
}

} // namespace chaselab::internal
