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
inline constexpr ParamRange variableRange{-1e9, 1e9};
inline constexpr ParamRange terrainShareRange{0, 100};

std::span<const Field<Scenario>> worldFields();
/// Not parameters: they do nothing to the chase.
std::span<const Field<Scenario>> viewFields();
std::span<const Field<Target>> targetFields();
std::span<const Field<Group>> groupFields();
std::span<const Field<EnemyState>> stateFields();
std::span<const Field<Transition>> transitionFields();
/// The part of groupFields() that is about spawning, prey and ends.
std::vector<Field<Group>> encounterFields();

/// When a run is won or lost.
std::span<const Field<Scenario>> endFields();

// The parts that the target and a group share.
std::vector<Field<Motion>> motionFields();
std::vector<Field<Body>> bodyFields();
std::vector<Field<std::optional<GroupTarget>>> preyFields(const std::string& whenAbsent);

/// Adds `fields`, in `section` if one is given.
template <class Owner>
void appendFields(std::vector<Field<Owner>>& all, std::vector<Field<Owner>> fields,
                  std::optional<ParamSection> section = {}) {
    for (Field<Owner>& field : fields) {
        field.spec.section = section.value_or(field.spec.section);
        all.push_back(std::move(field));
    }
}

template <class Owner, class Part>
std::vector<Field<Owner>> fieldsInside(const std::vector<Field<Part>>& fields, Part Owner::*part) {
    std::vector<Field<Owner>> outer;
    outer.reserve(fields.size());
    for (const Field<Part>& field : fields) {
        outer.push_back(inside<Owner>(field, part));
    }
    return outer;
}

/// The flag that says whether there is an optional section, such as a group's sight.
template <class Owner, class Section>
Field<Owner> sectionSwitch(ParamSpec spec, std::optional<Section> Owner::*section) {
    spec.kind = ParamKind::Flag;
    spec.fallback = false;
    return {.spec = std::move(spec),
            .get = [section](const Owner& owner) { return (owner.*section).has_value(); },
            .set =
                [section](Owner& owner, const ParamValue& on) {
                    owner.*section = std::get<bool>(on) ? std::optional((owner.*section).value_or(Section{}))
                                                        : std::nullopt;
                }};
}

/// A value that applies while that section is there.
template <class Owner, class Section, class Member>
Field<Owner> sectionField(ParamSpec spec, std::optional<Section> Owner::*section, Member Section::*member,
                          const typename Field<Owner>::Test& isUsed = {}) {
    return onlyUsedIf(isUsed, whileThere<Owner>(bindField<Section>(std::move(spec), member), section));
}

/// The field of a number, and that of the formula which may stand in for it. Setting one drops the other.
template <class Owner>
std::vector<Field<Owner>> numberOrFormula(Field<Owner> number, std::string Owner::*text) {
    const ParamSpec& spec = number.spec;
    const ParamValue blank = spec.isOptional() ? ParamValue() : spec.fallback;
    Field<Owner> formula = bindField<Owner>({.key = spec.key + std::string(formulaSuffix),
                                             .label = spec.label + " by time",
                                             .help = "An expression of `time`, in place of the number.",
                                             .fallback = formatValue(spec.fallback) + " * (1 + time / 60)",
                                             .whenAbsent = "constant",
                                             .code = Code::Formula},
                                            text);
    formula.set = [set = formula.set, setNumber = number.set, blank](Owner& owner, const ParamValue& value) {
        set(owner, value);
        if (value != ParamValue()) {
            setNumber(owner, blank);
        }
    };
    formula.isUsed = [get = number.get, text](const Scenario& /*scenario*/, const Owner& owner) {
        return !(owner.*text).empty() || get(owner) != ParamValue();
    };
    number.set = [set = number.set, text](Owner& owner, const ParamValue& value) {
        set(owner, value);
        (owner.*text).clear();
    };
    number.isUsed = [text](const Scenario& /*scenario*/, const Owner& owner) {
        return (owner.*text).empty();
    };
    return {number, formula};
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
