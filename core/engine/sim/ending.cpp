#include "sim/engine.h"

#include "world/kinds.h"

namespace chaselab::internal {
namespace {

class EngineCensus final : public Census {
public:
    explicit EngineCensus(const Engine& engine) : engine_(engine) {}

    double alive(std::string_view group) const override {
        return static_cast<double>(named(group).aliveCount());
    }
    double killed(std::string_view group) const override {
        return static_cast<double>(named(group).record.deaths);
    }

    double within(std::string_view group, Point point, double range) const override {
        const Chasers& chasers = named(group).chasers;
        point = point + engine_.scenario().level.ruleOrigin;
        double count = 0;
        for (std::size_t i = 0; i < chasers.size(); ++i) {
            const Point place = engine_.terrain().nearestCopy(toPoint(chasers.position[i]), point);
            count += chasers.lives(i) && length(place - point) <= range ? 1 : 0;
        }
        return count;
    }

    bool isOpen(std::string_view door) const override {
        const std::optional<std::size_t> number = doorNumber(engine_.scenario().world, door);
        return number && engine_.terrain().doorsOpen()[*number];
    }

private:
    const GroupState& named(std::string_view group) const {
        return engine_.allGroups()[groupNumber(engine_.scenario(), group)];
    }

    const Engine& engine_;
};

} // namespace

bool Engine::holds(const ScenarioFormula& condition) const {
    return condition.holds(time(), EngineCensus(*this));
}

/// A loss in the same tick as a win is a loss.
void Engine::checkEnd() {
    const std::optional<ScenarioFormula>& win = conditions_->win;
    const std::optional<ScenarioFormula>& lose = conditions_->lose;
    const GroupState& target = groups_.back();
    if (lose ? holds(*lose) : target.record.deaths > 0 && target.aliveCount() == 0) {
        outcome_ = Outcome::Lose;
    } else if (win && holds(*win)) {
        outcome_ = Outcome::Win;
    }
    endTick_ = tick_;
}

} // namespace chaselab::internal
