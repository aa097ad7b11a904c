#pragma once

#include "io/json.h"

#include <chaselab/scenario.h>

namespace chaselab::internal {

inline constexpr int scenarioVersion = 1;

/// A valid scenario, or InputError with the dotted path of the fault.
Scenario scenarioFromJson(const Json& document, const decltype(Scenario::rules)& addedRules = {});

/// The same, from text that is UTF-8 already.
Scenario parseDecodedScenario(std::string_view text, const decltype(Scenario::rules)& addedRules = {});

} // namespace chaselab::internal
