#include "analysis/batch.h"

namespace chaselab::internal {

bool chasersAreIndependent(const Scenario& scenario, std::size_t group) {
    const Group& settings = scenario.groups[group];
    const bool sharesPlanningBudget =
        settings.navigation == Navigation::AStar && !scenario.world.walls.empty();
    return findBehaviour(settings.behaviour).actsAlone && settings.crowd == Crowd::None && !settings.sight &&
           !sharesPlanningBudget && scenario.target.motion.kind != MotionKind::Dodge;
}

} // namespace chaselab::internal
