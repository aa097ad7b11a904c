#include "sim/body_columns.h"

#include "text/words.h"

#include <chaselab/error.h>

#include <limits>

namespace chaselab::internal {

std::vector<std::string> variableColumnNames(const Variables& variables) {
    std::vector<std::string> names;
    for (const auto& [name, value] : variables) {
        if (std::holds_alternative<Point>(value)) {
            names.insert(names.end(), {name + ".x", name + ".y"});
        } else {
            names.push_back(name);
        }
    }
    return names;
}

std::span<const float> columnNamed(const GroupState& state, const Group& group, int tickRate,
                                   std::string_view name, std::vector<float>& room) {
    const Chasers& chasers = state.chasers;
    const auto workedOut = [&](const auto& valueOf) {
        room.resize(chasers.size());
        for (std::size_t i = 0; i < room.size(); ++i) {
            room[i] = valueOf(i);
        }
        return std::span<const float>(room);
    };
    const auto keptOr = [&](const Column<float>& column, float fallback) {
        return column.empty() ? workedOut([fallback](std::size_t) { return fallback; }) : std::span(column);
    };
    const bool isY = name.ends_with('y');
    const auto half = [isY](const Vec2Column& pair) -> const Column<float>& { return isY ? pair.y : pair.x; };
    if (name == "x" || name == "y") {
        return half(chasers.position);
    }
    if (name == "velocity.x" || name == "velocity.y") {
        return workedOut(
            [&steps = half(chasers.velocity), tickRate](std::size_t i) { return steps[i] * tickRate; });
    }
    const bool isGaze = name == "gaze.x" || name == "gaze.y";
    if (name == "heading.x" || name == "heading.y" || (isGaze && chasers.gaze.empty())) {
        return half(chasers.heading);
    }
    if (isGaze) {
        return workedOut([&](std::size_t i) { return isY ? chasers.gazeOf(i).y : chasers.gazeOf(i).x; });
    }
    if (name == "push.x" || name == "push.y") {
        return keptOr(half(chasers.push), 0);
    }
    if (name == "health" || name == "max_health") {
        return keptOr(name == "health" ? chasers.health : chasers.maxHealth,
                      std::numeric_limits<float>::infinity());
    }
    if (name == "radius") {
        return workedOut([&](std::size_t i) { return static_cast<float>(state.settingsOf(i).radius); });
    }
    std::vector<std::string> known = variableColumnNames(group.body.vars);
    if (const auto found = std::ranges::find(known, name); found != known.end()) {
        return chasers.vars[found - known.begin()];
    }
    known.insert(known.end(), {"x", "y", "radius", "health", "max_health", "velocity.x", "velocity.y",
                               "heading.x", "heading.y", "gaze.x", "gaze.y", "push.x", "push.y"});
    throw InputError("", unknownName("column", name, known));
}

} // namespace chaselab::internal
