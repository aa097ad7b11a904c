#include "export/notation/body_printer.h"

#include "export/safe_text.h"
#include "text/words.h"

#include <array>

namespace chaselab::internal::notation {
namespace {

constexpr int unaryPrecedence = 8;
constexpr int atomPrecedence = 9;

std::string patternOf(const Statement& statement) {
    constexpr std::array patterns{"let", "var", "do", "if", "repeat", "each", "return", "do"};
    return statement.operands.empty() ? "leave" : patterns.at(static_cast<std::size_t>(statement.kind));
}

} // namespace

ClassNames::ClassNames(const Program& program, Dialect& language, bool hasHelpers)
    : dialect(language), scope(language) {
    methods_ = withCallers(program, [hasHelpers](const Function& function) {
        bool needsObject = function.isPublic || !hasHelpers;
        forEachExpression(function.body, [&](const Expression& value) {
            needsObject |= value.meaning == Meaning::Shared || value.type == memberRecord;
        });
        return needsObject;
    });
    // What a game calls has the first pick of names.
    for (const bool isPublic : {true, false}) {
        for (const Function& declared : program.functions) {
            if (declared.isPublic == isPublic) {
                function(declared);
            }
        }
        for (const Variable& declared : program.shared) {
            if (declared.isPublic == isPublic) {
                field(declared);
            }
        }
        for (const Variable& declared : program.constants) {
            if (declared.isPublic == isPublic) {
                constant(declared.name);
            }
        }
    }
}

std::string ClassNames::roleOf(const Function& function) const {
    return function.isPublic                  ? "public function"
           : methods_.contains(function.name) ? "private function"
                                              : "helper";
}

std::string ClassNames::recordField(const std::string& record, const std::string& name) {
    return record == "vec" ? dialect.spell("public field", name)
                           : records_.try_emplace(record, dialect).first->second.spell("public field", name);
}

std::string BodyPrinter::initialValue(const Variable& variable) {
    const std::string& type = variable.type;
    if (!variable.value.text.empty()) {
        return expression(variable.value);
    }
    if (type.ends_with("[]")) {
        return dialect_.write("new list", {{"type", dialect_.type(type)}});
    }
    return type == "num"    ? literal(numberOf(0))
           : type == "int"  ? "0"
           : type == "bool" ? "false"
                            : dialect_.write(type == "vec" ? "ZERO" : "nothing");
}

std::string BodyPrinter::bracketed(const Expression& value, int leastPrecedence) {
    const Printed printed = print(value);
    return printed.precedence < leastPrecedence ? '(' + printed.text + ')' : printed.text;
}

std::string BodyPrinter::literal(const Expression& value) {
    if (value.type == "num") {
        const std::string brief =
            value.text.substr(0, value.text.size() - (value.text.ends_with(".0") ? 2 : 0));
        return dialect_.write("number", {{"digits", value.text}, {"short", brief}});
    }
    return value.type == "text" ? quotedForCode(value.text) : value.text;
}

std::string BodyPrinter::name(const Expression& value) {
    switch (value.meaning) {
    case Meaning::Constant:
        return names_.constant(value.text);
    case Meaning::Shared:
        return dialect_.write("own", {{"name", names_.field(*named(program_.shared, value.text))}});
    case Meaning::Local:
        return local(value.text);
    default:
        return dialect_.write(value.text);
    }
}

BodyPrinter::Printed BodyPrinter::binary(const std::string& sign, const Expression& left,
                                         const Expression& right) {
    const std::string key = left.type + ' ' + sign;
    if (dialect_.has(key)) {
        return {dialect_.write(key, {{"0", expression(left)}, {"1", expression(right)}})};
    }
    dialect_.noteUse(key);
    const int precedence = lang::precedenceOf(sign);
    // Compilers ask for brackets round an `and` inside an `or`, and languages rank comparisons differently.
    const bool compares = precedence == lang::precedenceOf("<");
    const auto side = [&](const Expression& operand, int least) {
        const bool isMixed = (sign == "or" && operand.text == "and") || (compares && operand.text == "not");
        return bracketed(operand, isMixed ? atomPrecedence : least);
    };
    const std::string first = side(left, precedence + (compares ? 1 : 0));
    return {first + ' ' + (dialect_.has("operator " + sign) ? dialect_.write("operator " + sign) : sign) +
                ' ' + side(right, precedence + 1),
            precedence};
}

std::string BodyPrinter::list(const Expression& value) {
    std::vector<std::string> items;
    items.reserve(value.operands.size());
    for (const Expression& operand : value.operands) {
        items.push_back(expression(operand) + ',');
    }
    return dialect_.write("list", {{"type", dialect_.type(value.type)}, {"items", joined(items, "\n")}});
}

BodyPrinter::Printed BodyPrinter::call(const Expression& value) {
    if (named(program_.records, value.text) != nullptr) {
        return {dialect_.write("new record", {{"type", value.text}})};
    }
    if (value.text == "list") {
        return {list(value)};
    }
    // A language's numbers may be single already, and its whole numbers may need no converting.
    if ((value.text == "single" || value.text == "float") && !dialect_.has(value.text)) {
        return print(value.operands[0]);
    }
    std::vector<std::string> arguments;
    TemplateValues numbered;
    for (const Expression& operand : value.operands) {
        const Printed printed = print(operand);
        if (arguments.empty()) {
            numbered["object"] =
                printed.precedence < atomPrecedence ? '(' + printed.text + ')' : printed.text;
        }
        numbered[std::to_string(arguments.size())] = printed.text;
        arguments.push_back(printed.text);
    }
    if (value.meaning != Meaning::Function) {
        return {dialect_.write(value.text, numbered)};
    }
    const Function& function = *named(program_.functions, value.text);
    const std::string callee = names_.function(function);
    return {(names_.roleOf(function) == "helper" ? callee : dialect_.write("own", {{"name", callee}})) + '(' +
            joined(arguments, ", ") + ')'};
}

BodyPrinter::Printed BodyPrinter::print(const Expression& value) {
    const std::vector<Expression>& operands = value.operands;
    switch (value.kind) {
    case Expression::Kind::Literal:
        return {literal(value)};
    case Expression::Kind::Name:
        return {name(value)};
    case Expression::Kind::Member:
        return {bracketed(operands[0], atomPrecedence) + '.' +
                names_.recordField(operands[0].type, value.text)};
    case Expression::Kind::Index:
        return {expression(operands[0]) + '[' + expression(operands[1]) + ']'};
    case Expression::Kind::Call:
        return call(value);
    case Expression::Kind::Unary:
        return {dialect_.write(value.text == "not"   ? "not"
                               : value.type == "vec" ? "minus vec"
                                                     : "minus",
                               {{"0", bracketed(operands[0], atomPrecedence)}}),
                unaryPrecedence};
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

std::string BodyPrinter::statementAs(const std::string& pattern, const Statement& statement) {
    const bool assigns = statement.kind == Statement::Kind::Assign;
    TemplateValues values;
    if (!assigns && !statement.name.empty()) {
        values["name"] = local(statement.name);
    }
    if (!statement.operands.empty()) {
        const std::string type = statement.operands[0].type.substr(0, statement.operands[0].type.find('['));
        values["value"] = assigns ? assignment(statement) : expression(statement.operands[0]);
        values["type"] = dialect_.type(type);
        values["shared"] = templateFlag(type == memberRecord);
    }
    values["body"] = block(statement.body);
    std::string text = dialect_.write(pattern, values);
    if (!statement.remark.empty()) {
        text.insert(std::min(text.find('\n'), text.size()), dialect_.comment("remark", {statement.remark}));
    }
    if (const Block& otherwise = statement.otherwise; !otherwise.empty()) {
        const bool chains =
            otherwise.size() == 1 && otherwise[0].kind == Statement::Kind::If && otherwise[0].comment.empty();
        text += dialect_.has("else follows brace") ? ' ' : '\n';
        text +=
            chains ? statementAs("elif", otherwise[0]) : dialect_.write("else", {{"body", block(otherwise)}});
    }
    return text;
}

std::string BodyPrinter::block(const Block& statements) {
    std::string text;
    for (const Statement& statement : statements) {
        text += text.empty() ? "" : statement.startsParagraph ? "\n\n" : "\n";
        if (!statement.comment.empty()) {
            text += dialect_.comment("comment", statement.comment) + '\n';
        }
        text += statementAs(patternOf(statement), statement);
    }
    return text.empty() && dialect_.has("pass") ? dialect_.write("pass") : text;
}

} // namespace chaselab::internal::notation
