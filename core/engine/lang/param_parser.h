#pragma once

#include "lang/line_reader.h"

#include <span>

namespace chaselab::internal::lang {

/// Reads what follows the word `param` on `line`. `options` are the lines that are indented below it.
Param parseParam(LineReader& reader, const SourceLine& line, std::span<const SourceLine> options);

/// "slow_radius" as "Slow radius".
std::string labelFor(std::string name);

} // namespace chaselab::internal::lang
