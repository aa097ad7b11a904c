// ChaseSimulation: the C API as a Godot class, and a few loops over bodies that GDScript would run slowly.
#include "core/library/godot_class.h"

#include <chaselab/c.h>

#include <algorithm>
#include <bit>
#include <cinttypes>
#include <cstdio>
#include <memory>

namespace chaselab::internal::godot {
namespace {

using Int = std::int32_t;
using Text = const std::string&;
using Bytes = std::span<const std::uint8_t>;

struct Instance {
    std::unique_ptr<ChaseSim, decltype(&chase_close)> owned{nullptr, chase_close};
    std::string error;
    Int eventCount = 0;
    // Results wait here until Godot has copied them.
    std::vector<Int> ints;
    std::vector<float> floats;
    std::vector<double> doubles;
    std::vector<Vector> vectors;

    ChaseSim* sim() const { return owned.get(); }

    bool check(bool succeeded) {
        if (!succeeded) {
            error = chase_error();
            reportError(error);
        }
        return succeeded;
    }
    bool did(Int result) { return check(result >= 0); }
    Int number(Int result) { return did(result) ? result : -1; }
    std::string text(const char* result) { return check(result != nullptr) ? result : ""; }

    template <class Item>
    std::span<const Item> column(Int group, const Item* first) {
        return check(first != nullptr) ? std::span(first, chase_count(sim(), group))
                                       : std::span<const Item>();
    }
    std::span<const float> named(Int group, Text name) {
        return column(group, chase_column(sim(), group, name.c_str()));
    }
};

std::span<const Vector> vectorsOf(Instance& self, Int group, Text name) {
    const std::string prefix = name == "position" ? "" : name + '.';
    const std::span<const float> x = self.named(group, prefix + 'x');
    const std::span<const float> y = x.empty() ? x : self.named(group, prefix + 'y');
    self.vectors.resize(y.size());
    for (std::size_t i = 0; i < y.size(); ++i) {
        self.vectors[i] = {x[i], y[i]};
    }
    return self.vectors;
}

std::span<const Int> idsWithin(Instance& self, Int group, Vector centre, double range) {
    const std::span<const Vector> places = vectorsOf(self, group, "position");
    const float* radius = chase_column(self.sim(), group, "radius");
    const std::uint8_t* status = chase_statuses(self.sim(), group);
    const Int* ids = chase_ids(self.sim(), group);
    self.ints.clear();
    for (std::size_t i = 0; i < places.size(); ++i) {
        const double across = places[i].x - centre.x;
        const double down = places[i].y - centre.y;
        const double reach = range + radius[i];
        if (status[i] != CHASE_EXPIRED && across * across + down * down <= reach * reach) {
            self.ints.push_back(ids[i]);
        }
    }
    return self.ints;
}

/// As ChaseEnemy.Facing.
enum Facing { Rotate, Flip, Fixed };

/// A MultiMesh's buffer: a 2D transform and the colour of its state for each body, as it stood `lag` seconds
/// ago. It is padded to a power of two with instances of no size, so that the mesh is seldom resized.
std::span<const float> multiMeshBuffer(Instance& self, Int group, double lag, Int facing,
                                       std::span<const Colour> colours) {
    constexpr std::size_t stride = 12;
    const std::span<const float> x = self.named(group, "x");
    if (x.empty()) {
        return {};
    }
    const auto column = [&](const char* name) { return chase_column(self.sim(), group, name); };
    const float* y = column("y");
    const float* gazeX = column("gaze.x");
    const float* gazeY = column("gaze.y");
    const float* velocityX = lag > 0 ? column("velocity.x") : gazeX;
    const float* velocityY = lag > 0 ? column("velocity.y") : gazeY;
    const std::uint8_t* status = chase_statuses(self.sim(), group);
    const std::uint8_t* state = chase_states(self.sim(), group);
    const float back = std::max(static_cast<float>(lag), 0.0F);
    self.floats.resize(std::bit_ceil(x.size()) * stride);
    auto out = self.floats.begin();
    for (std::size_t i = 0; i < x.size(); ++i) {
        if (status[i] == CHASE_EXPIRED) {
            continue;
        }
        const float cosine = facing == Rotate ? gazeX[i] : 1;
        const float sine = facing == Rotate ? gazeY[i] : 0;
        const float mirror = facing == Flip && gazeX[i] < 0 ? -1 : 1;
        const Colour colour = state[i] < colours.size() ? colours[state[i]] : Colour{1, 1, 1, 1};
        const std::array<float, stride> instance{cosine * mirror,
                                                 -sine,
                                                 0,
                                                 x[i] - velocityX[i] * back,
                                                 sine,
                                                 cosine,
                                                 0,
                                                 y[i] - velocityY[i] * back,
                                                 colour[0],
                                                 colour[1],
                                                 colour[2],
                                                 colour[3]};
        out = std::copy(instance.begin(), instance.end(), out);
    }
    std::fill(out, self.floats.end(), 0.0F);
    return self.floats;
}

/// Eight numbers for each event, in the order of ChaseEvent.
std::span<const double> eventNumbers(Instance& self) {
    self.doubles.clear();
    for (const ChaseEvent& event : std::span(chase_events(self.sim()), self.eventCount)) {
        self.doubles.insert(self.doubles.end(),
                            {1.0 * event.kind, 1.0 * event.group, 1.0 * event.id, 1.0 * event.other_group,
                             1.0 * event.other_id, event.x, event.y, event.value});
    }
    return self.doubles;
}

void addRunMethods(ClassBinding& to) {
    to.add("open", {"text"}, [](Instance& self, Text text) {
        ChaseSim* opened = chase_open(text.data(), text.size());
        if (opened != nullptr) {
            self.owned.reset(opened);
            self.eventCount = 0;
        }
        return self.check(opened != nullptr);
    });
    to.add("get_error", {}, [](Instance& self) { return self.error; });
    to.add("step", {}, [](Instance& self) {
        const Int count = self.number(chase_step(self.sim()));
        self.eventCount = std::max(count, 0);
        return count;
    });
    to.add("get_tick", {}, [](Instance& self) { return chase_tick(self.sim()); });
    to.add("get_time", {}, [](Instance& self) { return chase_time(self.sim()); });
    to.add("get_outcome", {}, [](Instance& self) { return self.number(chase_outcome(self.sim())); });
    to.add("get_hash", {}, [](Instance& self) {
        std::array<char, 17> digits{};
        std::snprintf(digits.data(), digits.size(), "%016" PRIx64, chase_hash(self.sim()));
        return self.text(self.sim() != nullptr ? digits.data() : nullptr);
    });
    to.add("save", {}, [](Instance& self) {
        std::size_t length = 0;
        const std::uint8_t* bytes = chase_save(self.sim(), &length);
        return self.check(bytes != nullptr) ? Bytes(bytes, length) : Bytes();
    });
    to.add("restore", {"bytes"}, [](Instance& self, Bytes bytes) {
        self.eventCount = 0;
        return self.did(chase_restore(self.sim(), bytes.data(), bytes.size()));
    });
    to.add("record", {}, [](Instance& self) { return self.did(chase_record(self.sim())); });
    to.add("get_recording", {}, [](Instance& self) { return self.text(chase_recording(self.sim())); });
}

void addReadingMethods(ClassBinding& to) {
    to.add("describe", {}, [](Instance& self) { return self.text(chase_describe(self.sim())); });
    to.add("get_scenario", {}, [](Instance& self) { return self.text(chase_scenario(self.sim())); });
    to.add("get_cells", {}, [](Instance& self) {
        const std::uint8_t* cells = chase_cells(self.sim());
        return self.check(cells != nullptr) ? Bytes(cells, chase_cell_count(self.sim())) : Bytes();
    });
    to.add("is_door_open", {"name"},
           [](Instance& self, Text name) { return self.number(chase_door(self.sim(), name.c_str())) == 1; });
    to.add("find_group", {"name"},
           [](Instance& self, Text name) { return self.number(chase_find_group(self.sim(), name.c_str())); });
    to.add("get_score", {"group", "name"},
           [](Instance& self, Int group, Text name) { return chase_score(self.sim(), group, name.c_str()); });
    to.add("get_count", {"group"},
           [](Instance& self, Int group) { return self.number(chase_count(self.sim(), group)); });
    to.add("get_column", {"group", "name"},
           [](Instance& self, Int group, Text name) { return self.named(group, name); });
    to.add("get_vectors", {"group", "name"}, vectorsOf);
    to.add("get_ids", {"group"},
           [](Instance& self, Int group) { return self.column(group, chase_ids(self.sim(), group)); });
    to.add("get_statuses", {"group"},
           [](Instance& self, Int group) { return self.column(group, chase_statuses(self.sim(), group)); });
    to.add("get_states", {"group"},
           [](Instance& self, Int group) { return self.column(group, chase_states(self.sim(), group)); });
    to.add("get_index", {"group", "id"},
           [](Instance& self, Int group, Int id) { return chase_index(self.sim(), group, id); });
    to.add("get_ids_within", {"group", "centre", "distance"}, idsWithin);
    to.add("get_multimesh_buffer", {"group", "lag", "facing", "colours"}, multiMeshBuffer);
    to.add("get_events", {}, eventNumbers);
    to.add("get_event_text", {"event"},
           [](Instance& self, Int event) { return self.text(chase_event_text(self.sim(), event)); });
}

template <Int (*Call)(ChaseSim*, Int, Int, double, double)>
bool withVector(Instance& self, Int group, Int id, Vector vector) {
    return self.did(Call(self.sim(), group, id, vector.x, vector.y));
}

void addBodyMethods(ClassBinding& to) {
    to.add("move", {"group", "id", "position"}, withVector<chase_move>);
    to.add("steer", {"group", "id", "direction"}, withVector<chase_steer>);
    to.add("attack", {"group", "id", "direction"}, withVector<chase_attack>);
    to.add("place", {"group", "id", "position"}, withVector<chase_place>);
    to.add("push", {"group", "id", "velocity"}, withVector<chase_push>);
    to.add("spawn", {"group", "position", "facing", "launched"},
           [](Instance& self, Int group, Vector at, Vector facing, bool launched) {
               return self.number(chase_spawn(self.sim(), group, at.x, at.y, facing.x, facing.y, launched));
           });
    to.add("remove", {"group", "id"},
           [](Instance& self, Int group, Int id) { return self.did(chase_remove(self.sim(), group, id)); });
    to.add("hurt", {"group", "id", "damage"}, [](Instance& self, Int group, Int id, double damage) {
        return self.did(chase_hurt(self.sim(), group, id, damage));
    });
    to.add("pause", {"group", "id", "paused"}, [](Instance& self, Int group, Int id, bool paused) {
        return self.did(chase_pause(self.sim(), group, id, paused));
    });
    to.add("set_state", {"group", "id", "state"}, [](Instance& self, Int group, Int id, Text state) {
        return self.did(chase_set_state(self.sim(), group, id, state.c_str()));
    });
    to.add("set_variable", {"group", "id", "name", "value"},
           [](Instance& self, Int group, Int id, Text name, double value) {
               return self.did(chase_set_variable(self.sim(), group, id, name.c_str(), value));
           });
}

void addLevelMethods(ClassBinding& to) {
    to.add("set_door", {"name", "open"}, [](Instance& self, Text name, bool open) {
        return self.did(chase_set_door(self.sim(), name.c_str(), open));
    });
    to.add("set_walls", {"cells", "columns", "cell", "corner"},
           [](Instance& self, Bytes cells, Int columns, double cell, Vector corner) {
               const auto count = static_cast<Int>(cells.size());
               const Int rows = count == 0 ? 0 : columns > 0 && count % columns == 0 ? count / columns : -1;
               return self.did(
                   chase_set_walls(self.sim(), cells.data(), columns, rows, cell, corner.x, corner.y));
           });
    to.add("set_terrain", {"kind", "area"}, [](Instance& self, Text kind, Rect area) {
        return self.did(chase_set_terrain(self.sim(), kind.c_str(), area.corner.x, area.corner.y, area.size.x,
                                          area.size.y));
    });
    to.add("set_value", {"setting"},
           [](Instance& self, Text setting) { return self.did(chase_set(self.sim(), setting.c_str())); });
    to.add("replace", {"text"}, [](Instance& self, Text text) {
        return self.did(chase_replace(self.sim(), text.data(), text.size()));
    });
}

ClassBinding* simulationClass = nullptr;

void addSimulationClass(void* library, std::int32_t level) {
    if (level != sceneLevel) {
        return;
    }
    simulationClass = new ClassBinding(
        library, "ChaseSimulation", []() -> void* { return new Instance; },
        [](void* instance) { delete static_cast<Instance*>(instance); });
    addRunMethods(*simulationClass);
    addReadingMethods(*simulationClass);
    addBodyMethods(*simulationClass);
    addLevelMethods(*simulationClass);
}

void removeSimulationClass(void* /*library*/, std::int32_t level) {
    if (level == sceneLevel) {
        delete std::exchange(simulationClass, nullptr);
    }
}

} // namespace

/// Named in chaselab.gdextension.
extern "C" CHASE_API std::uint8_t chase_godot_init(FindFunction find, void* library, Initialization* steps) {
    findFunction = find;
    *steps = {sceneLevel, library, addSimulationClass, removeSimulationClass};
    return 1;
}

} // namespace chaselab::internal::godot
