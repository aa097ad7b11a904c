#include "export/page.h"

#include "behaviours/behaviour.h"
#include "export/chaser_source.h"
#include "export/omissions.h"
#include "export/reference.h"
#include "export/safe_text.h"
#include "io/json_writer.h"
#include "scenario/parameters.h"
#include "sim/engine.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

JsonOut pagePoint(Point point) {
    return JsonOut::object({{"x", point.x}, {"y", point.y}});
}

/// The random numbers behind wandering and dodging, for two minutes. Then the page repeats them.
JsonOut motionNoise(const Scenario& scenario, RandomStream stream) {
    JsonOut values = JsonOut::list();
    for (std::uint64_t slot = 0; slot < 240; ++slot) {
        values.append(std::round(Random(scenario.seed, stream, 0, 0, slot).between(-1, 1) * 1e7) / 1e7);
    }
    return values;
}

JsonOut pageTarget(const Engine& engine) {
    const Scenario& scenario = engine.scenario();
    const Motion& motion = scenario.target.motion;
    JsonOut target = JsonOut::object({{"position", pagePoint(engine.targets()[0].position)},
                                      {"radius", scenario.target.radius},
                                      {"motion", getParameter(scenario, "target.motion.kind")},
                                      {"speed", motion.speed},
                                      {"course", pagePoint(engine.targets()[0].progress.course)},
                                      {"loop", motion.loop}});
    if (motion.kind == MotionKind::Circle) {
        target["centre"] = pagePoint(motion.centre);
    } else if (motion.kind == MotionKind::Waypoints) {
        JsonOut& points = target["points"] = JsonOut::list();
        std::ranges::for_each(motion.points, [&](Point point) { points.append(point); });
    } else if (motion.kind == MotionKind::Track) {
        target["jumpSpeed"] = motion.jumpSpeed;
        JsonOut& samples = target["samples"] = JsonOut::list();
        for (const TrackSample& sample : motion.samples) {
            samples.append(
                JsonOut::list({sample.time - motion.samples[0].time, sample.position.x, sample.position.y}));
        }
    } else if (motion.kind == MotionKind::Wander) {
        target["turnRate"] = motion.turnRate;
        target["noise"] = motionNoise(scenario, RandomStream::Wander);
    } else if (motion.kind == MotionKind::Dodge) {
        target["reactionTicks"] = ticksIn(motion.reaction, scenario.tickRate);
        target["range"] = motion.range;
        target["sidestep"] = motion.sidestep;
        target["noise"] = motionNoise(scenario, RandomStream::Dodge);
    }
    return target;
}

JsonOut pageGroup(const Engine& engine, std::size_t index) {
    const Scenario& scenario = engine.scenario();
    const Group& group = scenario.groups[index];
    const Behaviour& behaviour = findBehaviour(group.behaviour);
    const GroupState& state = engine.groups()[index];
    const std::string path = "groups." + std::to_string(index) + '.';
    JsonOut starts = JsonOut::list();
    for (std::size_t i = 0; i < state.chasers.size(); ++i) {
        const Chaser chaser = state.chasers.at(i);
        starts.append(
            JsonOut::list({chaser.position.x, chaser.position.y, chaser.heading.x, chaser.heading.y}));
    }
    return JsonOut::object({{"name", group.name},
                            {"behaviour", behaviour.label},
                            {"isSquad", !behaviour.actsAlone},
                            {"colour", getParameter(scenario, path + "colour")},
                            {"hidden", group.hidden},
                            {"radius", group.radius},
                            {"launched", group.start.heading.has_value()},
                            {"onCatch", getParameter(scenario, path + "on_catch")},
                            {"lifetimeTicks", state.lifetime},
                            {"starts", starts}});
}

/// Holds only the scenario's kind of motion.
std::string targetScript(const Scenario& scenario) {
    const MotionKind kind = scenario.target.motion.kind;
    return expandTemplate(
        exportTemplate("page/target.js"),
        {{std::get<std::string>(getParameter(scenario, "target.motion.kind")), templateFlag(true)},
         {"bounces", templateFlag(kind == MotionKind::Line || kind == MotionKind::Wander)},
         {"noisy", templateFlag(kind == MotionKind::Dodge || kind == MotionKind::Wander)}});
}

Scenario scenarioForPage(const Scenario& scenario) {
    Scenario open = scenario;
    if (!scenario.world.walls.empty()) {
        open.world = {Terrain(scenario.world).size(), Edges::Solid};
    }
    open.groups.clear();
    for (std::size_t i = 0; i < scenario.groups.size(); ++i) {
        const Group& group = scenario.groups[i];
        if (!findBehaviour(group.behaviour).needsWalls) {
            open.groups.push_back(groupInTheOpen(group, i, mostChasersOnPage(group)));
        }
    }
    if (open.groups.empty() && !scenario.groups.empty()) {
        requireExportable(scenario.groups[0]);
    }
    return open;
}

} // namespace

int mostChasersOnPage(const Group& group) {
    return findBehaviour(group.behaviour).actsAlone ? 2000 : 200;
}

Export exportPage(const Scenario& scenario) {
    const Engine engine(scenarioForPage(scenario));
    const Scenario& open = engine.scenario();
    Export exported{.notes = omissionsOfPage(scenario)};

    JsonOut data = JsonOut::object({{"notes", open.notes},
                                    {"omissions", joined(exported.notes, " ")},
                                    {"tickRate", open.tickRate},
                                    {"size", pagePoint(open.world.size)},
                                    {"solidEdges", open.world.edges == Edges::Solid},
                                    {"targetForEachGroup", open.race == RaceLayout::Split},
                                    {"target", pageTarget(engine)},
                                    {"groups", JsonOut::list()}});
    std::vector<std::string> classes;
    for (std::size_t group = 0; group < open.groups.size(); ++group) {
        data["groups"].append(pageGroup(engine, group));
        ChaserSource source = chaserSource(open, group, "js", Packaging::InsidePage);
        source.values["source"] = source.text;
        classes.push_back(expandTemplate("(() => {\n  $(source)\n  return $(Pascal);\n})(),", source.values));
    }

    const std::string text =
        expandTemplate(exportTemplate("page/page.html"),
                       {{"title", escapedForHtml(open.title.empty() ? "A chase" : open.title)},
                        {"scenario", escapedForScript(trimmed(data.text()))},
                        {"classes", joined(classes, "\n")},
                        {"target", targetScript(open)},
                        {"chase", std::string(exportTemplate("page/chase.js"))},
                        {"view", std::string(exportTemplate("page/view.js"))}});
    const std::string stem = plainWords(open.title);
    exported.files = {{(stem.empty() ? "chase" : stem) + ".html", "the whole scenario, for a browser", text}};
    return exported;
}

} // namespace chaselab::internal
