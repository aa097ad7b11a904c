#include "behaviours/rule.h"

namespace chaselab::internal {

Behaviour simpleBehaviour();
Behaviour lineOfSightBehaviour();
Behaviour arriveBehaviour();
Behaviour pursueBehaviour();
Behaviour interceptBehaviour();
Behaviour proNavBehaviour();
Behaviour surroundBehaviour();
Behaviour packBehaviour();
Behaviour standoffBehaviour();
Behaviour chargeBehaviour();
Behaviour ghostBehaviour();

namespace {

struct StandStillRule : Rule {
    explicit StandStillRule(const RuleParams& /*params*/) {}

    Steering steer(Chaser& self, const Situation& /*now*/) const { return moveTo(self, self.position, 0); }
};

} // namespace

std::shared_ptr<const Steerer> makeSteerer(const Behaviour& behaviour, const Params& params, int tickRate) {
    static const std::vector<Behaviour> compiled{
        simpleBehaviour(),    lineOfSightBehaviour(), arriveBehaviour(),   pursueBehaviour(),
        interceptBehaviour(), proNavBehaviour(),      surroundBehaviour(), packBehaviour(),
        standoffBehaviour(),  chargeBehaviour(),      ghostBehaviour()};
    const auto found = std::ranges::find(compiled, behaviour.id, &Behaviour::id);
    const auto make =
        behaviour.isBuiltIn && found != compiled.end() ? found->makeSteerer : steererFor<StandStillRule>;
    return make(RuleParams(behaviour, params, tickRate));
}

} // namespace chaselab::internal
