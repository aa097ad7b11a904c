#pragma once

#include "io/json.h"
#include "params/param_spec.h"

namespace chaselab::internal {

bool isListOfNumbers(const Json& value, std::size_t size);
bool isTextOrTexts(const Json& value);

/// Throws InputError, without a place, for JSON that no parameter could hold.
ParamValue paramValueFromJson(const Json& value);

} // namespace chaselab::internal
