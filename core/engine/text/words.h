#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chaselab::internal {

std::string_view trimmed(std::string_view text);
/// Changes ASCII letters only.
std::string lowerCase(std::string_view text);
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> pieces, std::string_view separator);

/// `text` with control characters replaced, so that it stays on one line of a terminal.
std::string printable(std::string_view text);
/// A user's text inside a message: printable, in quotes, and cut short if long.
std::string inQuotes(std::string_view text);

/// `unknown key "sped"; did you mean "speed"?`, or with the whole list when none is near.
std::string unknownName(std::string_view what, std::string_view name, std::span<const std::string> known);

/// One CSV field. Quotes it where needed, and keeps a spreadsheet from running it as a formula.
std::string csvField(std::string_view text);

} // namespace chaselab::internal
