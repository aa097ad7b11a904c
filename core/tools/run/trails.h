#pragma once

#include "run/frame.h"
#include "world/terrain.h"

#include <deque>

namespace chaselab::internal {

/// The recent places of the targets and of each group's oldest chasers.
class Trails {
public:
    /// Call after each tick.
    void follow(const Engine& engine);
    /// Fills in the frame's trails, which end at the bodies' present places.
    void addTo(Frame& frame, const Engine& engine) const;

private:
    struct Follower {
        std::uint32_t serial = 0;
        std::deque<Vec2> places;
        Vec2 last; ///< Where it was after the last tick, sampled or not.

        void follow(Vec2 position, Vec2 step, bool sample, const Terrain& terrain);
        bool hasJustBeenAt(Vec2 position) const;
        Trail upTo(Vec2 position) const;
    };

    std::vector<Follower> targets_;
    std::vector<std::vector<Follower>> groups_;
};

} // namespace chaselab::internal
