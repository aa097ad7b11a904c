#pragma once

#include <chaselab/scenario.h>

#include <string_view>

// Every way by which a user's text gets into an export.
namespace chaselab::internal {

/// Only the ASCII letters and digits of `text`, in lower-case words joined by _, and not many.
/// It may be empty or start with a digit.
std::string plainWords(std::string_view text);

/// Such as blue_chaser or wolves_squad: in any letter case, an identifier that is no keyword, and a
/// file name. No two groups of a scenario share one.
std::string exportName(const Scenario& scenario, std::size_t group);

std::string escapedForHtml(std::string_view text);
/// JSON that cannot end the script element that it stands in.
std::string escapedForScript(std::string_view json);

} // namespace chaselab::internal
