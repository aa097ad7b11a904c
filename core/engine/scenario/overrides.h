#pragma once

#include "params/field.h"

#include <chaselab/scenario.h>

#include <span>

// A state may replace settings of its group. A key such as "sight" replaces the whole section, and one such
// as "sight.range" only that value. "terrain" adds to the group's speeds.
namespace chaselab::internal {

/// The group as it is in one of its states: with that state's speed, limits and overrides.
Group settingsIn(const Group& group, std::size_t state);

/// A state's transitions in the order in which they are tried: the group's from any state, but for those
/// that lead to this one, and then its own.
std::vector<Transition> transitionsFrom(const Group& group, std::size_t state);

/// One of the transitions that may leave a state: its own count from 0, and the group's from any state come
/// after them. Null if there is no such.
const Transition* transitionNumbered(const Group& group, std::size_t state, std::size_t number);

/// Those of groupFields() that a state may replace.
std::span<const Field<Group>> overridableFields();

bool replaces(const Overrides& overrides, std::string_view key);
/// A group that has the values of `overrides`, so that fields can read and set them.
Group asGroup(const Overrides& overrides);
/// The reverse: the values of `group`, under these keys.
Overrides overridesFrom(const Group& group, std::vector<std::string> keys);
/// As settingsIn(), but with only what a state may replace, and so quick for a group of any size.
Group overridableSettingsIn(const Group& group, std::size_t state);

/// Gives a state its own value for one of overridableFields(). An absent value goes back to the group's.
void setOverride(Group& group, std::size_t state, const Field<Group>& field, const ParamValue& value);

} // namespace chaselab::internal
