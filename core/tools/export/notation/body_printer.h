#pragma once

#include "export/notation/dialect.h"
#include "export/notation/program.h"

namespace chaselab::internal::notation {

/// Prints statements and expressions in one language.
class BodyPrinter {
public:
    BodyPrinter(const Program& program, Dialect& dialect) : program_(program), dialect_(dialect) {}

    std::string block(const std::vector<Statement>& statements);
    std::string expression(const Expression& value) { return print(value).text; }
    /// What a field of this type starts as.
    std::string initialValue(const std::string& type);

    /// "public function", "private function", or "helper" if it needs no object.
    std::string roleOf(const Function& function) const;

private:
    struct Printed {
        std::string text;
        int precedence = 9; ///< Of its outermost operator.
    };

    Printed print(const Expression& value);
    std::string bracketed(const Expression& value, int leastPrecedence);
    std::string name(const std::string& text);
    Printed binary(const std::string& sign, const Expression& left, const Expression& right);
    std::string call(const Expression& value);
    std::string construct(const Record& record, const std::vector<Expression>& arguments);
    std::string assignment(const Statement& statement);

    const Program& program_;
    Dialect& dialect_;
};

} // namespace chaselab::internal::notation
