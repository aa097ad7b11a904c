#include "sim/engine.h"
#include "tests/bench/comparison.h"
#include "tests/bench/rooms.h"
#include "tests/support/terrains.h"

namespace chaselab::internal::bench {
namespace {

constexpr int terrainSide = 1024;

/// Each room has a patch of mud, lava, shallows or road.
Scenario hordeOverGround() {
    Scenario scenario = hordeInRooms(Navigation::FlowField, terrainSide);
    World& world = scenario.world;
    const WallGrid walls = world.walls;
    const std::array kinds{standardKind("mud"), standardKind("lava"),
                           TerrainKind{.name = "shallows", .speed = 0.7, .cost = 0.5},
                           TerrainKind{.name = "road", .speed = 1.25}};
    Random random(2, RandomStream::Level);
    for (int top = 0; top < terrainSide; top += 16) {
        for (int left = 0; left < terrainSide; left += 16) {
            const Point low = Point{left + random.between(1, 9), top + random.between(1, 9)} * roomsCell;
            test::paintKind(world, kinds[random.below(4)], low, low + Point{7, 7} * roomsCell);
        }
    }
    for (int cell = 0; cell < terrainSide * terrainSide; ++cell) {
        if (walls.cells()[cell] == WallGrid::wallCell) {
            world.walls.setWall(cell % terrainSide, cell / terrainSide, true);
        }
    }
    return scenario;
}

/// The mean counts the ticks that spread a new field, which a median could leave out.
Measurement meanTickOver(const std::string& name, Scenario (*make)()) {
    const auto run = [make](benchmark::State& state) {
        Engine engine(make());
        engine.step();
        while (state.KeepRunning()) {
            engine.step();
        }
    };
    return {name, run, hordeTicks};
}

/// One of 64 doors opens or shuts in every twelfth tick. This times the median of those ticks, or of the
/// others.
Measurement tickWithDoors(const std::string& name, bool toggles) {
    const auto run = [toggles](benchmark::State& state) {
        Scenario scenario = hordeInRooms(Navigation::FlowField, terrainSide);
        for (int door = 0; door < 64; ++door) {
            const int across = door % 8;
            const int down = door / 8;
            const Point corner = Point{208.0 + 16 * across, 209.0 + 16 * down} * roomsCell;
            scenario.world.doors[std::to_string(door)] = {corner, corner + Point{1, 15} * roomsCell,
                                                          door % 2 == 0};
        }
        while (state.KeepRunning()) {
            Engine engine(scenario);
            std::array<std::vector<double>, 2> times;
            for (std::size_t tick = 0; tick < hordeTicks; ++tick) {
                const bool changes = tick % 12 == 11;
                times.at(changes ? 1 : 0).push_back(secondsFor([&] {
                    if (changes) {
                        engine.apply(SetDoor{tick / 12, !engine.terrain().doorsOpen()[tick / 12]});
                    }
                    engine.step();
                }));
            }
            std::vector<double>& wanted = times.at(toggles ? 1 : 0);
            std::ranges::sort(wanted);
            state.SetIterationTime(wanted[wanted.size() / 2]);
        }
    };
    return {.name = name, .run = run, .iterations = 1, .setsOwnTime = true};
}

const bool terrainRows = addComparisons(
    "terrain",
    {{.work =
          tickWithDoors("The tick in which a door toggles, 100,000 flow-field chasers, 1024 x 1024", true),
      .baseline = tickWithDoors("The median of their other ticks", false),
      .goal = within(2)},
     {.work = meanTickOver("A tick of 100,000 flow-field chasers over four kinds with costs, 1024 x 1024",
                           hordeOverGround),
      .baseline = meanTickOver("The same among plain walls",
                               [] { return hordeInRooms(Navigation::FlowField, terrainSide); }),
      .goal = within(1.5)}});

} // namespace
} // namespace chaselab::internal::bench
