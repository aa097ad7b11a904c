#pragma once

#include "tick/group_tick.h"

namespace chaselab::internal {

/// For a call that only counts the bodies within its one argument: those that it counts. Otherwise null.
const Herd* herdCountedBy(const lang::NativeCall& call, const Situation& situation);

/// Answers the words of a rule that need a search: walls, routes and other bodies. It takes its commands too.
class RuleSurroundings final : public lang::Surroundings {
public:
    RuleSurroundings(const GroupTick& tick, Column<std::uint8_t>* walksBack, std::vector<Command>* commands)
        : tick_(tick), state_(tick.state), walksBack_(walksBack), commands_(commands) {}

    void answer(const lang::NativeCall& call, std::size_t lane, const float* arguments,
                float* results) const override;

    std::size_t first = 0; ///< The chaser in lane 0.

    void setMode(const Mode& own) { mode = &own; }
    const Situation& situation() const { return tick_.of(*mode); }

private:
    Vec2 routePoint(float number, Vec2 home, std::size_t index) const;
    float nearestRoutePoint(std::size_t index) const;
    void stepInMaze(std::size_t index, const float* arguments, float* results) const;
    void command(const lang::NativeCall& call, std::size_t index, const float* arguments) const;
    void lookAtOthers(const lang::NativeCall& call, std::size_t index, float* results) const;
    /// In a herd of its own group, it leaves itself out.
    float countWithin(const Herd& herd, std::size_t index, float range) const;
    HerdSums matesWithin(const Herd* herd, std::size_t index, float range) const;

    const GroupTick& tick_;
    const GroupState& state_;
    Column<std::uint8_t>* walksBack_;
    std::vector<Command>* commands_;
    const Mode* mode = nullptr;
};

} // namespace chaselab::internal
