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

struct StateMention {
    std::string state;
    lang::TextSpan span;
};

/// Each use of mates_in().
std::vector<StateMention> statesMentionedIn(std::string_view text);
/// The first of them that names none of `states`.
std::optional<lang::RuleError> unknownStateIn(std::string_view text, std::span<const std::string> states);
/// Throws InputError if `to` is needed, but cannot be put in quotes.
std::string withStateRenamed(std::string_view text, std::string_view from, std::string_view to);

} // namespace chaselab::internal
