#include "export/ordering.h"

namespace chaselab::internal {
namespace notation {
namespace {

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

    void moveToLet(Expression& value, Block& before) {
        if (value.kind != Expression::Kind::Literal && value.meaning != Meaning::Local) {
            const std::string name = "part " + std::to_string(++parts_);
            before.push_back({Statement::Kind::Let, name, {value}});
            value = {
                .kind = Expression::Kind::Name, .text = name, .type = value.type, .meaning = Meaning::Local};
        }
    }

    void takeApart(Expression& value, Block& before) {
        if (std::ranges::none_of(value.operands,
                                 [this](const Expression& operand) { return changesMemory(operand); })) {
            return;
        }
        if (value.operands.size() == 1 || value.kind == Expression::Kind::Choice || value.text == "and" ||
            value.text == "or") {
            return takeApart(value.operands[0], before);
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
