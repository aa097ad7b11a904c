#pragma once

#include "behaviours/behaviour.h"
#include "behaviours/overlay.h"
#include "behaviours/steering.h"
#include "parallel/executor.h"

namespace chaselab::internal {

class NeighbourGrid;

/// A behaviour's parameters, in the units of a tick.
class RuleParams {
public:
    RuleParams(const Behaviour& behaviour, const Params& params, int tickRate)
        : behaviour_(behaviour), params_(params), tickRate_(tickRate) {}

    bool flag(std::string_view key) const { return std::get<bool>(value(key)); }
    std::string choice(std::string_view key) const { return std::get<std::string>(value(key)); }
    float number(std::string_view key) const { return static_cast<float>(std::get<double>(value(key))); }
    /// A parameter in seconds, as the nearest whole number of ticks.
    float ticks(std::string_view key) const {
        return static_cast<float>(std::round(std::get<double>(value(key)) * tickRate_));
    }
    float tickRate() const { return static_cast<float>(tickRate_); }

private:
    ParamValue value(std::string_view key) const {
        return behaviourParam(findParam(behaviour_, key), params_);
    }

    const Behaviour& behaviour_;
    const Params& params_;
    int tickRate_;
};

/// A behaviour with its parameters set. It holds no state, so simulations share it. Most behaviours
/// get one from a plain rule: see rule.h.
class Steerer {
public:
    virtual ~Steerer() = default;

    /// How many of a chaser's memory slots it uses.
    virtual std::size_t memoryUsed() const = 0;
    /// Hands out roles. Called at the start, and when the group's members change or are moved.
    virtual void enlist(Chasers& chasers, Vec2 target) const = 0;
    /// Lets the chasers note what they see of one another, before each tick. `grid` is working memory.
    virtual void survey(Chasers& /*chasers*/, NeighbourGrid& /*grid*/, const Executor& /*executor*/) const {}
    /// Fills `wishes`, and returns how many chasers are in place.
    virtual int steer(const Block& block, const Situation& situation, const Wishes& wishes,
                      InstructionSet instructions) const = 0;
    /// The group's memory for the next tick.
    virtual Squad coordinate(const Situation& situation, float shareInPlace) const = 0;

    /// What one chaser would do now. Adds the behaviour's own marks for it.
    virtual Steering explain(Chaser chaser, const Situation& situation, Overlay& overlay) const = 0;
    /// Marks that belong to the whole group.
    virtual void markGroup(const Situation& situation, Overlay& overlay) const = 0;
    /// Marks for single chasers that are shown whether or not they are selected.
    virtual void markChasers(const Chasers& /*chasers*/, const Situation& /*situation*/,
                             Overlay& /*overlay*/) const {}

    /// True if it deals with walls itself, so that the group's navigation is not to override it.
    virtual bool findsOwnWay() const { return false; }
    /// True if the group's first chaser can be a leader: see Situation::leader.
    virtual bool leads() const { return false; }
    virtual bool followsLeader() const { return false; }
};

std::shared_ptr<const Steerer> makeSteerer(const Behaviour& behaviour, const Params& params, int tickRate);

} // namespace chaselab::internal
