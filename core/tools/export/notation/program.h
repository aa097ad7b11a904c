#pragma once

#include "lang/syntax.h"

#include <functional>
#include <set>
#include <span>

// One exported class, as a tree of the rule language. The templates of resources/export, which
// docs/exporters.md describes, add whole numbers, lists and records to what a rule can say.
namespace chaselab::internal::notation {

using lang::Comment;
using lang::Expression;
using lang::Function;
using lang::Meaning;
using lang::named;
using lang::Record;
using lang::Statement;
using lang::Variable;
using Block = std::vector<Statement>;
/// `memory` is what each chaser has for itself, and `shared` the fields of the class.
using Program = lang::Tree;

/// The record that holds each chaser's memory in a squad.
inline constexpr std::string_view memberRecord = "Member";

/// Adds the declarations of a template.
void addText(Program& program, std::string_view text);
/// Parses `text`, and puts `parts` in the places of the names _0, _1...
Expression expressionFrom(std::string_view text, std::span<const Expression> parts = {});
/// The same for statements, which it adds to `block`.
void addLines(Block& block, std::string_view text, std::span<const Expression> parts = {});
Expression numberOf(double value);
Expression textOf(std::string text);
Expression callOf(std::string function, std::vector<Expression> operands);

/// Settles who `me` is, gives each expression its type, and removes all that the public functions do not
/// need. Alone, the class is itself the chaser. In a squad, a function that speaks of `me` takes it first.
void finish(Program& program, bool isSquad);
/// Works out what is settled because a feature is off, such as `0.0 > 3.0` for a target that is always seen.
void simplify(Program& program);
void inferTypes(Program& program);
void prune(Program& program);

/// Calls `visit` for an expression's parts, and then for the whole.
template <class Part, class Visit>
void forEachPart(Part& expression, const Visit& visit) {
    for (auto& operand : expression.operands) {
        forEachPart(operand, visit);
    }
    visit(expression);
}

template <class Statements, class Visit>
void forEachStatement(Statements& block, const Visit& visit) {
    for (auto& statement : block) {
        visit(statement);
        forEachStatement(statement.body, visit);
        forEachStatement(statement.otherwise, visit);
    }
}

template <class Statements, class Visit>
void forEachExpression(Statements& block, const Visit& visit) {
    forEachStatement(block, [&](auto& statement) {
        for (auto& operand : statement.operands) {
            forEachPart(operand, visit);
        }
    });
}

inline bool isCall(const Expression& expression) {
    return expression.kind == Expression::Kind::Call;
}
inline bool isName(const Expression& expression, std::string_view name) {
    return expression.kind == Expression::Kind::Name && expression.text == name;
}
bool endsInReturn(const Block& block);
bool mentions(const Block& body, std::string_view name);

using NameSet = std::set<std::string, std::less<>>;
/// The functions that pass `test`, with all that call them. A call from one that `shields` does not count.
NameSet withCallers(const Program& program, const std::function<bool(const Function&)>& test,
                    const std::function<bool(const Function&)>& shields = nullptr);

} // namespace chaselab::internal::notation
