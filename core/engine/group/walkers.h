#pragma once

#include "group/group_state.h"
#include "side/walker.h"

// A group under gravity.
namespace chaselab::internal {

struct Walkers {
    std::vector<std::optional<Walker>> byMode; ///< Empty for a mode in which the group flies.
};

/// Null if gravity does not act on that chaser.
inline const Walker* walkerOf(const GroupState& state, std::size_t chaser) {
    const std::optional<Walker>* walker =
        state.walkers ? &state.walkers->byMode[state.chasers.stateOf(chaser)] : nullptr;
    return walker != nullptr && walker->has_value() ? &**walker : nullptr;
}

/// For a chaser that has a walker.
inline Footing& footingOf(GroupState& state, std::size_t chaser) {
    return state.isDriven ? state.motions[chaser].footing : state.chasers.footing[chaser];
}

inline SideBody sideBodyOf(const GroupState& state, std::size_t chaser) {
    return state.isDriven ? SideBody{state.motions[chaser].position, state.motions[chaser].footing}
                          : SideBody{toPoint(state.chasers.position[chaser]), state.chasers.footing[chaser]};
}

/// Takes up new settings, walls or doors. It costs next to nothing if there are none.
void adaptWalkers(GroupState& state, const GroupSetting& setting);

/// The home of a body that starts at `place`: under gravity, where it lands.
Vec2 homeFor(const GroupState& state, Vec2 place);

/// Answers `me.grounded`, `ledge_ahead` or `wall_ahead`. All are false for a body that gravity does not act
/// on.
bool feelsUnderfoot(const GroupState& state, std::size_t chaser, lang::Native word, double tickSeconds);

/// What `jump()` does.
void makeJump(GroupState& state, std::size_t chaser);

/// The point that the ground acts on: a walker's feet, or any other body's centre.
Point groundPointOf(const GroupState& state, std::size_t chaser);

} // namespace chaselab::internal
