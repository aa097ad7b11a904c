#include "tick/group_tick.h"

#include "parallel/lanes.h"

namespace chaselab::internal {

void Tally::restart(BodyIndex from) {
    first = from;
    emptyForReuse(events);
    emptyForReuse(commands);
    distance = 0;
    turning = 0;
    closestSquared = std::numeric_limits<float>::infinity();
    requests.clear();
    wallMeetings.clear();
    shares.clear();
    searchWork = 0;
    wantsField = false;
}

void holdRestingChasers(const Block& block, const Wishes& wishes, InstructionSet instructions) {
    forEachLane(instructions, block.count, [=](std::size_t i) {
        const bool active = isActive(block.status[i]);
        wishes.facing.set(i, choose(active, wishes.facing[i], block.heading[i]));
        wishes.step.set(i, choose(active, wishes.step[i], Vec2{}));
    });
}

LaneSet activeLanes(const GroupTick& tick, const Block& block) {
    const LaneSet all = LaneSet::below(block.count);
    return tick.state.mayRest()
               ? lanesBetween(block.status, 0, static_cast<std::uint8_t>(ChaserStatus::Touching), all,
                              tick.instructions)
               : all;
}

} // namespace chaselab::internal
