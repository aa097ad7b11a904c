#pragma once

#include "tick/field_of_view.h"
#include "tick/situation.h"

// The first phase, for groups whose chasers differ in what they know: with sight, a group to hunt, or a world
// that wraps. It knows nothing of behaviours.
namespace chaselab::internal {

/// What one chaser knows of its target.
struct Percept {
    Sighting target;
    float unseenFor = 0; ///< Seconds. Infinite if it knows of no target, which it then puts on its own place.
    Vec2 actual;         ///< Infinite if no prey is left.
    float preyGap = 0;   ///< px to its real prey, at the start of the tick.
};

class Perception {
public:
    Perception(const Situation& situation, const GroupState& state);

    Percept of(std::size_t index) const;
    /// The prey that it picks, whether or not it sees it.
    Sighted pick(const Herd& herd, std::size_t index) const;

private:
    Sighted nearestSeen(const Herd& herd, std::size_t index) const;
    bool sees(std::size_t index, Vec2 place) const;
    Sighting sightingOf(Sighted prey) const;
    std::optional<std::uint32_t> ownId(std::size_t index) const;

    const Situation& situation_;
    const Chasers& chasers_;
    const Terrain& terrain_;
    const std::optional<Sight>& sight_;
    bool picksNext_;
    FieldOfView view_;
};

/// Keeps what the chaser has learnt. Doing so twice in a tick changes nothing.
void remember(const Percept& percept, GroupState& state, std::size_t index, std::int64_t tick);

} // namespace chaselab::internal
