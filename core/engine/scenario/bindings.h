#pragma once

#include "scenario/names.h"
#include "scenario/parameters.h"

#include <functional>

// Ties each dotted path to the member of a scenario that it names. A list holds what applies `now`.
namespace chaselab::internal {

/// A parameter, with the way to reach it from the whole scenario.
struct Binding {
    Parameter parameter;
    std::function<ParamValue(const Scenario&)> get;
    std::function<void(Scenario&, const ParamValue&)> set;
};

using Bindings = std::vector<Binding>;

Bindings worldBindings(const Scenario& now);
/// Of the kinds and the doors whose paths start as `path` does, or of all if it is empty.
Bindings terrainBindings(const Scenario& now, std::string_view path);
Bindings endBindings(const Scenario& now);
Bindings targetBindings(const Scenario& now);
Bindings groupBindings(const Scenario& now, const NameLists& names, std::size_t group);
Bindings stateBindings(const Scenario& now, const NameLists& names, std::size_t group, std::size_t state);
Bindings allBindings(const Scenario& now);
/// Of just the part that `path` points into, so that 64 groups cost no more than one.
Bindings bindingsNear(const Scenario& now, std::string_view path);

} // namespace chaselab::internal
