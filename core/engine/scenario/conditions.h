#pragma once

#include "lang/rule_error.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// The parts of a condition, or of a rule, that can be changed without retyping it. The text must compile.
namespace chaselab::internal {

/// The numbers that are written in the text, in order, each with its sign.
std::vector<double> numbersIn(std::string_view text);
std::string withNumber(std::string_view text, std::size_t which, double value);

enum class Named { State, Group, Door, Variable };

struct Mention {
    Named what = Named::State;
    std::string name;
    lang::TextSpan span;
    std::string function; ///< That it is given to. Empty for a variable.
};

/// Each name in quotes that is given to a word such as mates_in() or fire(), and each name after `me.`.
std::vector<Mention> mentionsIn(std::string_view text);
bool mentions(std::string_view text, Named what, std::string_view name);
/// The first state that is none of `states`.
std::optional<lang::RuleError> unknownStateIn(std::string_view text, std::span<const std::string> states);
/// Throws InputError if `to` is needed, but cannot be put in quotes.
std::string withRenamed(std::string_view text, Named what, std::string_view from, std::string_view to);

/// The statements of an action, each with the lines that are indented under it.
std::vector<std::string> statementsIn(std::string_view text);

} // namespace chaselab::internal
