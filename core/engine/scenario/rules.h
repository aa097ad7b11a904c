#pragma once

#include <chaselab/error.h>
#include <chaselab/scenario.h>

#include <string>
#include <string_view>

// A scenario's own rules. Each function throws InputError, and then changes nothing.
namespace chaselab::internal {

/// Three lines that work.
std::string_view starterRule();
/// `stem`, or else "stem-2" and so on: a name that neither a rule nor a built-in has.
std::string freeRuleName(const Scenario& scenario, std::string_view stem);

/// Adds or replaces a rule, and drops its draft. Values that groups and states have for its parameters are
/// brought into range, or dropped if they no longer apply. A mistake in the text is a lang::RuleError.
void setRule(Scenario& scenario, const std::string& name, const std::string& text);
/// Mends the groups and states that use it.
void renameRule(Scenario& scenario, const std::string& from, const std::string& to);
/// Groups and states that use it go over to the built-in of its name, or else to the plain chase.
void removeRule(Scenario& scenario, const std::string& name);

} // namespace chaselab::internal
