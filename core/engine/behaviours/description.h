#pragma once

#include "behaviours/behaviour.h"

namespace chaselab::internal {

/// Compiles a rule, and reads all that it says about itself. Throws lang::RuleError.
Behaviour describeRule(const std::string& id, std::string_view text,
                       std::vector<lang::Variable> variables = {});

} // namespace chaselab::internal
