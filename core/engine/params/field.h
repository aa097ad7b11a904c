#pragma once

#include "params/param_spec.h"

#include <chaselab/scenario.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <type_traits>

namespace chaselab::internal {

/// A parameter's description, tied to the member of `Owner` that holds it.
template <class Owner>
struct Field {
    using Test = std::function<bool(const Scenario&, const Owner&)>;

    ParamSpec spec;
    std::function<ParamValue(const Owner&)> get;
    std::function<void(Owner&, const ParamValue&)> set; ///< Takes a value from checkedValue().
    std::function<bool(const Owner&)> when;             ///< Empty: it always applies.
    /// False while other settings leave it with no effect. It can still be set and saved. Empty: always true.
    Test isUsed;

    bool appliesTo(const Owner& owner) const { return !when || when(owner); }
    bool hasEffect(const Scenario& scenario, const Owner& owner) const {
        return !isUsed || isUsed(scenario, owner);
    }
};

/// Converts between a member's type and ParamValue. An enum's values are the choices, in order.
template <class Member>
struct FieldType {
    static constexpr ParamKind kind = std::is_same_v<Member, bool>          ? ParamKind::Flag
                                      : std::is_enum_v<Member>              ? ParamKind::Choice
                                      : std::is_integral_v<Member>          ? ParamKind::Integer
                                      : std::is_same_v<Member, Point>       ? ParamKind::Pair
                                      : std::is_same_v<Member, std::string> ? ParamKind::Text
                                                                            : ParamKind::Number;

    static ParamValue toValue(const Member& member, const std::vector<ParamChoice>& choices) {
        if constexpr (kind == ParamKind::Choice) {
            const auto index = static_cast<std::size_t>(member);
            return index < choices.size() ? choices[index].id : std::to_string(index);
        } else if constexpr (kind == ParamKind::Integer) {
            return static_cast<double>(member);
        } else {
            return member;
        }
    }

    static Member fromValue(const ParamValue& value, const std::vector<ParamChoice>& choices) {
        if constexpr (kind == ParamKind::Choice) {
            const auto found = std::ranges::find(choices, std::get<std::string>(value), &ParamChoice::id);
            return static_cast<Member>(found - choices.begin());
        } else if constexpr (kind == ParamKind::Integer) {
            return static_cast<Member>(std::get<double>(value));
        } else {
            return std::get<Member>(value);
        }
    }
};

template <class Member>
struct FieldType<std::optional<Member>> {
    static constexpr ParamKind kind = FieldType<Member>::kind;

    static ParamValue toValue(const std::optional<Member>& member, const std::vector<ParamChoice>& choices) {
        return member ? FieldType<Member>::toValue(*member, choices) : ParamValue();
    }

    static std::optional<Member> fromValue(const ParamValue& value, const std::vector<ParamChoice>& choices) {
        if (std::holds_alternative<std::monostate>(value)) {
            return std::nullopt;
        }
        return FieldType<Member>::fromValue(value, choices);
    }
};

/// Ties `spec` to the member that `access(owner)` returns. The kind comes from the member's type, and
/// the default from a default-constructed owner, unless the spec has one. Optional text is absent when empty.
template <class Owner, class Access>
Field<Owner> bindField(ParamSpec spec, Access access, std::function<bool(const Owner&)> when = {}) {
    using Type = FieldType<std::remove_cvref_t<std::invoke_result_t<Access, Owner&>>>;
    Field<Owner> field{.when = std::move(when)};
    const ParamValue blank =
        spec.isOptional() && Type::kind == ParamKind::Text ? ParamValue(std::string()) : ParamValue();
    field.get = [access, blank, choices = spec.choices](const Owner& owner) {
        const ParamValue value = Type::toValue(std::invoke(access, owner), choices);
        return value == blank ? ParamValue() : value;
    };
    field.set = [access, blank, choices = spec.choices](Owner& owner, const ParamValue& value) {
        std::invoke(access, owner) = Type::fromValue(value == ParamValue() ? blank : value, choices);
    };
    spec.kind = spec.choices.empty() ? Type::kind : ParamKind::Choice;
    if (std::holds_alternative<std::monostate>(spec.fallback) && !spec.isOptional()) {
        spec.fallback = field.get(Owner{});
    }
    field.spec = std::move(spec);
    return field;
}

/// A field of a part, as a field of the whole. `access(whole)` returns the part.
template <class Whole, class Part, class Access>
Field<Whole> inside(const Field<Part>& field, Access access) {
    Field<Whole> outer{
        field.spec, [get = field.get, access](const Whole& whole) { return get(std::invoke(access, whole)); },
        [set = field.set, access](Whole& whole, const ParamValue& value) {
            set(std::invoke(access, whole), value);
        }};
    if (field.when) {
        outer.when = [when = field.when, access](const Whole& whole) {
            return when(std::invoke(access, whole));
        };
    }
    if (field.isUsed) {
        outer.isUsed = [isUsed = field.isUsed, access](const Scenario& scenario, const Whole& whole) {
            return isUsed(scenario, std::invoke(access, whole));
        };
    }
    return outer;
}

/// The same for an optional part. It applies while the part is there.
template <class Whole, class Part, class Access>
Field<Whole> whileThere(const Field<Part>& field, Access access) {
    Field<Whole> outer = inside<Whole>(
        field, [access](auto& whole) -> auto& { return std::invoke(access, whole).value(); });
    outer.when = [when = outer.when, access](const Whole& whole) {
        return std::invoke(access, whole).has_value() && (!when || when(whole));
    };
    return outer;
}

template <class Owner>
Field<Owner> onlyUsedIf(const typename Field<Owner>::Test& isUsed, Field<Owner> field) {
    field.isUsed = isUsed;
    return field;
}

} // namespace chaselab::internal
