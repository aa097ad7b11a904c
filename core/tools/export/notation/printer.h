#pragma once

#include "export/notation/dialect.h"
#include "export/notation/program.h"

namespace chaselab::internal::notation {

/// The whole source file. `values` are for the dialect's `file` and `constructor` patterns.
std::string printProgram(const Program& program, Dialect& dialect, TemplateValues values);

} // namespace chaselab::internal::notation
