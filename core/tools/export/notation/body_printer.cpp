#include "export/notation/body_printer.h"

#include "export/notation/tokens.h"
#include "text/words.h"

namespace chaselab::internal::notation {
namespace {

constexpr int unaryPrecedence = 8;
constexpr int atomPrecedence = 9;

} // namespace

std::string BodyPrinter::roleOf(const Function& function) const {
    if (function.isPublic) {
        return "public function";
    }
    const bool needsObject = anyExpression(function.body, [this](const Expression& value) {
        if (value.kind == Expression::Kind::Call) {
            const Function* callee = named(program_.functions, value.text);
            return callee != nullptr && roleOf(*callee) != "helper";
        }
        return value.type == memberRecord ||
               (value.kind == Expression::Kind::Name && named(program_.fields, value.text) != nullptr);
    });
    return needsObject ? "private function" : "helper";
}

std::string BodyPrinter::initialValue(const std::string& type) {
    if (type.ends_with("[]")) {
        return dialect_.write("new list", {{"type", dialect_.type(type)}});
    }
    if (type == "vec") {
        return dialect_.write("ZERO");
    }
    return type == "num" ? dialect_.write("number", {{"digits", "0.0"}, {"short", "0"}})
                         : (type == "int" ? "0" : "false");
}

std::string BodyPrinter::bracketed(const Expression& value, int leastPrecedence) {
    const Printed printed = print(value);
    return printed.precedence < leastPrecedence ? '(' + printed.text + ')' : printed.text;
}

std::string BodyPrinter::name(const std::string& text) {
    if (named(program_.constants, text) != nullptr) {
        return dialect_.spell("constant", text);
    }
    if (const Variable* field = named(program_.fields, text)) {
        const std::string spelled = dialect_.spell(field->isPublic ? "public field" : "private field", text);
        return dialect_.write("own", {{"name", spelled}});
    }
    return text[0] < 'a' ? dialect_.write(text) : dialect_.spell("local", text == "me" ? "member" : text);
}

BodyPrinter::Printed BodyPrinter::binary(const std::string& sign, const Expression& left,
                                         const Expression& right) {
    const std::string key = left.type + ' ' + sign;
    if (dialect_.has(key)) {
        return {dialect_.write(key, {{"0", expression(left)}, {"1", expression(right)}})};
    }
    dialect_.noteUse(key);
    const int precedence = precedenceOf(sign);
    // Compilers ask for brackets round an `and` inside an `or`.
    const int least = sign == "or" ? precedenceOf("and") + 1 : precedence;
    return {bracketed(left, least) + ' ' +
                (dialect_.has("operator " + sign) ? dialect_.write("operator " + sign) : sign) + ' ' +
                bracketed(right, std::max(least, precedence + 1)),
            precedence};
}

std::string BodyPrinter::construct(const Record& record, const std::vector<Expression>& arguments) {
    std::vector<std::string> values;
    std::vector<std::string> pairs;
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        const Variable& field = record.fields[i];
        const std::string key = dialect_.spell("public field", field.name);
        values.push_back(i < arguments.size() ? expression(arguments[i]) : initialValue(field.type));
        pairs.push_back(key == values.back() ? key : key + ": " + values.back());
    }
    values.resize(arguments.size());
    return dialect_.write(
        "new record",
        {{"type", record.name}, {"values", joined(values, ", ")}, {"pairs", joined(pairs, ", ")}});
}

std::string BodyPrinter::call(const Expression& value) {
    if (const Record* record = named(program_.records, value.text)) {
        return construct(*record, value.operands);
    }
    std::vector<std::string> arguments;
    TemplateValues numbered;
    for (const Expression& operand : value.operands) {
        numbered[std::to_string(arguments.size())] = expression(operand);
        arguments.push_back(expression(operand));
    }
    if (const Function* function = named(program_.functions, value.text)) {
        const std::string role = roleOf(*function);
        const std::string callee = dialect_.spell(role, function->name);
        return (role == "helper" ? callee : dialect_.write("own", {{"name", callee}})) + '(' +
               joined(arguments, ", ") + ')';
    }
    numbered["object"] = bracketed(value.operands.at(0), atomPrecedence);
    return dialect_.write(value.text, numbered);
}

BodyPrinter::Printed BodyPrinter::print(const Expression& value) {
    const std::vector<Expression>& operands = value.operands;
    switch (value.kind) {
    case Expression::Kind::Literal:
        if (value.type == "num") {
            const std::string brief =
                value.text.substr(0, value.text.size() - (value.text.ends_with(".0") ? 2 : 0));
            return {dialect_.write("number", {{"digits", value.text}, {"short", brief}})};
        }
        return {value.text};
    case Expression::Kind::Name:
        return {name(value.text)};
    case Expression::Kind::Member:
        return {bracketed(operands[0], atomPrecedence) + '.' + dialect_.spell("public field", value.text)};
    case Expression::Kind::Index:
        return {expression(operands[0]) + '[' + expression(operands[1]) + ']'};
    case Expression::Kind::Call:
        return {call(value)};
    case Expression::Kind::Unary: {
        const std::string operand = bracketed(operands[0], atomPrecedence);
        return {value.text == "-" ? '-' + operand : dialect_.write("not", {{"0", operand}}), unaryPrecedence};
    }
    case Expression::Kind::Binary:
        return binary(value.text, operands[0], operands[1]);
    case Expression::Kind::Choice:
        break;
    }
    return {dialect_.write("choice", {{"condition", bracketed(operands[0], 1)},
                                      {"0", bracketed(operands[1], 1)},
                                      {"1", bracketed(operands[2], 1)}}),
            0};
}

std::string BodyPrinter::assignment(const Statement& statement) {
    const Expression& place = statement.operands[0];
    const std::string sign = statement.name.substr(0, 1);
    if (dialect_.has(place.type + ' ' + sign)) {
        return expression(place) + " = " + binary(sign, place, statement.operands[1]).text;
    }
    dialect_.noteUse(place.type + ' ' + sign);
    dialect_.noteUse(place.type + ' ' + statement.name);
    return expression(place) + ' ' + statement.name + ' ' + expression(statement.operands[1]);
}

std::string BodyPrinter::block(const std::vector<Statement>& statements) {
    std::string text;
    for (const Statement& statement : statements) {
        const bool assigns = statement.kind == "assign";
        TemplateValues values{{"body", block(statement.body)}};
        if (!statement.operands.empty()) {
            const std::string& type = statement.operands[0].type;
            values["value"] = assigns ? assignment(statement) : expression(statement.operands[0]);
            values["type"] = dialect_.type(type.substr(0, type.find('[')));
            values["shared"] = templateFlag(type == memberRecord);
        }
        if (!assigns && !statement.name.empty()) {
            values["name"] = name(statement.name);
        }
        if (statement.kind == "else" && dialect_.has("else follows brace")) {
            text += ' ';
        } else if (!text.empty()) {
            text += statement.startsParagraph ? "\n\n" : "\n";
        }
        if (!statement.comment.empty()) {
            text += dialect_.comment("comment", statement.comment) + '\n';
        }
        text += dialect_.write(assigns ? "do" : statement.kind, values);
    }
    return text;
}

} // namespace chaselab::internal::notation
