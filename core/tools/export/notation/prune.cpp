#include "export/notation/program.h"

namespace chaselab::internal::notation {
namespace {

bool anyWithin(const Expression& expression, const ExpressionTest& test) {
    return test(expression) || std::ranges::any_of(expression.operands, [&](const Expression& operand) {
               return anyWithin(operand, test);
           });
}

bool anyInProgram(const Program& program, const ExpressionTest& test) {
    return std::ranges::any_of(program.functions,
                               [&](const Function& function) { return anyExpression(function.body, test); });
}

ExpressionTest isNamed(Expression::Kind kind, std::string_view name) {
    return [=](const Expression& expression) { return expression.kind == kind && expression.text == name; };
}

void dropArgument(std::vector<Expression>& expressions, std::string_view callee, std::ptrdiff_t index) {
    for (Expression& expression : expressions) {
        if (expression.kind == Expression::Kind::Call && expression.text == callee &&
            index < std::ssize(expression.operands)) {
            expression.operands.erase(expression.operands.begin() + index);
        }
        dropArgument(expression.operands, callee, index);
    }
}

void dropArgument(std::vector<Statement>& block, std::string_view callee, std::ptrdiff_t index) {
    for (Statement& statement : block) {
        dropArgument(statement.operands, callee, index);
        dropArgument(statement.body, callee, index);
    }
}

/// Removes the idle parameters of a function, or fields of a record, with the arguments given for them.
std::size_t dropIdleInputs(Program& program, std::string_view callee, std::vector<Variable>& inputs,
                           const std::function<bool(const Variable&)>& isUsed) {
    const std::size_t before = inputs.size();
    for (std::ptrdiff_t i = std::ssize(inputs) - 1; i >= 0; --i) {
        if (!inputs[i].isPublic && !isUsed(inputs[i])) {
            inputs.erase(inputs.begin() + i);
            for (Function& caller : program.functions) {
                dropArgument(caller.body, callee, i);
            }
        }
    }
    return before - inputs.size();
}

std::size_t dropIdleLocals(std::vector<Statement>& block) {
    std::size_t dropped = 0;
    for (std::ptrdiff_t i = std::ssize(block) - 1; i >= 0; --i) {
        dropped += dropIdleLocals(block[i].body);
        if (block[i].kind == "let" && !mentions(block, block[i].name)) {
            block.erase(block.begin() + i);
            ++dropped;
        }
    }
    return dropped;
}

std::size_t pruneOnce(Program& program) {
    std::size_t dropped = 0;
    for (std::ptrdiff_t i = std::ssize(program.functions) - 1; i >= 0; --i) {
        Function& function = program.functions[i];
        dropped += dropIdleLocals(function.body);
        if (function.isPublic) {
            continue;
        }
        if (!anyInProgram(program, isNamed(Expression::Kind::Call, function.name))) {
            program.functions.erase(program.functions.begin() + i);
            ++dropped;
            continue;
        }
        dropped += dropIdleInputs(program, function.name, function.parameters,
                                  [&](const Variable& input) { return mentions(function.body, input.name); });
    }
    for (Record& record : program.records) {
        dropped += dropIdleInputs(program, record.name, record.fields, [&](const Variable& field) {
            return anyInProgram(program, [&](const Expression& expression) {
                return expression.kind == Expression::Kind::Member && expression.text == field.name &&
                       expression.operands[0].type == record.name;
            });
        });
    }
    return dropped;
}

} // namespace

bool anyExpression(const std::vector<Statement>& body, const ExpressionTest& test) {
    return std::ranges::any_of(body, [&](const Statement& statement) {
        return anyExpression(statement.body, test) ||
               std::ranges::any_of(statement.operands,
                                   [&](const Expression& operand) { return anyWithin(operand, test); });
    });
}

bool mentions(const std::vector<Statement>& body, std::string_view name) {
    return anyExpression(body, isNamed(Expression::Kind::Name, name));
}

void prune(Program& program) {
    // Each removal can leave something else unused.
    while (pruneOnce(program) > 0) {
    }
    const auto isIdle = [&](const Variable& variable) {
        return !variable.isPublic && !anyInProgram(program, isNamed(Expression::Kind::Name, variable.name));
    };
    std::erase_if(program.constants, isIdle);
    std::erase_if(program.fields, isIdle);
    std::erase_if(program.records, [](const Record& record) { return record.fields.empty(); });
}

} // namespace chaselab::internal::notation
