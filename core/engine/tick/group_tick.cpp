#include "tick/group_tick.h"

#include "parallel/lanes.h"
#include "tick/movement.h"
#include "tick/routing.h"
#include "tick/sight.h"

#include <algorithm>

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

void stopAtBorder(const GroupTick& tick, const Block& block, const Wishes& wishes) {
    const auto radius = static_cast<float>(tick.setting.group().radius);
    const Vec2 size = toVec2(tick.setting.terrain.size());
    forEachLane(tick.instructions, block.count, [=](std::size_t i) {
        const Vec2 wanted = block.position[i] + wishes.step[i];
        const Vec2 reached = insideBorder(wanted, radius, size);
        const bool stopped = (reached.x != wanted.x) | (reached.y != wanted.y);
        wishes.step.set(i, choose(stopped, reached - block.position[i], wishes.step[i]));
        wishes.cruise[i] = stopped ? 0 : wishes.cruise[i];
    });
}

void slideAlongWalls(const GroupTick& tick, const Block& block, const Wishes& wishes) {
    const Terrain& terrain = tick.setting.terrain;
    const WallMap& walls = *terrain.walls();
    const double radius = tick.setting.group().radius;
    for (std::size_t i = 0; i < block.count; ++i) {
        const Point position = toPoint(block.position[i]);
        const Point step = toPoint(wishes.step[i]);
        if (step == Point{} || walls.isSurelyFree(position, step, radius)) {
            continue;
        }
        if (const Point reached = terrain.slide(position, step, radius); reached != position + step) {
            wishes.step.set(i, toVec2(reached - position));
            wishes.cruise[i] = 0;
        }
    }
}

} // namespace

void holdRestingChasers(const Block& block, const Wishes& wishes, InstructionSet instructions) {
    forEachLane(instructions, block.count, [=](std::size_t i) {
        const bool active = isActive(block.status[i]);
        wishes.facing.set(i, choose(active, wishes.facing[i], block.heading[i]));
        wishes.step.set(i, choose(active, wishes.step[i], Vec2{}));
    });
}

int countActive(const GroupTick& tick, const Block& block) {
    return tick.mayRest() ? countLanes(tick.instructions, block.count,
                                       [status = block.status](std::size_t i) { return isActive(status[i]); })
                          : static_cast<int>(block.count);
}

int steerBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, Tally& tally) {
    const GroupState& state = tick.state;
    if (state.lifetime) {
        expireOldChasers(tick, block, *state.lifetime);
    }
    const int active = countActive(tick, block);
    if (active == 0) {
        return 0;
    }
    tally.active += active;
    tally.inPlace += state.steerer->steer(block, tick.situation, wishes, tick.instructions);
    if (state.limits.breaksOrbit) {
        breakOrbits(block, wishes, state.limits, tick.situation.target.position, tick.reach,
                    tick.instructions);
    }
    if (!state.chasers.sight.empty()) {
        applySight(tick, block, wishes);
    }
    if (state.wayfinding.grid) {
        routeBlock(tick, block, wishes, tally);
    }
    return active;
}

void limitBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, int active) {
    applyLimits(block, wishes, tick.state.limits, tick.instructions);
    if (active < static_cast<int>(block.count)) {
        holdRestingChasers(block, wishes, tick.instructions);
    }
}

void advanceBlock(const GroupTick& tick, const Block& block, const Wishes& wishes, int active, Tally& tally) {
    if (tick.setting.terrain.walls()) {
        slideAlongWalls(tick, block, wishes);
    } else if (!tick.setting.terrain.isOpen()) {
        stopAtBorder(tick, block, wishes);
    }
    moveAndCatch(tick, block, wishes, active < static_cast<int>(block.count), tally);
}

Tally tickBatch(const GroupTick& tick, std::size_t first) {
    alignas(64) std::array<std::array<float, blockSize>, 5> scratch;
    const Wishes wishes{
        {scratch[0].data(), scratch[1].data()}, {scratch[2].data(), scratch[3].data()}, scratch[4].data()};
    Chasers& chasers = tick.state.chasers;
    const std::size_t end = std::min(first + batchSize, chasers.size());
    Tally tally;
    for (; first < end; first += blockSize) {
        const Block block = chasers.block(first, std::min(blockSize, end - first));
        if (const int active = steerBlock(tick, block, wishes, tally); active > 0) {
            limitBlock(tick, block, wishes, active);
            advanceBlock(tick, block, wishes, active, tally);
        }
    }
    return tally;
}

void recordTick(const GroupTick& tick, std::span<const Tally> tallies) {
    GroupState& state = tick.state;
    Record& record = state.record;
    const auto count = static_cast<double>(state.chasers.size());
    const std::size_t caughtBefore = record.firstCatches.size();
    int inPlace = 0;
    int active = 0;
    for (const Tally& tally : tallies) {
        record.distance += tally.distance / count;
        record.turning += tally.turning / count;
        record.closestSquared = std::min(record.closestSquared, tally.closestSquared);
        record.catches += tally.contacts.size();
        inPlace += tally.inPlace;
        active += tally.active;
        for (const Contact& contact : tally.contacts) {
            if (float& first = state.chasers.firstCatch[contact.chaser]; first < 0) {
                first = static_cast<float>((static_cast<double>(tick.setting.tick) + contact.share) /
                                           tick.setting.scenario.tickRate);
                record.firstCatches.push_back(first);
            }
        }
    }
    std::sort(record.firstCatches.begin() + static_cast<std::ptrdiff_t>(caughtBefore),
              record.firstCatches.end());
    if (state.wayfinding.grid) {
        recordRouting(tick, tallies);
    }
    state.squad =
        state.steerer->coordinate(tick.situation, static_cast<float>(inPlace) / std::max(active, 1));
}

} // namespace chaselab::internal
