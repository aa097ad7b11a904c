#include "capi/game_description.h"

#include "io/json_writer.h"
#include "scenario/fields.h"
#include "scenario/overrides.h"
#include "scenario/parameters.h"
#include "scenario/state_colours.h"
#include "sim/body_columns.h"
#include "world/kinds.h"

namespace chaselab::internal {
namespace {

constexpr std::uint32_t targetColour = 0xff0000;

void describeBox(JsonOut& to, Point corner, Point size, const Scenario& scenario) {
    to["left"] = corner.x - scenario.level.origin.x;
    to["top"] = corner.y - scenario.level.origin.y;
    to["width"] = size.x;
    to["height"] = size.y;
}

void describeGround(JsonOut& to, const Scenario& scenario) {
    const World& world = scenario.world;
    const WallGrid& grid = world.walls;
    describeBox(to, {},
                grid.empty() ? world.size : Point{grid.width() * grid.cell(), grid.height() * grid.cell()},
                scenario);
    to["columns"] = grid.width();
    to["rows"] = grid.height();
    to["cell"] = grid.cell();
    to["kinds"] = JsonOut::list();
    for (const std::string& name : kindNames(world)) {
        const std::uint8_t cell = cellNamed(world, name).value();
        const TerrainKind& kind = kindOfCell(world, cell);
        to["kinds"].append(JsonOut::object({{"name", name},
                                            {"cell", cell},
                                            {"colour", formatColour(colourOfKind(kind))},
                                            {"speed", kind.speed},
                                            {"hides", kind.hides},
                                            {"damage", kind.damage},
                                            {"one_way", kind.oneWay},
                                            {"climb", kind.climb}}));
    }
    to["doors"] = JsonOut::list();
    for (const auto& [name, door] : world.doors) {
        JsonOut one = JsonOut::object({{"name", name}});
        describeBox(one, {std::min(door.from.x, door.to.x), std::min(door.from.y, door.to.y)},
                    {std::abs(door.to.x - door.from.x), std::abs(door.to.y - door.from.y)}, scenario);
        to["doors"].append(std::move(one));
    }
    to["art"] = JsonOut();
    if (const Art& art = scenario.level.art; art.image) {
        to["art"] = JsonOut::object({{"image", *art.image}, {"brightness", art.brightness}});
        describeBox(to["art"], art.position, art.size, scenario);
    }
}

JsonOut describeLook(const std::string& name, std::uint32_t colour, const Group& settings) {
    const std::optional<Sight>& sight = settings.sight;
    const std::optional<Reach>& reach = settings.body.reach;
    return JsonOut::object(
        {{"name", name},
         {"colour", formatColour(colour)},
         {"sight", sight ? JsonOut::object({{"range", sight->range}, {"cone", sight->cone}}) : JsonOut()},
         {"reach", reach ? JsonOut::object({{"range", reach->range}, {"arc", reach->arc}}) : JsonOut()}});
}

/// `prefix` leads to its parameters.
JsonOut describeGroupForGames(const Scenario& scenario, const Group& group, const std::string& prefix) {
    JsonOut to = describeLook(group.name, group.colour, group);
    to["radius"] = group.radius;
    to["speed"] = group.motion ? group.motion->speed : group.speed;
    to["jump"] = group.body.jump;
    to["hidden"] = group.hidden;
    to["mortal"] = group.body.health || !group.body.healthFormula.empty();
    to["motion"] = group.motion ? JsonOut(getParameter(scenario, prefix + "motion.kind")) : JsonOut();
    to["attacks"] = std::ranges::any_of(scenario.groups, [&](const Group& other) {
        return other.spawn && other.spawn->trigger && other.spawn->from == group.name;
    });
    to["spawns"] = group.spawn.has_value();
    const std::string from = group.spawn ? group.spawn->from : "";
    to["parent"] =
        from.empty() ? -1 : std::ranges::find(scenario.groups, from, &Group::name) - scenario.groups.begin();
    to["states"] = JsonOut::list();
    const std::vector<std::uint32_t> colours = stateColours(group);
    for (std::size_t state = 0; state < group.states.size(); ++state) {
        to["states"].append(describeLook(group.states[state].name, colours[state], settingsIn(group, state)));
    }
    to["variables"] = JsonOut::list();
    for (const std::string& name : variableColumnNames(group.body.vars)) {
        to["variables"].append(name);
    }
    return to;
}

} // namespace

std::string describeForGames(const Scenario& scenario) {
    JsonOut to = JsonOut::object({{"title", scenario.title},
                                  {"tick_rate", scenario.tickRate},
                                  {"gravity", scenario.world.gravity},
                                  {"edges", getParameter(scenario, "world.edges")}});
    describeGround(to, scenario);
    to["groups"] = JsonOut::list();
    for (std::size_t group = 0; group < scenario.groups.size(); ++group) {
        to["groups"].append(describeGroupForGames(scenario, scenario.groups[group], groupPrefix(group)));
    }
    const Target& target = scenario.target;
    to["groups"].append(describeGroupForGames(scenario,
                                              {.name = "target",
                                               .radius = target.radius,
                                               .colour = targetColour,
                                               .motion = target.motion,
                                               .body = target.body},
                                              "target."));
    return to.text();
}

} // namespace chaselab::internal
