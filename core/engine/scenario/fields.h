#pragma once

#include "params/field.h"
#include "params/limits.h"

#include <chaselab/scenario.h>

#include <span>

// Every single value of a scenario. Lists (walls, positions, waypoints, samples) are not fields.
// A field that decides whether others apply comes before them.
namespace chaselab::internal {

inline constexpr ParamRange coordinateRange{-limits::coordinate, limits::coordinate};
inline constexpr ParamRange speedRange{0, 100'000};
inline constexpr ParamRange radiusRange{0, 10'000};

std::span<const Field<Scenario>> worldFields();
/// Not parameters: they do nothing to the chase.
std::span<const Field<Scenario>> viewFields();
std::span<const Field<Target>> targetFields();
std::span<const Field<Group>> groupFields();

/// "#rrggbb".
std::string formatColour(std::uint32_t colour);

/// "groups.3."
inline std::string groupPrefix(std::size_t group) {
    return "groups." + std::to_string(group) + ".";
}

} // namespace chaselab::internal
