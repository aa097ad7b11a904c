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
std::span<const Field<EnemyState>> stateFields();
std::span<const Field<Transition>> transitionFields();
/// The part of groupFields() that is about spawning, prey and ends.
std::vector<Field<Group>> encounterFields();

/// The flag that says whether a group has an optional section, such as its sight.
template <class Section>
Field<Group> sectionSwitch(ParamSpec spec, std::optional<Section> Group::*section) {
    spec.kind = ParamKind::Flag;
    spec.fallback = false;
    return {.spec = std::move(spec),
            .get = [section](const Group& group) { return (group.*section).has_value(); },
            .set =
                [section](Group& group, const ParamValue& on) {
                    group.*section = std::get<bool>(on) ? std::optional((group.*section).value_or(Section{}))
                                                        : std::nullopt;
                }};
}

/// A value that applies while the group has that section.
template <class Section, class Member>
Field<Group> sectionField(ParamSpec spec, std::optional<Section> Group::*section, Member Section::*member,
                          Field<Group>::Test isUsed = {}) {
    const Field<Section> inner = bindField<Section>(std::move(spec), member);
    return {inner.spec,
            [get = inner.get, section](const Group& group) { return get((group.*section).value()); },
            [set = inner.set, section](Group& group, const ParamValue& value) {
                set((group.*section).value(), value);
            },
            [section](const Group& group) { return (group.*section).has_value(); }, std::move(isUsed)};
}

/// "#rrggbb".
std::string formatColour(std::uint32_t colour);
std::uint32_t parseColour(const std::string& text);

/// "groups.3."
inline std::string groupPrefix(std::size_t group) {
    return "groups." + std::to_string(group) + ".";
}

/// "groups.3.states.0."
inline std::string statePrefix(std::size_t group, std::size_t state) {
    return groupPrefix(group) + "states." + std::to_string(state) + ".";
}

} // namespace chaselab::internal
