#pragma once

#include "export/export.h"

namespace chaselab::internal {

/// One group as a class, in a language of resources/export/languages, with its checker and its reference.
Export exportPlainSource(Scenario scenario, std::size_t group, const std::string& language);

} // namespace chaselab::internal
