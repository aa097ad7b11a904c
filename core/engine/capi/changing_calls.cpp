// The calls of <chaselab/c.h> that open, change and close a simulation. A caller may pass back what a call
// has lent it, so each reads its arguments before runToChange() takes that away.
#include "capi/guard.h"
#include "capi/open_run.h"
#include "scenario/shifting.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal {
namespace {

Scenario scenarioArgument(const char* text, std::size_t length) {
    if (text == nullptr) {
        throw InputError("text", "is null");
    }
    Scenario scenario = parseScenario({text, length});
    scenario.comments.clear(); // So that chase_scenario() is plain JSON.
    return scenario;
}

std::string nameArgument(const char* what, const char* text) {
    return std::string(textArgument(what, text));
}

void keepEvents(OpenRun& run) {
    run.events.clear();
    run.eventTexts.clear();
    const auto group = [](const std::optional<BodyRef>& body) {
        return body ? static_cast<std::int32_t>(body->group) : -1;
    };
    const auto id = [](const std::optional<BodyRef>& body) {
        return body ? static_cast<std::int32_t>(body->id) : -1;
    };
    for (chaselab::Event& event : run.simulation.events()) {
        run.events.push_back(
            {static_cast<std::int32_t>(event.kind), group(event.body), id(event.body), group(event.other),
             id(event.other), static_cast<float>(event.position.x - run.origin().x),
             static_cast<float>(event.position.y - run.origin().y), static_cast<float>(event.value)});
        run.eventTexts.push_back(std::move(event.text));
    }
}

Scenario withWalls(Scenario scenario, const std::uint8_t* cells, int columns, int rows, double cell,
                   Point corner) {
    if (columns == 0 && rows == 0) {
        scenario.world.walls = {};
        scenario.world.doors.clear();
        return scenario;
    }
    if (cells == nullptr || columns <= 0 || rows <= 0) {
        throw InputError("cells", "must be columns times rows of them");
    }
    WallGrid grid(columns, rows, cell);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            grid.setKind(column, row, cells[row * columns + column]);
        }
    }
    scenario.world.size = {columns * cell, rows * cell};
    scenario.world.walls = std::move(grid);
    scenario.level.imported = {};
    moveOrigin(scenario, {0 - corner.x, 0 - corner.y});
    // A door that is left behind stays, since rules may name it.
    for (auto& entry : scenario.world.doors) {
        const auto isOutside = [size = scenario.world.size](Point point) {
            return !(point.x >= 0 && point.y >= 0 && point.x <= size.x && point.y <= size.y);
        };
        if (isOutside(entry.second.from) || isOutside(entry.second.to)) {
            entry.second = {.to = {cell, cell}, .open = true};
        }
    }
    return scenario;
}

} // namespace
} // namespace chaselab::internal

using chaselab::internal::guarded;
using chaselab::internal::nameArgument;
using chaselab::internal::OpenRun;
using chaselab::internal::runToChange;

ChaseSim* chase_open(const char* text, size_t length) {
    return guarded([&] {
        return chaselab::internal::openRun(
            chaselab::Simulation(chaselab::internal::scenarioArgument(text, length)));
    });
}

int32_t chase_close(ChaseSim* sim) {
    return guarded([&] { chaselab::internal::closeRun(sim); });
}

int32_t chase_step(ChaseSim* sim) {
    return guarded([&] {
        OpenRun& run = runToChange(sim);
        run.simulation.step();
        chaselab::internal::keepEvents(run);
        return static_cast<int32_t>(run.events.size());
    });
}

int32_t chase_move(ChaseSim* sim, int32_t group, int32_t id, double x, double y) {
    return guarded([&] {
        OpenRun& run = runToChange(sim);
        run.simulation.move(OpenRun::body(group, id), run.fromGame(x, y));
    });
}

int32_t chase_steer(ChaseSim* sim, int32_t group, int32_t id, double x, double y) {
    return guarded([&] { runToChange(sim).simulation.steer(OpenRun::body(group, id), {x, y}); });
}

int32_t chase_attack(ChaseSim* sim, int32_t group, int32_t id, double x, double y) {
    return guarded([&] { runToChange(sim).simulation.attack(OpenRun::body(group, id), {x, y}); });
}

