#pragma once

#include "lang/rule_error.h"
#include "params/param_spec.h"

#include <algorithm>
#include <string_view>
#include <vector>

// The tree of a text in the rule language, which docs/rules.md describes. It keeps places, names and
// comments, for errors and for exports.
namespace chaselab::internal::lang {

/// What a name or a call refers to. The checker sets it. A user's name hides a built-in one, so that a
/// later built-in never changes a saved rule.
enum class Meaning { Unknown, Local, Param, Constant, Memory, Shared, Function, BuiltIn };

struct Expression {
    enum class Kind { Literal, Name, Member, Index, Call, Unary, Binary, Choice };

    Kind kind = Kind::Literal;
    /// The literal (a text without its quotes), the name or the operator. The checker makes one Name of
    /// `target.position`, with that text, and of `me.count`, with the text "count".
    std::string text;
    std::vector<Expression> operands;
    std::string type; ///< num, bool, vec, intent, text or void.
    TextSpan span;
    Meaning meaning = Meaning::Unknown;
    int height = 1; ///< Of the tree below it.
};

using Comment = std::vector<std::string>;

struct Statement {
    /// Repeat is `for name below N`. Each is `for name in list`, which only export templates may use.
    enum class Kind { Let, Var, Assign, If, Repeat, Each, Return, Do };

    Kind kind = Kind::Do;
    std::string name; ///< The variable that it declares, or the operator of an assignment.
    /// The value, condition or count. An assignment has the place first. A bare `return` has none.
    std::vector<Expression> operands;
    std::vector<Statement> body;
    std::vector<Statement> otherwise; ///< For `elif`, a single If.
    TextSpan span;
    Comment comment;    ///< The lines above it.
    std::string remark; ///< At the end of its line.
    bool startsParagraph = false;
};

struct Variable {
    std::string name;
    std::string type;
    std::string remark;
    bool isPublic = false; ///< Only in export templates.
    Expression value;      ///< Constants only.
    TextSpan span;
};

struct Param {
    ParamSpec spec; ///< A number, a flag or a choice.
    TextSpan span;
};

/// Only in export templates.
struct Record {
    std::string name;
    Comment comment;
    std::vector<Variable> fields;
    TextSpan span;
};

struct Function {
    std::string name;
    Comment comment;
    bool isPublic = false; ///< Only in export templates.
    std::vector<Variable> parameters;
    std::string type; ///< Of the result. If the text leaves it out, the checker finds it.
    std::vector<Statement> body;
    TextSpan span;
};

struct Tree {
    Comment header;               ///< The comment that opens the text.
    std::vector<Variable> traits; ///< Only their names and places.
    std::vector<Param> params;
    std::vector<Variable> constants;
    std::vector<Variable> memory; ///< `each name: type`.
    std::vector<Variable> shared; ///< `shared name: type`.
    std::vector<Record> records;
    std::vector<Function> functions;
    std::vector<Statement> body;     ///< What runs in each tick.
    Code code = Code::None;          ///< What it is for, unless it is a rule.
    std::vector<Variable> variables; ///< Its group's, in the order of their slots. They are not in the text.

    /// The type that the body returns.
    std::string result() const {
        return code == Code::None         ? "intent"
               : code == Code::Statements ? "void"
               : code == Code::Formula    ? "num"
                                          : "bool";
    }
};

/// These throw RuleError. A mark of byte order, CRLF and tabs read like clean text.
Tree parse(std::string_view text);
/// Any other text. A condition or a formula becomes a body that returns it.
Tree parse(std::string_view text, Code code);
/// Gives every expression its type and meaning.
void check(Tree& tree);

/// How tightly a binary operator binds, from 1 up; 0 for anything else.
int precedenceOf(std::string_view sign);

/// The item with this name, or null.
template <class Items>
auto* named(Items& items, std::string_view name) {
    const auto found = std::ranges::find_if(items, [name](const auto& item) { return item.name == name; });
    return found == items.end() ? nullptr : &*found;
}

} // namespace chaselab::internal::lang
