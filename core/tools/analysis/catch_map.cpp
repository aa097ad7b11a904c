#include "analysis/catch_map.h"

#include "analysis/batch.h"
#include "params/limits.h"
#include "text/numbers.h"

#include <chaselab/error.h>

#include <algorithm>

namespace chaselab::internal {

float CatchMap::slowest() const {
    return times.empty() ? 0 : std::max(std::ranges::max(times), 0.0F);
}

CatchMap blankMap(MapKind kind, const World& world, int columns, int rows) {
    if (columns < 1 || rows < 1 || std::int64_t{columns} * rows > limits::chasers) {
        throw InputError("", "a map must have from 1 to the limit of 2,000,000 cells");
    }
    return {columns, rows, world.size, std::vector<float>(static_cast<std::size_t>(columns) * rows, -1),
            kind};
}

bool cellsShareARun(const Scenario& scenario, std::size_t group) {
    const Scenario chase = chaseFrom(scenario, group, {});
    return chasersAreIndependent(chase, 0) && !groupReads(chase, chase.groups[0], lang::Input::Index);
}

CatchMap makeCatchMap(const Scenario& scenario, std::size_t group, int columns, int rows, double seconds,
                      const Executor& executor, Job& job) {
    CatchMap map = blankMap(MapKind::Catch, scenario.world, columns, rows);

    // Independent chasers share a simulation, kept small enough to stay in the cache. Among walls it is
    // as large as it can be before its chasers take turns, to share the work of routing.
    const std::size_t together = scenario.world.walls.empty() ? batchSize / 2 : batchSize;
    const std::size_t cellsPerRun = cellsShareARun(scenario, group) ? together : 1;
    const std::size_t runs = (map.times.size() + cellsPerRun - 1) / cellsPerRun;
    const Executor inner = executorForEach(runs, executor);
    Scenario model = chaseFrom(scenario, group, {});
    model.groups[0].count = 0;
    model.groups[0].onCatch = OnCatch::Stop;
    const Engine empty(model, inner); // Copies of it share the terrain.

    job.expect(runs * ticksIn(seconds, scenario.tickRate));
    executor.forEach(runs, [&](std::size_t run) {
        const std::size_t first = run * cellsPerRun;
        const std::size_t count = std::min(cellsPerRun, map.times.size() - first);
        const auto cells = std::make_shared<Scenario>(model);
        cells->groups[0].count = static_cast<int>(count);
        cells->groups[0].start.positions.clear();
        for (auto cell = static_cast<int>(first); cell < static_cast<int>(first + count); ++cell) {
            cells->groups[0].start.positions.push_back(map.centreOf(cell % columns, cell / columns));
        }
        Engine engine = empty;
        engine.apply(ChangeScenario{cells});
        const GroupState& state = engine.groups()[0];
        runToEnd(engine, seconds, job, [&] {
            return state.record.firstCatches.size() == count ||
                   (state.lifetime && engine.tick() >= *state.lifetime);
        });
        std::ranges::copy(state.chasers.firstCatch, map.times.begin() + static_cast<std::ptrdiff_t>(first));
    });
    return map;
}

Scenario chaseFrom(const Scenario& scenario, std::size_t group, Point start) {
    Scenario chase = scenario;
    chase.groups = {scenario.groups.at(group)};
    chase.groups[0].spawn.reset();
    for (std::size_t kept = 0; kept < chase.groups.size(); ++kept) {
        for (const Group& other : scenario.groups) {
            if (namesGroup(chase.groups[kept], other) &&
                std::ranges::count(chase.groups, other.name, &Group::name) == 0) {
                Start& own = chase.groups.emplace_back(other).start;
                own.layout = own.layout.value_or(static_cast<int>(&other - scenario.groups.data()));
            }
        }
    }
    Group& chaser = chase.groups[0];
    chaser.count = 1;
    chaser.hidden = false;
    chaser.start = {.positions = {start}, .heading = chaser.start.heading};
    return chase;
}

std::string catchMapToCsv(const CatchMap& map) {
    std::string csv = map.kind == MapKind::Catch ? "x,y,catch_time\n" : "x,y,notice_time\n";
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column) {
            const Point centre = map.centreOf(column, row);
            const float time = map.times[row * map.columns + column];
            csv += formatNumber(centre.x) + "," + formatNumber(centre.y) + "," +
                   (time < 0 ? "" : formatNumber(time)) + "\n";
        }
    }
    return csv;
}

std::uint32_t scaleColour(double share) {
    // Viridis (van der Walt and Smith, CC0) at even steps, from green. Bodies would vanish on its yellow end.
    static constexpr std::array<std::uint32_t, 7> steps{0x5ec962, 0x28ae80, 0x21918c, 0x2c728e,
                                                        0x3b528b, 0x472d7b, 0x440154};
    const double place = clamped(share, 0, 1) * (steps.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), steps.size() - 2);
    std::uint32_t colour = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const double channel =
            std::lerp((steps[below] >> shift) & 0xffU, (steps[below + 1] >> shift) & 0xffU, place - below);
        colour |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return colour;
}

Picture catchMapToPicture(const CatchMap& map) {
    const double slowest = greater(map.slowest(), 1e-9F);
    Picture picture{map.columns, map.rows};
    std::ranges::transform(map.times, std::back_inserter(picture.pixels), [&map, slowest](float time) {
        const std::uint32_t none = map.kind == MapKind::Catch ? missColour : blindColour;
        return 0xff000000U | (time < 0 ? none : scaleColour(time / slowest));
    });
    return picture;
}

} // namespace chaselab::internal
