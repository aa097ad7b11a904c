#pragma once

#include "behaviours/steerer.h"
#include "parallel/lanes.h"

namespace chaselab::internal {

/// The base of a steering rule. A rule is built from RuleParams and adds
///
///     Steering steer(Chaser& self, const Situation& now) const;
///
/// which may change only `self.memory`. Write it with selections (?:, choose, & and |) rather than
/// branches, and it runs on several chasers at once. Redeclare any member below to take it over.
struct Rule {
    static constexpr std::size_t memoryUsed = 0;

    void enlist(Chasers& /*chasers*/, Vec2 /*target*/) const {}
    void survey(Chasers& /*chasers*/, NeighbourGrid& /*grid*/, const Executor& /*executor*/) const {}
    Squad coordinate(const Situation& now, float /*shareInPlace*/) const { return now.squad; }
    void mark(const Chaser& /*self*/, const Situation& /*now*/, Overlay& /*overlay*/) const {}
    void markGroup(const Situation& /*now*/, Overlay& /*overlay*/) const {}
};

template <class SteeringRule>
class RuleSteerer final : public Steerer {
public:
    explicit RuleSteerer(const RuleParams& params) : rule_(params) {}

    std::size_t memoryUsed() const override { return SteeringRule::memoryUsed; }
    void enlist(Chasers& chasers, Vec2 target) const override { rule_.enlist(chasers, target); }
    void survey(Chasers& chasers, NeighbourGrid& grid, const Executor& executor) const override {
        rule_.survey(chasers, grid, executor);
    }

    int steer(const Block& block, const Situation& situation, const Wishes& wishes,
              InstructionSet instructions) const override {
        return countLanes(instructions, block.count, [block, situation, wishes, rule = rule_](std::size_t i) {
            Chaser self{block.position[i], block.velocity[i], block.heading[i]};
            for (std::size_t slot = 0; slot != SteeringRule::memoryUsed; ++slot) {
                self.memory[slot] = block.memory[slot][i];
            }
            const Steering steering = rule.steer(self, situation);
            for (std::size_t slot = 0; slot != SteeringRule::memoryUsed; ++slot) {
                block.memory[slot][i] = self.memory[slot];
            }
            wishes.set(i, steering);
            return steering.inPlace;
        });
    }

    Squad coordinate(const Situation& situation, float shareInPlace) const override {
        return rule_.coordinate(situation, shareInPlace);
    }

    Steering explain(Chaser chaser, const Situation& situation, Overlay& overlay) const override {
        const Steering steering = rule_.steer(chaser, situation);
        rule_.mark(chaser, situation, overlay);
        return steering;
    }

    void markGroup(const Situation& situation, Overlay& overlay) const override {
        rule_.markGroup(situation, overlay);
    }

private:
    SteeringRule rule_;
};

/// For Behaviour::makeSteerer.
template <class SteeringRule>
std::shared_ptr<const Steerer> steererFor(const RuleParams& params) {
    return std::make_shared<RuleSteerer<SteeringRule>>(params);
}

} // namespace chaselab::internal
