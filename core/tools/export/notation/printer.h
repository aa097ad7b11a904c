#pragma once

#include "export/notation/dialect.h"
#include "export/notation/program.h"

namespace chaselab::internal::notation {

/// The whole source file. `values` are for the dialect's patterns. Each public field's spelling is added to
/// them, as "field NAME".
std::string printFile(const Program& program, Dialect& dialect, TemplateValues& values);

/// A class that goes inside a file, so it is printed first.
std::string printInnerClass(const Program& program, Dialect& dialect, TemplateValues& values);

} // namespace chaselab::internal::notation
