#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// A transition's condition as plain choices, such as "is nearer than 100 px", and back as text.
namespace chaselab::internal {

struct ConditionChoice {
    std::string_view id;
    std::string_view label;   ///< The number and its unit follow it.
    std::string_view pattern; ///< In the rule language, with NUMBER and STATE for what the user fills in.
    std::string_view unit;    ///< Empty if it has no number.
    double usual = 0;         ///< The number to start with.

    bool hasState() const { return pattern.find("STATE") != std::string_view::npos; }
};

std::span<const ConditionChoice> conditionChoices();

/// A part of a condition between one `and` or `or` and the next, outside brackets.
struct Clause {
    bool isAlternative = false; ///< `or` stands before it, and not `and`.
    std::string text;
    const ConditionChoice* choice = nullptr; ///< Null if no choice says just this.
    double number = 0;
    std::string state;
};

/// At least one. A text that cannot be cut up stays whole.
std::vector<Clause> clausesOf(std::string_view condition);
Clause chosenClause(const ConditionChoice& choice, double number, const std::string& state);
std::string conditionOf(std::span<const Clause> clauses);

} // namespace chaselab::internal
