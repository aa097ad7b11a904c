#include "export/page.h"

#include "behaviours/behaviour.h"
#include "export/chaser_source.h"
#include "export/lone_chase.h"
#include "export/notation/printer.h"
#include "export/omissions.h"
#include "export/safe_text.h"
#include "io/json_writer.h"
#include "scenario/fields.h"
#include "scenario/groups.h"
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

/// Where the first `count` chasers of a group would start, and which way they would face.
JsonOut pageStarts(Scenario scenario, std::size_t index, int count) {
    scenario.groups[index].spawn.reset();
    scenario.groups[index].count = count;
    const Engine placed(loneChase(scenario, index, std::max(count, 1)));
    JsonOut starts = JsonOut::list();
    for (int i = 0; i < count; ++i) {
        const Chaser chaser = placed.groups()[0].chasers.at(i);
        starts.append(
            JsonOut::list({chaser.position.x, chaser.position.y, chaser.heading.x, chaser.heading.y}));
    }
    return starts;
}

JsonOut pageGroup(const Scenario& scenario, std::size_t index) {
    const Group& group = scenario.groups[index];
    JsonOut colours = JsonOut::list();
    for (const EnemyState& state : group.states) {
        colours.append(formatColour(state.colour.value_or(group.colour)));
    }
    JsonOut settings = JsonOut::object(
        {{"name", group.name},
         {"behaviour", group.states.empty() ? findBehaviour(scenario, group.behaviour)->label : "states"},
         {"colour", formatColour(group.colour)},
         {"stateColours", colours},
         {"hidden", group.hidden},
         {"radius", group.radius},
         {"launched", group.start.heading.has_value()},
         {"most", mostChasersOnPage(scenario, group)},
         {"starts", pageStarts(scenario, index, std::min(group.count, mostChasersOnPage(scenario, group)))}});
    if (group.target) {
        settings["prey"] = static_cast<int>(groupIndex(scenario, group.target->group));
    }
    if (group.spawn && !group.spawn->from.empty()) {
        const std::size_t parent = groupIndex(scenario, group.spawn->from);
        const std::vector<EnemyState>& states = scenario.groups[parent].states;
        settings["parent"] = static_cast<int>(parent);
        if (!group.spawn->inState.empty()) {
            settings["parentState"] = static_cast<int>(
                std::ranges::find(states, group.spawn->inState, &EnemyState::name) - states.begin());
        }
    } else if (group.spawn) {
        settings["spawnPlaces"] =
            pageStarts(scenario, index,
                       group.start.positions.empty() ? 64 : static_cast<int>(group.start.positions.size()));
    }
    return settings;
}

JsonOut pageWalls(const WallGrid& walls) {
    JsonOut rows = JsonOut::list();
    for (int row = 0; row < walls.height(); ++row) {
        std::string cells;
        for (int column = 0; column < walls.width(); ++column) {
            cells += walls.isWall(column, row) ? '#' : '.';
        }
        rows.append(cells);
    }
    return rows;
}

std::string inOwnScope(const std::string& source, const std::string& result) {
    return expandTemplate("(() => {\n  $(source)\n  return $(result);\n})()",
                          {{"source", source}, {"result", result}});
}

/// GridWorld, in a file that has nothing else.
std::string pageLevel(const World& world) {
    notation::Dialect dialect(exportTemplate("languages/js.txt"));
    TemplateValues values{{"embedded", templateFlag(true)},
                          {"Pascal", ""},
                          {"inner classes", levelSource(world, true, dialect)}};
    return inOwnScope(notation::printFile({}, dialect, values), "GridWorld");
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
    Scenario shown = withExportableWalls(scenario);
    if (shown.target.motion.kind == MotionKind::Player) {
        shown.target.motion.kind = MotionKind::Dodge;
    }
    return shown;
}

} // namespace

int mostChasersOnPage(const Scenario& scenario, const Group& group) {
    const bool isCostly = needsSquad(scenario, group) || group.crowd != Crowd::None || group.target ||
                          (group.navigation != Navigation::Direct && !scenario.world.walls.empty());
    return isCostly ? 200 : 2000;
}

Export exportPage(const Scenario& scenario) {
    const Scenario open = scenarioForPage(scenario);
    Scenario deserted = open;
    deserted.groups.clear();
    const Engine engine(deserted);
    Export exported{.notes = omissionsOfPage(scenario)};

    JsonOut data = JsonOut::object({{"notes", open.notes},
                                    {"omissions", joined(exported.notes, " ")},
                                    {"tickRate", open.tickRate},
                                    {"size", pagePoint(engine.terrain().size())},
                                    {"solidEdges", !engine.terrain().isOpen()},
                                    {"wraps", engine.terrain().wraps()},
                                    {"cell", open.world.walls.cell()},
                                    {"walls", pageWalls(open.world.walls)},
                                    {"targetForEachGroup", open.race == RaceLayout::Split},
                                    {"target", pageTarget(engine)},
                                    {"groups", JsonOut::list()}});
    std::vector<std::string> classes;
    for (std::size_t group = 0; group < open.groups.size(); ++group) {
        data["groups"].append(pageGroup(open, group));
        const ChaserSource source = chaserSource(open, group, "js", {Packaging::InsidePage, true}, {});
        classes.push_back(inOwnScope(source.text, "{ Squad: " + source.values.at("Pascal") +
                                                      (open.groups[group].spawn ? ", Spawner }" : " }")) +
                          ',');
    }

    const std::string text =
        expandTemplate(exportTemplate("page/page.html"),
                       {{"title", escapedForHtml(open.title.empty() ? "A chase" : open.title)},
                        {"scenario", escapedForScript(trimmed(data.text()))},
                        {"classes", joined(classes, "\n")},
                        {"level", pageLevel(open.world)},
                        {"target", targetScript(open)},
                        {"chase", std::string(exportTemplate("page/chase.js"))},
                        {"view", std::string(exportTemplate("page/view.js"))}});
    const std::string stem = plainWords(open.title);
    exported.files = {{(stem.empty() ? "chase" : stem) + ".html", "the whole scenario, for a browser", text}};
    return exported;
}

} // namespace chaselab::internal
