#pragma once

#include "tick/situation.h"

namespace chaselab::internal {

/// Answers the words of a rule that need a search: walls, routes and mates.
class RuleSurroundings final : public lang::Surroundings {
public:
    RuleSurroundings(const Situation& situation, const GroupState& state)
        : situation_(situation), state_(state) {}

    void answer(const lang::NativeCall& call, std::size_t lane, const float* arguments,
                float* results) const override;

    std::size_t first = 0; ///< The chaser in lane 0.
    const Mode* mode = nullptr;

private:
    Vec2 routePoint(float number, Vec2 home, Vec2 from) const;
    float nearestRoutePoint(Vec2 from) const;
    void stepInMaze(std::size_t index, const float* arguments, float* results) const;
    HerdSums matesWithin(const Herd* herd, std::size_t index, float range) const;

    const Situation& situation_;
    const GroupState& state_;
};

} // namespace chaselab::internal
