#include "export/runtime_flags.h"

#include "export/lone_chase.h"
#include "scenario/groups.h"
#include "sim/engine.h"

namespace chaselab::internal {
namespace {

/// Whether it can be without a target in view.
bool mayLoseTarget(const Group& group) {
    return group.sight || group.target;
}

bool hasOwnView(const Scenario& scenario, const Group& group) {
    return mayLoseTarget(group) || (scenario.world.edges == Edges::Wrap && scenario.world.walls.empty());
}

} // namespace

TemplateValues targetWords(const Scenario& scenario, const Group& group) {
    const bool isOwn = hasOwnView(scenario, group);
    return {{"visible", mayLoseTarget(group) ? "me.unseen_for == 0.0" : "true"},
            {"unseen_for", mayLoseTarget(group) ? "me.unseen_for" : "0.0"},
            {"known", isOwn ? "me.known_" : "target_"},
            {"actual", isOwn ? "me.actual_position" : "real_position"}};
}

void addRuntimeFlags(TemplateValues& flags, const Scenario& scenario, std::size_t index,
                     const notation::Dialect& dialect) {
    using notation::numberOf;
    const Group& group = scenario.groups[index];
    const auto uses = [&](const std::string& word) { return flags.contains("word " + word); };
    const Terrain terrain(scenario.world);
    const bool isPrey = group.onCaught != OnCaught::Continue;
    const bool hunted = group.target && group.target->group == group.name;
    const bool expires = group.lifetime || group.onCatch == OnCatch::Expire ||
                         group.onCaught == OnCaught::Expire || group.onWall == OnWall::Expire;
    const bool isLimited = !flags["turn_rate"].empty() || !flags["acceleration"].empty();
    const bool navigates = group.navigation != Navigation::Direct && terrain.walls();
    for (const auto& [name, isOn] : std::initializer_list<std::pair<const char*, bool>>{
             {"squad", needsSquad(scenario, group)},
             {"pools", dialect.has("pools records")},
             {"wide vectors", dialect.has("wide vectors")},
             {"states", !group.states.empty()},
             {"launched", group.start.heading || group.spawn},
             {"solid", !terrain.isOpen()},
             {"walled", terrain.walls() != nullptr},
             {"wraps", terrain.wraps()},
             {"navigates", navigates},
             {"sight", group.sight.has_value()},
             {"perceives", mayLoseTarget(group)},
             {"gazes", uses("facing") || (group.sight && (uses("hunt") || uses("watching")))},
             {"indexed", uses("me.index") || uses("wave") || uses("random") || group.sight ||
                             (group.target && group.target->pick == Pick::Next)},
             {"heads off", group.start.heading || !group.start.facings.empty()},
             {"starts moving", group.start.heading.has_value()},
             {"own view", hasOwnView(scenario, group)},
             {"limited", isLimited},
             {"flies on", fliesOn(group) && mayLoseTarget(group)},
             {"flies out", group.onWall == OnWall::Expire && !terrain.walls()},
             {"reaction", ticksIn(group.reaction.value_or(0), scenario.tickRate) > 0},
             {"break_orbit", group.breakOrbit && !flags["turn_rate"].empty()},
             {"errands", mayLoseTarget(group) || navigates || uses("arrived") || terrain.wraps() ||
                             (group.breakOrbit && !flags["turn_rate"].empty())},
             {"prey", group.target.has_value()},
             {"own prey", hunted},
             {"other prey", group.target && !hunted},
             {"next", group.target && group.target->pick == Pick::Next},
             {"is prey", isPrey},
             {"lifetime", group.lifetime.has_value()},
             {"expires", expires},
             {"rests", expires || group.onCatch == OnCatch::Stop},
             {"catch stops", group.onCatch == OnCatch::Stop},
             {"catch expires", group.onCatch == OnCatch::Expire},
             {"catch respawns", group.onCatch == OnCatch::Respawn},
             {"catch continues", group.onCatch == OnCatch::Continue},
             {"caught expires", group.onCaught == OnCaught::Expire},
             {"jumps", terrain.wraps() || group.onCatch == OnCatch::Respawn},
             {"wall expires", group.onWall == OnWall::Expire},
             {"wall bounces", group.onWall == OnWall::Bounce},
             {"shares", uses("share_of")}}) {
        flags[name] = templateFlag(isOn);
    }
    flags.merge(targetWords(scenario, group));
    flags.insert({{"tick_rate", numberOf(scenario.tickRate).text},
                  {"radius", numberOf(group.radius).text},
                  {"target_radius", numberOf(preyRadius(scenario, group)).text},
                  {"catch_distance", numberOf(group.radius + preyRadius(scenario, group)).text},
                  {"width", numberOf(terrain.size().x).text},
                  {"height", numberOf(terrain.size().y).text},
                  {"cell", numberOf(terrain.walls() ? terrain.walls()->cell() : 0).text},
                  {"each", group.target ? "each" : "shared"},
                  {"my", group.target ? "me." : ""},
                  {"gaze", flags["gazes"].empty() ? "me.heading" : "looking_direction()"},
                  {"slack", isLimited ? "RADIUS / 4.0" : "0.0"},
                  {"slides", group.onWall == OnWall::Slide ? "true" : "false"},
                  {"seed", std::to_string(Engine(loneChase(scenario, index, 1)).groups()[0].randomKey)}});
}

} // namespace chaselab::internal
