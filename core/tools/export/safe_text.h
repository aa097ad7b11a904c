#pragma once

#include <chaselab/scenario.h>

#include <string_view>

// Every way by which a user's text gets into an export.
namespace chaselab::internal {

/// Only the ASCII letters and digits of `text`, in lower-case words joined by _, and not many.
/// It may be empty or start with a digit.
std::string plainWords(std::string_view text);

/// Such as "wolves". With an ending such as _chaser it is, in any letter case, an identifier that is no
/// keyword, and a file name. No two groups of a scenario share one.
std::string exportStem(const Scenario& scenario, std::size_t group);

/// One line that cannot end or extend a comment in any language, nor the script element round it.
std::string escapedForComment(std::string_view text);
/// A string literal of any of the languages, and of a Godot scene.
std::string quotedForCode(std::string_view text);
std::string escapedForHtml(std::string_view text);
/// JSON that cannot end the script element that it stands in.
std::string escapedForScript(std::string_view json);

} // namespace chaselab::internal
