#pragma once

#include "params/param_spec.h"

#include <chaselab/scenario.h>

#include <span>

// Conditions and actions as plain choices, such as "nearer than 100 px", and back as text.
namespace chaselab::internal {

/// What a choice names. A pattern has it in capitals.
enum class Blank { None, State, Group, Shots, Door, Signal, Counter, Flag };

struct PlainChoice {
    std::string_view id;
    std::string_view label;   ///< The number and its unit follow it.
    std::string_view pattern; ///< In the rule language, with NUMBER and a blank for what the user fills in.
    std::string_view unit;
    double usual = 0; ///< The number to start with.
    /// How it reads once it is filled in, with %n for the name and %v for the number and its unit. Empty: as
    /// the label and the number.
    std::string_view sentence;

    bool hasNumber() const { return pattern.find("NUMBER") != std::string_view::npos; }
    Blank blank() const;
};

/// For Code::Condition or Code::Statements.
std::span<const PlainChoice> plainChoices(Code code);
/// What may fill a blank in one of the group's texts, the likeliest first. Shots include a new group.
std::vector<std::string> namesFor(Blank blank, const Scenario& scenario, const Group& group);

/// A part of a condition between one `and` or `or` and the next, outside brackets; or one statement.
struct Clause {
    bool isAlternative = false; ///< `or` stands before it, and not `and`.
    std::string text;
    const PlainChoice* choice = nullptr; ///< Null if no choice says just this.
    double number = 0;
    std::string name;
};

/// A condition has at least one. A text that cannot be cut up stays whole.
std::vector<Clause> clausesOf(std::string_view text, Code code = Code::Condition);
Clause chosenClause(const PlainChoice& choice, double number, const std::string& name);
std::string textOf(std::span<const Clause> clauses, Code code = Code::Condition);

} // namespace chaselab::internal
