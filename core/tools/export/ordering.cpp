#include "export/ordering.h"

namespace chaselab::internal {
namespace notation {
namespace {

/// Any value of the type, for a variable that is set later.
Expression blankOf(const std::string& type) {
    if (type == "num" || type == "bool") {
        return {Expression::Kind::Literal, type == "num" ? "0" : "false", {}, type};
    }
    return {.kind = Expression::Kind::Call,
            .text = type == "vec" ? "vec" : "hold",
            .operands = std::vector(type == "vec" ? 2 : 0, blankOf("num")),
            .type = type,
            .meaning = Meaning::BuiltIn};
}

class OrderFixer {
public:
    explicit OrderFixer(const lang::Tree& rule)
        : changers_(withCallers(rule, [](const Function& function) {
              bool changes = false;
              forEachStatement(function.body, [&](const Statement& statement) {
                  const Expression* place =
                      statement.kind == Statement::Kind::Assign ? statement.operands.data() : nullptr;
                  changes |=
                      place != nullptr &&
                      (place->operands.empty() ? *place : place->operands[0]).meaning != Meaning::Local;
              });
              return changes;
          })) {}

    void fix(Block& block) {
        Block fixed;
        for (Statement& statement : block) {
            if (!statement.operands.empty()) {
                Expression& value = statement.operands.back();
                takeApart(value, fixed);
                if (statement.kind == Statement::Kind::Assign && changesMemory(value)) {
                    moveToLet(value, fixed);
                }
            }
            fix(statement.body);
            fix(statement.otherwise);
            fixed.push_back(std::move(statement));
        }
        block = std::move(fixed);
    }

private:
    bool changesMemory(const Expression& whole) const {
        bool found = false;
        forEachPart(whole, [&](const Expression& value) {
            found |= value.meaning == Meaning::Function && changers_.contains(value.text);
        });
        return found;
    }

    /// Declares a variable that holds `value`, and returns its name.
    Expression declared(Statement::Kind kind, const Expression& value, Block& before) {
        const std::string name = "part " + std::to_string(++parts_);
        before.push_back({kind, name, {value}});
        return {.kind = Expression::Kind::Name, .text = name, .type = value.type, .meaning = Meaning::Local};
    }

    void moveToLet(Expression& value, Block& before) {
        if (value.kind != Expression::Kind::Literal && value.meaning != Meaning::Local) {
            value = declared(Statement::Kind::Let, value, before);
        }
    }

    /// For `and`, `or` and `?`, whose later operands must run only where they are reached.
    void takeBranchesApart(Expression& value, Block& before) {
        std::vector<Expression>& operands = value.operands;
        Statement branch{Statement::Kind::If};
        takeApart(operands[0], before);
        takeApart(operands[1], branch.body);
        if (operands.size() > 2) {
            takeApart(operands[2], branch.otherwise);
        }
        if (branch.body.empty() && branch.otherwise.empty()) {
            return;
        }
        const bool isChoice = value.kind == Expression::Kind::Choice;
        const Expression result =
            declared(Statement::Kind::Var, isChoice ? blankOf(value.type) : operands[0], before);
        branch.body.push_back({Statement::Kind::Assign, "=", {result, operands[1]}});
        if (isChoice) {
            branch.otherwise.push_back({Statement::Kind::Assign, "=", {result, operands[2]}});
        }
        branch.operands = {isChoice ? operands[0]
                           : value.text == "and"
                               ? result
                               : Expression{Expression::Kind::Unary, "not", {result}, "bool"}};
        before.push_back(std::move(branch));
        value = result;
    }

    void takeApart(Expression& value, Block& before) {
        if (std::ranges::none_of(value.operands,
                                 [this](const Expression& operand) { return changesMemory(operand); })) {
            return;
        }
        if (value.operands.size() == 1) {
            return takeApart(value.operands[0], before);
        }
        if (value.kind == Expression::Kind::Choice || value.text == "and" || value.text == "or") {
            return takeBranchesApart(value, before);
        }
        for (Expression& operand : value.operands) {
            takeApart(operand, before);
            moveToLet(operand, before);
        }
    }

    NameSet changers_;
    int parts_ = 0;
};

} // namespace
} // namespace notation

lang::Tree withFixedOrder(lang::Tree rule) {
    notation::OrderFixer fixer(rule);
    for (lang::Function& function : rule.functions) {
        fixer.fix(function.body);
    }
    fixer.fix(rule.body);
    return rule;
}

} // namespace chaselab::internal
