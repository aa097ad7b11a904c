#pragma once

#include "sim/engine.h"

namespace chaselab::internal {

/// What one chaser is really after: the scenario's target or its prey, the short way round.
struct Quarry {
    Point position;
    Vec2 step;
    double radius = 0;
    BodyId body;
};

/// The quarries of one group, until the engine's next change.
class Quarries {
public:
    Quarries(const Engine& engine, std::size_t group);

    /// Empty if no prey is left.
    std::optional<Quarry> of(std::size_t chaser) const;

private:
    const Engine& engine_;
    std::size_t group_;
    std::optional<GroupTick> hunt_; ///< Only if it may be after something other than the target.
};

} // namespace chaselab::internal
