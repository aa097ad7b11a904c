#include "tick/crowd_tick.h"

#include "crowd/crowd.h"
#include "parallel/lanes.h"
#include "tick/rule_inputs.h"

#include <algorithm>
#include <limits>

namespace chaselab::internal {

/// A whole group's steering, as it passes from phase to phase.
struct CrowdPlans {
    Vec2Column facing;
    Vec2Column step;
    Column<float> cruise;
    Vec2Column wish; ///< The step before neighbours and limits had their say.
};

namespace {

/// One block on its way through the phases.
struct CrowdBlock {
    const GroupTick& tick;
    Block block;
    Wishes wishes;
    Vec2Span wish;
    Tally& tally;
};

struct CrowdBatch {
    const GroupTick& tick;
    CrowdPlans& plans;
    std::size_t first;
    Tally& tally;
};

bool steersRoundOthers(const GroupTick& tick) {
    return tick.setting.group().crowd == Crowd::Avoid;
}

/// That of its behaviours, if they agree.
Manner mannerOf(const Modes& modes) {
    const auto own = [](const Mode& mode) {
        const Behaviour& behaviour = *mode.behaviour;
        return behaviour.dashesPast     ? Manner::Barges
               : behaviour.seeksContact ? Manner::Ordinary
                                        : Manner::Yields;
    };
    const Manner first = own(modes.all[0]);
    return std::ranges::count(modes.all, first, own) == std::ssize(modes.all) ? first : Manner::Ordinary;
}

/// Bodies with no speed of their own must still part: no faster than the slowest that has one.
void lendPace(std::span<Party> parties) {
    float slowest = std::numeric_limits<float>::max();
    for (const Party& party : parties) {
        slowest = party.pace > 0 ? lesser(slowest, party.pace) : slowest;
    }
    for (Party& party : parties) {
        party.pace = party.pace > 0 ? party.pace : lesser(slowest, party.radius);
    }
}

Party partyOf(const GroupTick& tick, CrowdPlans& plans) {
    Chasers& chasers = tick.state.chasers;
    for (Column<float>* column : {&plans.facing.x, &plans.facing.y, &plans.step.x, &plans.step.y,
                                  &plans.cruise, &plans.wish.x, &plans.wish.y}) {
        column->resize(chasers.size());
    }
    const Group& group = tick.setting.group();
    const double lookAhead = steersRoundOthers(tick) ? group.neighbourRange * 2 * group.radius : 0;
    return {.count = chasers.size(),
            .position = {chasers.position.x.data(), chasers.position.y.data()},
            .velocity = {chasers.velocity.x.data(), chasers.velocity.y.data()},
            .status = chasers.status.data(),
            .wish = {plans.wish.x.data(), plans.wish.y.data()},
            .step = {plans.step.x.data(), plans.step.y.data()},
            .fatigue = chasers.fatigue.data(),
            .radius = static_cast<float>(group.radius),
            .lookAhead = static_cast<float>(lookAhead),
            .pace = tick.state.modes->topSpeed,
            .manner = mannerOf(*tick.state.modes),
            .standsFast = tick.state.modes->topSpeed == 0};
}

void runOnBlocks(std::span<const CrowdBatch> batches, const Executor& executor,
                 void (*phase)(const CrowdBlock&)) {
    executor.forEach(batches.size(), [&](std::size_t index) {
        const auto& [tick, plans, start, tally] = batches[index];
        Chasers& chasers = tick.state.chasers;
        const std::size_t end = std::min(start + batchSize, chasers.size());
        for (std::size_t first = start; first < end; first += blockSize) {
            phase({tick,
                   chasers.block(first, std::min(blockSize, end - first)),
                   {plans.facing.from(first), plans.step.from(first), &plans.cruise[first]},
                   plans.wish.from(first),
                   tally});
        }
    });
}

/// Chasers that swung wide after every bump would mill about for ever. So one that has been held up, and
/// faces away from where it wants to go, brakes and turns on the spot.
void limitInCrowd(const CrowdBlock& work, int active) {
    if (work.tick.state.modes->limitsTurn) {
        forEachLane(work.tick.instructions, work.block.count,
                    [wishes = work.wishes, heading = work.block.heading,
                     fatigue = &work.tick.state.chasers.fatigue[work.block.first]](std::size_t i) {
                        const bool brakes = (fatigue[i] != 0) & (dot(heading[i], wishes.facing[i]) < 0.3F);
                        wishes.step.set(i, choose(brakes, Vec2{}, wishes.step[i]));
                        wishes.cruise[i] = choose(brakes, 0, wishes.cruise[i]);
                    });
    }
    limitBlock(work.tick, work.block, work.wishes, active);
}

void planInCrowd(const CrowdBlock& work) {
    const auto& [tick, block, wishes, wish, tally] = work;
    RuleInputs inputs(tick, tick.state, tick.instructions);
    const int active = steerBlock(tick, block, inputs, wishes, tally);
    if (active < static_cast<int>(block.count)) {
        holdRestingChasers(block, wishes, tick.instructions);
    }
    std::copy_n(wishes.step.x, block.count, wish.x);
    std::copy_n(wishes.step.y, block.count, wish.y);
    if (active > 0 && !steersRoundOthers(tick)) {
        limitInCrowd(work, active);
    }
}

/// A swerve is steering, so the chaser turns to face it, as far as its limits let it.
void limitSwerves(const CrowdBlock& work) {
    const int active = steersRoundOthers(work.tick) ? countActive(work.tick, work.block) : 0;
    if (active == 0) {
        return;
    }
    forEachLane(work.tick.instructions, work.block.count,
                [wishes = work.wishes, wish = work.wish](std::size_t i) {
                    const Steering steering = wishes[i];
                    const bool swerves = lengthSquared(steering.step - wish[i]) > 0;
                    wishes.facing.set(
                        i, choose(swerves, directionOr(steering.step, steering.facing), steering.facing));
                    wishes.cruise[i] = choose(swerves, length(steering.step), steering.cruise);
                });
    limitInCrowd(work, active);
}

/// A bump is not steering: it moves a chaser and leaves its heading alone.
void moveInCrowd(const CrowdBlock& work) {
    if (countActive(work.tick, work.block) == 0) {
        return;
    }
    forEachLane(work.tick.instructions, work.block.count,
                [wishes = work.wishes, wish = work.wish](std::size_t i) {
                    const float cruise = wishes.cruise[i];
                    wishes.cruise[i] = choose(lengthSquared(wishes.step[i] - wish[i]) > 0, 0, cruise);
                });
    advanceBlock(work.tick, work.block, work.wishes, work.tally);
}

} // namespace

struct CrowdTick::Memory {
    std::vector<CrowdPlans> plans;
    NeighbourGrid grid;
};

CrowdTick::CrowdTick() : memory_(std::make_unique<Memory>()) {}

CrowdTick::CrowdTick(const CrowdTick& /*other*/) : CrowdTick() {}

CrowdTick::~CrowdTick() = default;

NeighbourGrid& CrowdTick::grid() {
    return memory_->grid;
}

void CrowdTick::run(std::span<const GroupTick> ticks, std::span<Tally> tallies, const Executor& executor) {
    if (std::ranges::none_of(ticks, takes)) {
        return;
    }
    memory_->plans.resize(std::max(memory_->plans.size(), ticks.size()));
    std::vector<Party> parties;
    std::vector<CrowdBatch> batches;
    auto tally = tallies.begin();
    for (std::size_t group = 0; group < ticks.size(); ++group) {
        const GroupTick& tick = ticks[group];
        if (takes(tick)) {
            parties.push_back(partyOf(tick, memory_->plans[group]));
        }
        for (std::size_t first = 0; first < tick.state.chasers.size(); first += batchSize, ++tally) {
            if (takes(tick)) {
                batches.push_back({tick, memory_->plans[group], first, *tally});
            }
        }
    }
    lendPace(parties);
    const Scenario& scenario = ticks.front().setting.scenario;
    const CrowdSetting setting{scenario.world, ticks.front().actual.position,
                               static_cast<float>(scenario.tickRate)};

    runOnBlocks(batches, executor, planInCrowd);
    if (std::ranges::any_of(ticks, steersRoundOthers)) {
        avoidNeighbours(parties, setting, grid(), executor);
        runOnBlocks(batches, executor, limitSwerves);
    }
    separateBodies(parties, setting, grid(), executor);
    runOnBlocks(batches, executor, moveInCrowd);
}

} // namespace chaselab::internal
