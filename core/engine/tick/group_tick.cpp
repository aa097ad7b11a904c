#include "tick/group_tick.h"

#include "parallel/lanes.h"

#include <algorithm>
#include <cstring>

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
    return tick.state.mayRest()
               ? countLanes(tick.instructions, block.count,
                            [status = block.status](std::size_t i) { return isActive(status[i]); })
               : static_cast<int>(block.count);
}

} // namespace chaselab::internal
