#include "export/godot_demo.h"

#include "export/lone_chase.h"
#include "math/angles.h"
#include "scenario/fields.h"
#include "sim/engine.h"
#include "text/numbers.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

constexpr int mostDemoEnemies = 200; ///< Of one group.
constexpr int demoSeconds = 30;

std::string godotNumber(double value) {
    return formatNumber(static_cast<float>(value));
}

std::string godotPoint(Point point) {
    return "Vector2(" + godotNumber(point.x) + ", " + godotNumber(point.y) + ')';
}

/// Few boxes that cover the walls, and four round the edges if they are solid. Each is two corners.
std::vector<std::array<Point, 2>> wallBoxes(const World& world) {
    std::vector<std::array<Point, 2>> boxes;
    WallGrid left = world.walls;
    for (int row = 0; row < left.height(); ++row) {
        for (int column = 0; column < left.width(); ++column) {
            const auto runFrom = [&](int line) {
                int end = column;
                while (left.contains(end, line) && left.isWall(end, line)) {
                    ++end;
                }
                return end;
            };
            const int end = runFrom(row);
            int bottom = row;
            for (; end > column && runFrom(bottom) >= end; ++bottom) {
                for (int cleared = column; cleared < end; ++cleared) {
                    left.setWall(cleared, bottom, false);
                }
            }
            if (end > column) {
                boxes.push_back({Point{1.0 * column, 1.0 * row} * left.cell(),
                                 Point{1.0 * end, 1.0 * bottom} * left.cell()});
            }
        }
    }
    if (const Terrain terrain(world); !terrain.isOpen()) {
        const auto [x, y] = terrain.size();
        constexpr double rim = 8;
        boxes.insert(boxes.end(), {{Point{-rim, -rim}, Point{x + rim, 0}},
                                   {Point{-rim, y}, Point{x + rim, y + rim}},
                                   {Point{-rim, 0}, Point{0, y}},
                                   {Point{x, 0}, Point{x + rim, y}}});
    }
    return boxes;
}

std::string wallNodes(const World& world, notation::Dialect& engine) {
    std::string nodes;
    int number = 0;
    for (const auto& [low, high] : wallBoxes(world)) {
        std::vector<std::string> corners;
        for (const double coordinate : {low.x, low.y, high.x, low.y, high.x, high.y, low.x, high.y}) {
            corners.push_back(godotNumber(coordinate));
        }
        nodes +=
            engine.write("wall", {{"number", std::to_string(++number)}, {"corners", joined(corners, ", ")}}) +
            '\n';
    }
    return nodes;
}

std::string enemyNodes(const Scenario& scenario, const DemoGroup& member, notation::Dialect& engine) {
    const Group& group = scenario.groups[member.index];
    TemplateValues values = member.values;
    std::string nodes;
    const auto place = [&](const std::string& pattern, int count) {
        Scenario unspawned = scenario;
        unspawned.groups[member.index].spawn.reset();
        unspawned.groups[member.index].count = count;
        const Engine placed(loneChase(unspawned, member.index, mostDemoEnemies));
        for (int i = 0; i < std::min(count, mostDemoEnemies); ++i) {
            const Chaser chaser = placed.groups()[0].chasers.at(i);
            values["number"] = std::to_string(i + 1);
            values["position"] = godotPoint(toPoint(chaser.position));
            values["rotation"] = godotNumber(headingOf(toPoint(chaser.heading)) / degreesPerRadian);
            nodes += engine.write(pattern, values) + '\n';
        }
    };
    place("placed enemy", group.count);
    if (group.spawn) {
        values["rotation"] = godotNumber(group.start.heading.value_or(0) / degreesPerRadian);
        nodes += engine.write("placed spawner", values) + '\n';
        const int starts = group.start.positions.empty() ? 8 : static_cast<int>(group.start.positions.size());
        place("placed marker", group.spawn->ring || !group.spawn->from.empty() ? 0 : starts);
    }
    return nodes;
}

void addDemoTrack(TemplateValues& values, const Scenario& scenario, std::size_t group) {
    Engine chase(loneChase(scenario, group, 8));
    const int every = std::max(scenario.tickRate / 10, 1);
    std::vector<std::string> points{godotPoint(chase.targets()[0].position)};
    while (scenario.target.motion.kind != MotionKind::Manual && chase.time() < demoSeconds) {
        chase.step();
        if (chase.tick() % every == 0) {
            points.push_back((points.size() % 4 == 1 ? "\n\t" : "") +
                             godotPoint(chase.targets()[0].position));
        }
    }
    values["target"] = points[0];
    values["track"] = joined(points, ", ");
    values["track rate"] = godotNumber(static_cast<double>(scenario.tickRate) / every);
}

} // namespace

TemplateValues godotLooks(const Group& group) {
    std::vector<std::string> colours;
    for (const EnemyState& state : group.states) {
        colours.push_back('"' + formatColour(state.colour.value_or(group.colour)) + '"');
    }
    const std::uint32_t first =
        group.states.empty() ? group.colour : group.states[0].colour.value_or(group.colour);
    std::vector<std::string> channels;
    for (const unsigned shift : {16U, 8U, 0U}) {
        channels.push_back(formatRounded(((first >> shift) & 0xffU) / 255.0, 3));
    }
    const bool changes =
        std::ranges::any_of(group.states, [](const EnemyState& state) { return state.colour.has_value(); });
    return {{"rgb", joined(channels, ", ")},
            {"size", godotNumber(std::max(group.radius, 2.0))},
            {"colours", changes ? joined(colours, ", ") : ""}};
}

void addGodotDemo(Export& exported, const Scenario& scenario, std::span<const DemoGroup> cast,
                  notation::Dialect& engine) {
    TemplateValues values = cast[0].values;
    std::vector<std::string> resources;
    values["nodes"] = wallNodes(scenario.world, engine);
    double clearance = 0;
    for (const DemoGroup& member : cast) {
        const Group& group = scenario.groups[member.index];
        const std::string& stem = member.values.at("stem");
        resources.push_back(engine.write(
            "resource", {{"type", "PackedScene"}, {"path", member.values.at("enemy scene")}, {"id", stem}}));
        if (group.spawn) {
            resources.push_back(engine.write(
                "resource",
                {{"type", "Script"}, {"path", member.values.at("spawner")}, {"id", stem + "-spawner"}}));
        }
        values["nodes"] += enemyNodes(scenario, member, engine);
        clearance = std::max(clearance, group.navigation == Navigation::Direct ? 0 : group.radius + 0.5);
    }
    addDemoTrack(values, scenario, cast[0].index);
    values["resources"] = joined(resources, "\n");
    values["clearance"] = clearance > 0 ? godotNumber(clearance) : "";
    values["world size"] = godotPoint(Terrain(scenario.world).size());
    values["target radius"] = godotNumber(scenario.target.radius);
    values["target speed"] = godotNumber(scenario.target.motion.speed);
    exported.files.insert(exported.files.end(),
                          {{values["demo scene"], "the level and its enemies, ready to run",
                            engine.write("demo scene", values) + '\n'},
                           {values["demo"], "the demo's script", engine.write("demo", values) + '\n'},
                           {"project.godot", "runs the demo; left out inside a project of yours",
                            engine.write("project", values) + '\n', true}});
}

} // namespace chaselab::internal
