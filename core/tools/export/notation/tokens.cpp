#include "export/notation/tokens.h"

#include "text/words.h"

#include <array>
#include <stdexcept>

namespace chaselab::internal::notation {

int precedenceOf(std::string_view token) {
    constexpr std::array<std::string_view, 5> levels{" or ", " and ", " < <= > >= == != ", " + - ", " * / "};
    const std::string spaced = ' ' + std::string(token) + ' ';
    const auto found = std::ranges::find_if(
        levels, [&](std::string_view level) { return level.find(spaced) != level.npos; });
    return found == levels.end() ? 0 : static_cast<int>(found - levels.begin()) + 1;
}

Tokens::Tokens(std::string_view line) : line_(line), rest_(trimmed(line)) {}

std::string_view Tokens::peek() const {
    if (rest_.empty()) {
        return {};
    }
    std::size_t size =
        rest_.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
    if (rest_[0] >= '0' && rest_[0] <= '9') {
        size = rest_.find_first_not_of("0123456789.e+-"); // Operators have spaces round them.
    } else if (size == 0) {
        size = rest_.substr(1).starts_with('=') || rest_.starts_with("->") || rest_.starts_with("[]") ? 2 : 1;
    }
    return rest_.substr(0, size);
}

std::string Tokens::take() {
    const std::string_view token = peek();
    if (token.empty()) {
        throw std::logic_error("an export template's line ends too soon: " + std::string(line_));
    }
    rest_ = trimmed(rest_.substr(token.size()));
    return std::string(token);
}

bool Tokens::accept(std::string_view token) {
    return peek() == token && (token.empty() || !take().empty());
}

void Tokens::expect(std::string_view token) {
    if (!accept(token)) {
        throw std::logic_error("an export template has a stray " + inQuotes(peek()) + ": " +
                               std::string(line_));
    }
}

std::string Tokens::type() {
    const std::string name = take();
    return accept("[]") ? name + "[]" : name;
}

Expression Tokens::expression() {
    Expression condition = binary(1);
    if (!accept("?")) {
        return condition;
    }
    Expression first = binary(1);
    expect(":");
    return {Expression::Kind::Choice, "?", {std::move(condition), std::move(first), expression()}};
}

Expression Tokens::binary(int leastPrecedence) {
    Expression left = operand();
    while (precedenceOf(peek()) >= leastPrecedence) {
        const std::string sign = take();
        left = {Expression::Kind::Binary, sign, {std::move(left), binary(precedenceOf(sign) + 1)}};
    }
    return left;
}

Expression Tokens::operand() {
    if (peek() == "-" || peek() == "not") {
        return {Expression::Kind::Unary, take(), {operand()}};
    }
    Expression value = primary();
    while (peek() == "." || peek() == "[") {
        if (take() == ".") {
            value = {Expression::Kind::Member, take(), {std::move(value)}};
        } else {
            value = {Expression::Kind::Index, "", {std::move(value), expression()}};
            expect("]");
        }
    }
    return value;
}

Expression Tokens::primary() {
    if (accept("(")) {
        Expression inner = expression();
        expect(")");
        return inner;
    }
    const std::string word = take();
    if (word == "true" || word == "false") {
        return {Expression::Kind::Literal, word, {}, "bool"};
    }
    if (word[0] >= '0' && word[0] <= '9') {
        return {Expression::Kind::Literal, word, {}, word.find_first_of(".e") == word.npos ? "int" : "num"};
    }
    if (!accept("(")) {
        return {Expression::Kind::Name, word};
    }
    Expression call{Expression::Kind::Call, word};
    while (!accept(")")) {
        call.operands.push_back(expression());
        accept(",");
    }
    return call;
}

} // namespace chaselab::internal::notation
