#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// Health and pushes during the resolving of one tick. Nobody is removed before settleDeaths(), so two
/// fighters can kill each other.
class Fights {
public:
    Fights(std::span<const GroupTick> ticks, std::span<GroupState> groups, std::vector<Event>& events);

    struct Blow {
        BodyIndex dealer; ///< It may be nobody.
        BodyIndex victim;
        float damage = 0;
        double share = 1; ///< How far into the tick.
        Vec2 from;
        Vec2 push; ///< px/s, for a mass of 1.
    };

    /// It counts only if the victim can be touched, and is not invulnerable.
    void hit(const Blow& blow);
    /// Damage that is not a hit.
    void wound(BodyIndex victim, float damage);
    void heal(BodyIndex body, float amount);
    /// Does to those that have run out of health what their `on_death` says.
    void settleDeaths();

private:
    void takeHealth(BodyIndex dealer, BodyIndex victim, float damage, double share);
    BodyId whoToBlame(BodyIndex dealer, const GroupState& victims) const;

    std::span<const GroupTick> ticks_;
    std::span<GroupState> groups_;
    std::vector<Event>& events_;
    Recycled<BodyIndex> dead_;
};

/// Adds to a body's push. `velocity` is in px/s, and its mass divides it.
void pushBody(GroupState& state, std::size_t chaser, Vec2 velocity);
/// Moves the pushed bodies by one tick of their pushes, as far as walls let them, and fades the pushes.
void applyPushes(const GroupTick& tick, GroupState& state);

} // namespace chaselab::internal