int32_t chase_spawn(ChaseSim* sim, int32_t group, double x, double y, double facing_x, double facing_y,
                    int32_t launched) {
    return guarded([&] {
        OpenRun& run = runToChange(sim);
        return static_cast<int32_t>(
            run.simulation
                .spawn(OpenRun::group(group), run.fromGame(x, y), {facing_x, facing_y}, launched != 0)
                .id);
    });
}

int32_t chase_remove(ChaseSim* sim, int32_t group, int32_t id) {
    return guarded([&] { runToChange(sim).simulation.remove(OpenRun::body(group, id)); });
}

int32_t chase_place(ChaseSim* sim, int32_t group, int32_t id, double x, double y) {
    return guarded([&] {
        OpenRun& run = runToChange(sim);
        run.simulation.place(OpenRun::body(group, id), run.fromGame(x, y));
    });
}

int32_t chase_push(ChaseSim* sim, int32_t group, int32_t id, double x, double y) {
    return guarded([&] { runToChange(sim).simulation.push(OpenRun::body(group, id), {x, y}); });
}

int32_t chase_hurt(ChaseSim* sim, int32_t group, int32_t id, double damage) {
    return guarded([&] { runToChange(sim).simulation.hurt(OpenRun::body(group, id), damage); });
}

int32_t chase_pause(ChaseSim* sim, int32_t group, int32_t id, int32_t paused) {
    return guarded([&] { runToChange(sim).simulation.pause(OpenRun::body(group, id), paused != 0); });
}

int32_t chase_set_state(ChaseSim* sim, int32_t group, int32_t id, const char* state) {
    return guarded([&] {
        const std::string name = nameArgument("state", state);
        runToChange(sim).simulation.setState(OpenRun::body(group, id), name);
    });
}

int32_t chase_set_variable(ChaseSim* sim, int32_t group, int32_t id, const char* name, double value) {
    return guarded([&] {
        const std::string variable = nameArgument("name", name);
        runToChange(sim).simulation.setVariable(OpenRun::body(group, id), variable, value);
    });
}

int32_t chase_set_door(ChaseSim* sim, const char* name, int32_t open) {
    return guarded([&] {
        const std::string door = nameArgument("name", name);
        runToChange(sim).simulation.setDoor(door, open != 0);
    });
}

int32_t chase_set_walls(ChaseSim* sim, const uint8_t* cells, int32_t columns, int32_t rows, double cell,
                        double left, double top) {
    return guarded([&] {
        OpenRun& run = runToChange(sim);
        run.simulation.setScenario(chaselab::internal::withWalls(run.simulation.scenario(), cells, columns,
                                                                 rows, cell, {left, top}));
    });
}

int32_t chase_set_terrain(ChaseSim* sim, const char* kind, double left, double top, double width,
                          double height) {
    return guarded([&] {
        const std::string name = nameArgument("kind", kind);
        OpenRun& run = runToChange(sim);
        run.simulation.setTerrain(name, run.fromGame(left, top), run.fromGame(left + width, top + height));
    });
}

int32_t chase_set(ChaseSim* sim, const char* setting) {
    return guarded([&] {
        const std::string text = nameArgument("setting", setting);
        runToChange(sim).simulation.set(text);
    });
}

int32_t chase_replace(ChaseSim* sim, const char* text, size_t length) {
    return guarded([&] {
        const chaselab::Scenario scenario = chaselab::internal::scenarioArgument(text, length);
        runToChange(sim).simulation.setScenario(scenario);
    });
}

int32_t chase_restore(ChaseSim* sim, const uint8_t* bytes, size_t length) {
    return guarded([&] {
        if (bytes == nullptr) {
            throw chaselab::InputError("saved state", "there are no bytes");
        }
        chaselab::internal::runToRead(sim).simulation.restore({bytes, length});
        OpenRun& run = runToChange(sim);
        run.events.clear();
        run.eventTexts.clear();
    });
}

int32_t chase_record(ChaseSim* sim) {
    return guarded([&] { runToChange(sim).simulation.record(); });
}
