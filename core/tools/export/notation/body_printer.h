#pragma once

#include "export/notation/names.h"
#include "export/notation/program.h"

namespace chaselab::internal::notation {

/// What the declarations of one class are called in a language.
class ClassNames {
public:
    /// Only with `hasHelpers` are the functions that need no object set apart as "helper".
    ClassNames(const Program& program, Dialect& language, bool hasHelpers);

    /// "public function", "private function" or "helper".
    std::string roleOf(const Function& function) const;
    std::string function(const Function& declared) { return scope.spell(roleOf(declared), declared.name); }
    std::string constant(const std::string& name) { return scope.spell("constant", name); }
    std::string field(const Variable& declared) {
        return scope.spell(declared.isPublic ? "public field" : "private field", declared.name);
    }
    std::string recordField(const std::string& record, const std::string& name);

    Dialect& dialect;
    NameScope scope;

private:
    NameSet methods_;
    std::map<std::string, NameScope> records_;
};

/// Prints the statements and expressions of one function.
class BodyPrinter {
public:
    BodyPrinter(const Program& program, ClassNames& names)
        : program_(program), names_(names), dialect_(names.dialect), locals_(names.dialect, &names.scope) {}

    std::string block(const Block& statements);
    std::string expression(const Expression& value) { return print(value).text; }
    std::string local(const std::string& name) { return locals_.spell("local", name); }
    /// What it is declared with, or else zero.
    std::string initialValue(const Variable& variable);

private:
    struct Printed {
        std::string text;
        int precedence = 9;
    };

    Printed print(const Expression& value);
    Printed binary(const std::string& sign, const Expression& left, const Expression& right);
    std::string bracketed(const Expression& value, int leastPrecedence);
    std::string literal(const Expression& value);
    std::string name(const Expression& value);
    std::string list(const Expression& value);
    Printed call(const Expression& value);
    std::string assignment(const Statement& statement);
    std::string statementAs(const std::string& pattern, const Statement& statement);

    const Program& program_;
    ClassNames& names_;
    Dialect& dialect_;
    NameScope locals_;
};

} // namespace chaselab::internal::notation
