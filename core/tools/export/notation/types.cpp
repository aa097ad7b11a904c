#include "export/notation/tokens.h"

#include <map>
#include <stdexcept>

namespace chaselab::internal::notation {
namespace {

using TypeScope = std::map<std::string, std::string, std::less<>>;

/// What every language file has a pattern for, with the type of its result.
const TypeScope& builtInTypes() {
    static const TypeScope types{
        {"PI", "num"},          {"ZERO", "vec"},       {"abs", "num"},    {"min", "num"},
        {"max", "num"},         {"clamp", "num"},      {"sqrt", "num"},   {"round", "int"},
        {"float", "num"},       {"vec", "vec"},        {"length", "num"}, {"dot", "num"},
        {"cross", "num"},       {"distance", "num"},   {"angle", "num"},  {"angle_to", "num"},
        {"rotated", "vec"},     {"normalized", "vec"}, {"count", "int"},  {"push", "void"},
        {"drop_first", "void"}, {"clear", "void"},     {"sort", "void"}};
    return types;
}

std::string elementOf(const std::string& list) {
    return list.substr(0, list.find('['));
}

std::string resultType(const Expression& expression, const Program& program, const TypeScope& scope) {
    const std::vector<Expression>& operands = expression.operands;
    switch (expression.kind) {
    case Expression::Kind::Literal:
        return expression.type;
    case Expression::Kind::Index:
        return elementOf(operands[0].type);
    case Expression::Kind::Unary:
    case Expression::Kind::Choice:
        return operands.back().type;
    case Expression::Kind::Binary:
        return precedenceOf(expression.text) < precedenceOf("+") ? "bool" : operands[0].type;
    case Expression::Kind::Member:
        if (const Record* record = named(program.records, operands[0].type)) {
            const Variable* field = named(record->fields, expression.text);
            return field != nullptr ? field->type : "";
        }
        return expression.text == "x" || expression.text == "y" ? "num" : "";
    default:
        const bool isCall = expression.kind == Expression::Kind::Call;
        const auto found = scope.find(expression.text + (isCall ? "()" : ""));
        return found != scope.end() ? found->second : "";
    }
}

void inferExpression(Expression& expression, const Program& program, const TypeScope& scope) {
    for (Expression& operand : expression.operands) {
        inferExpression(operand, program, scope);
    }
    expression.type = resultType(expression, program, scope);
    if (expression.type.empty()) {
        throw std::logic_error("an export template uses the unknown name " + expression.text);
    }
}

void inferBlock(std::vector<Statement>& block, const Program& program, TypeScope scope) {
    for (Statement& statement : block) {
        for (Expression& operand : statement.operands) {
            inferExpression(operand, program, scope);
        }
        if (statement.kind != "assign" && !statement.name.empty()) {
            scope[statement.name] = elementOf(statement.operands[0].type);
        }
        if (!statement.body.empty()) {
            inferBlock(statement.body, program, scope);
        }
    }
}

} // namespace

void inferTypes(Program& program) {
    TypeScope globals;
    for (const auto& [name, type] : builtInTypes()) {
        globals[name[0] < 'a' ? name : name + "()"] = type;
    }
    for (Variable& constant : program.constants) {
        inferExpression(constant.value, program, globals);
        globals[constant.name] = constant.type = constant.value.type;
    }
    for (const Variable& field : program.fields) {
        globals[field.name] = field.type;
    }
    for (const Record& record : program.records) {
        globals[record.name + "()"] = record.name;
    }
    for (const Function& function : program.functions) {
        globals[function.name + "()"] = function.type;
    }
    for (Function& function : program.functions) {
        TypeScope scope = globals;
        for (const Variable& parameter : function.parameters) {
            scope[parameter.name] = parameter.type;
        }
        inferBlock(function.body, program, std::move(scope));
    }
}

} // namespace chaselab::internal::notation
