#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// A chaser in the notation of resources/export, which docs/export.md describes.
namespace chaselab::internal::notation {

struct Expression {
    enum class Kind { Literal, Name, Member, Index, Call, Unary, Binary, Choice };

    Kind kind = Kind::Literal;
    std::string text; ///< The literal, the name or the operator.
    std::vector<Expression> operands;
    std::string type; ///< num, int, bool, vec, a record's name, or one of those and "[]".
};

using Comment = std::vector<std::string>;

struct Statement {
    /// let, var, assign, if, else, each, repeat, return, leave or do: the name of a language's pattern.
    std::string kind;
    std::string name; ///< The variable that it declares, or the operator of an assignment.
    std::vector<Expression> operands;
    std::vector<Statement> body;
    Comment comment;
    bool startsParagraph = false;
};

struct Variable {
    std::string name;
    std::string type;
    std::string remark;
    bool isPublic = false;
    Expression value; ///< Constants only.
};

struct Record {
    std::string name;
    Comment comment;
    std::vector<Variable> fields;
};

struct Function {
    std::string name;
    Comment comment;
    bool isPublic = false;
    std::vector<Variable> parameters;
    std::string type; ///< Of the result.
    std::vector<Statement> body;
};

/// One class, with what it needs round it.
struct Program {
    std::vector<Variable> constants;
    std::vector<Record> records;
    std::vector<Variable> fields;
    std::vector<Function> functions;
};

/// The record of what each chaser of a squad has for itself. Unlike the others, it can be changed.
inline constexpr std::string_view memberRecord = "Member";

/// Without a squad, the class is itself the chaser, and `me` drops out.
Program parseProgram(std::string_view text, bool isSquad);
/// Gives every expression its type.
void inferTypes(Program& program);
/// Removes all that the public functions do not need, down to parameters and the fields of records.
void prune(Program& program);

/// The item with this name, or null.
template <class Items>
auto* named(Items& items, std::string_view name) {
    const auto found = std::ranges::find_if(items, [name](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

using ExpressionTest = std::function<bool(const Expression&)>;
bool anyExpression(const std::vector<Statement>& body, const ExpressionTest& test);
bool mentions(const std::vector<Statement>& body, std::string_view name);

} // namespace chaselab::internal::notation
