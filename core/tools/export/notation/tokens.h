#pragma once

#include "export/notation/program.h"

namespace chaselab::internal::notation {

/// How tightly a binary operator binds, from 1 up; 0 for anything else.
int precedenceOf(std::string_view token);

/// One line of notation, read from left to right.
class Tokens {
public:
    explicit Tokens(std::string_view line);

    std::string_view peek() const;
    std::string take();
    /// Takes the next token if it is this one.
    bool accept(std::string_view token);
    void expect(std::string_view token);

    std::string type();
    Expression expression();

private:
    Expression binary(int leastPrecedence);
    Expression operand();
    Expression primary();

    std::string_view line_;
    std::string_view rest_;
};

} // namespace chaselab::internal::notation
