#pragma once

#include "math/vec2_span.h"
#include "parallel/column.h"

#include <chaselab/score.h>

#include <array>

// The state that steering works on. Inside a tick, time is counted in ticks: a velocity is the step
// of one tick, in pixels. That keeps whole-number rules, such as the simple chase, exact.
namespace chaselab::internal {

/// How many numbers a behaviour may remember for each chaser.
inline constexpr std::size_t memorySlots = 3;

/// One chaser, as a steering rule sees it.
struct Chaser {
    Vec2 position;
    Vec2 velocity;                           ///< px a tick.
    Vec2 heading;                            ///< A unit vector, kept while at rest.
    std::array<float, memorySlots> memory{}; ///< The behaviour's own. Zero at a start.
};

constexpr bool isActive(ChaserStatus status) {
    return status <= ChaserStatus::Touching;
}

/// What a chaser last decided about the walls between it and its goal.
enum class RouteMode : std::uint8_t { Undecided, Clear, Routing, LastLeg };

/// What a chaser that needs sight knows of the target.
enum class SightState : std::uint8_t { NeverSeen, Sees, GoingToLastSeen, Searching, GaveUp };

struct Vec2Column {
    Column<float> x;
    Column<float> y;

    Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    void set(std::size_t i, Vec2 value) { from(0).set(i, value); }
    Vec2Span from(std::size_t first) { return {x.data() + first, y.data() + first}; }
};

/// Small enough that a block and its working values stay in the first-level cache.
inline constexpr std::size_t blockSize = 256;

/// Up to `blockSize` neighbouring slots of a group's columns. Index 0 is the chaser `first`.
struct Block {
    std::size_t first = 0;
    std::size_t count = 0;
    Vec2Span position;
    Vec2Span velocity;
    Vec2Span heading;
    ChaserStatus* status = nullptr;
    std::array<float*, memorySlots> memory{};
};

/// A group's chasers, as columns. A column that the group has no use for stays empty.
struct Chasers {
    Vec2Column position;
    Vec2Column velocity;
    Vec2Column heading;
    Column<ChaserStatus> status;
    Column<float> firstCatch;       ///< Seconds; negative until then.
    Column<std::uint32_t> bornTick; ///< Only with a lifetime.
    Column<float> fatigue;          ///< Only with a crowd mode.
    std::array<Column<float>, memorySlots> memory;

    Vec2Column waypoint; ///< Only with routing or sight: the next corner, or the spot to search.
    Column<RouteMode> routeMode;
    Column<std::uint16_t> routeWait; ///< Ticks until it decides again.
    Column<SightState> sight;
    Vec2Column lastSeen;
    Column<std::uint32_t> sightTicks; ///< How long it has searched, or been held up on its way there.

    std::size_t size() const { return status.size(); }

    Chaser at(std::size_t i) const {
        Chaser chaser{position[i], velocity[i], heading[i]};
        for (std::size_t slot = 0; slot < memorySlots && !memory[slot].empty(); ++slot) {
            chaser.memory[slot] = memory[slot][i];
        }
        return chaser;
    }

    Block block(std::size_t first, std::size_t count) {
        Block view{first,         count, position.from(first), velocity.from(first), heading.from(first),
                   &status[first]};
        for (std::size_t slot = 0; slot < memorySlots && !memory[slot].empty(); ++slot) {
            view.memory[slot] = &memory[slot][first];
        }
        return view;
    }

    /// Calls `visit(column)` for every column, so that hashing, measuring and removing miss none.
    template <class Self, class Visit>
    static void forEachColumn(Self& self, const Visit& visit) {
        for (auto* pair : {&self.position, &self.velocity, &self.heading, &self.waypoint, &self.lastSeen}) {
            visit(pair->x);
            visit(pair->y);
        }
        visit(self.status);
        visit(self.firstCatch);
        visit(self.bornTick);
        visit(self.fatigue);
        visit(self.routeMode);
        visit(self.routeWait);
        visit(self.sight);
        visit(self.sightTicks);
        for (auto& column : self.memory) {
            visit(column);
        }
    }
};

} // namespace chaselab::internal
