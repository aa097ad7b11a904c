#include "scenario/side_view_limits.h"

#include "behaviours/behaviour.h"
#include "lang/compiled_text.h"
#include "scenario/fields.h"
#include "scenario/overrides.h"

#include <chaselab/error.h>

namespace chaselab::internal {
namespace {

void checkMotionOnFoot(const Motion& motion, const Body& body, const std::string& prefix) {
    if (motion.kind == MotionKind::Circle && !body.flies) {
        throw InputError(prefix + "motion.kind", "with world.gravity, only a body that flies can go round a "
                                                 "circle; set flies, or choose another motion");
    }
}

void checkBehaviourOnFoot(const Scenario& scenario, const std::string& name, const Body& body,
                          const std::string& prefix) {
    if (!body.flies && findBehaviour(scenario, name)->rule->callsNative(lang::Native::MazeWalk)) {
        throw InputError(prefix + "behaviour", "with world.gravity, only a body that flies can follow a "
                                               "maze's corridors; set flies, or choose another behaviour");
    }
}

} // namespace

void checkSideView(const Scenario& scenario) {
    if (scenario.world.gravity <= 0) {
        return;
    }
    if (scenario.world.edges == Edges::Wrap) {
        throw InputError("world.edges",
                         "with world.gravity, a world that wraps has no floor; make the edges solid or open");
    }
    checkMotionOnFoot(scenario.target.motion, scenario.target.body, "target.");
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
        const Group& group = scenario.groups[index];
        if (group.motion) {
            checkMotionOnFoot(*group.motion, group.body, groupPrefix(index));
        } else if (group.states.empty()) {
            checkBehaviourOnFoot(scenario, group.behaviour, group.body, groupPrefix(index));
        }
        for (std::size_t state = 0; state < group.states.size(); ++state) {
            checkBehaviourOnFoot(scenario, group.states[state].behaviour,
                                 overridableSettingsIn(group, state).body, statePrefix(index, state));
        }
    }
}

} // namespace chaselab::internal
