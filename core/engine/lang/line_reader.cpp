#include "lang/line_reader.h"

#include "lang/vocabulary.h"
#include "text/numbers.h"
#include "text/words.h"

#include <array>
#include <limits>

namespace chaselab::internal::lang {
namespace {

/// A chain such as a + b + c is as high as it is long, and whatever walks the tree must fit the stack.
constexpr int mostHeight = 256;

template <class... Operands>
Expression joinedBy(Expression::Kind kind, const Token& sign, Operands... operands) {
    Expression whole{
        .kind = kind, .text = sign.text, .span = sign.span, .height = 1 + std::max({operands.height...})};
    if (whole.height > mostHeight) {
        throw RuleError(sign.span, "this chain is past the limit of 256 operations; split it with `let`");
    }
    (whole.operands.push_back(std::move(operands)), ...);
    return whole;
}

/// For what people bring along from other languages.
std::string_view adviceOn(const Token& token) {
    constexpr auto advice = std::to_array<std::array<std::string_view, 2>>({
        {"&&", "write `and`"},
        {"&", "write `and`"},
        {"||", "write `or`"},
        {"|", "write `or`"},
        {"!", "write `not`"},
        {"=", "compare with `==`"},
        {"**", "write x * x, or sqrt(x)"},
        {"^", "write x * x, or sqrt(x)"},
        {"//", "a comment starts with #"},
        {";", "each statement has a line of its own"},
        {"{", "a block is indented after a colon"},
        {"}", "a block is indented after a colon"},
        {"\u2013", "write a plain `-`"},
        {"\u2212", "write a plain `-`"},
        {"\u00d7", "write `*`"},
        {"\u201c", "write a plain `\"`"},
        {"\u2018", "write a plain `\"`"},
        {"if", "choose a value with `condition ? a : b`"},
    });
    for (const auto& [sign, words] : advice) {
        if (token.text == sign) {
            return words;
        }
    }
    if (printable(token.text) != token.text) {
        return "that is a hidden control character";
    }
    return static_cast<unsigned char>(token.text.front()) >= 0x80 ? "a name has only a to z, digits and _"
                                                                  : "";
}

double valueOfNumber(const Token& token) {
    const std::optional<double> value = parseNumber(token.text);
    if (!value || *value > std::numeric_limits<float>::max()) {
        throw RuleError(token.span, "the number " + inQuotes(token.text) + " is out of range");
    }
    return *value;
}

} // namespace

int precedenceOf(std::string_view sign) {
    constexpr std::array<std::string_view, 5> levels{" or ", " and ", " < <= > >= == != ", " + - ",
                                                     " * / % "};
    const std::string spaced = ' ' + std::string(sign) + ' ';
    const auto found = std::ranges::find_if(
        levels, [&](std::string_view level) { return level.find(spaced) != level.npos; });
    return found == levels.end() ? 0 : static_cast<int>(found - levels.begin()) + 1;
}

void LineReader::refuse(const std::string& wanted) const {
    const Token& token = peek();
    if (atEnd()) {
        throw RuleError(token.span, "the line ends where " + wanted + " should follow");
    }
    const std::string_view advice = token.kind == Token::Kind::Text ? "" : adviceOn(token);
    throw RuleError(token.span, "expected " + wanted + ", not " + inQuotes(token.text) +
                                    (advice.empty() ? "" : "; " + std::string(advice)));
}

const Token& LineReader::take() {
    const Token& token = peek();
    ++next_;
    return token;
}

bool LineReader::accept(std::string_view text) {
    const bool isThere = sees(text);
    next_ += isThere ? 1 : 0;
    return isThere;
}

void LineReader::expect(std::string_view text) {
    if (!accept(text)) {
        refuse(inQuotes(text));
    }
}

void LineReader::expectEnd() const {
    if (!atEnd()) {
        refuse("the end of the line");
    }
}

const Token& LineReader::take(Token::Kind kind, const std::string& wanted) {
    if (peek().kind != kind) {
        refuse(wanted);
    }
    return take();
}

const Token& LineReader::name() {
    const Token& token = take(Token::Kind::Word, "a name");
    if (std::ranges::count(keywords(), token.text) > 0) {
        throw RuleError(token.span,
                        inQuotes(token.text) + " is a word of the language, and cannot be a name");
    }
    return token;
}

std::string LineReader::type() {
    const std::string word = take(Token::Kind::Word, "a type (num, vec or bool)").text;
    return accept("[]") ? word + "[]" : word;
}

double LineReader::number() {
    const double sign = accept("-") ? -1 : 1;
    return sign * valueOfNumber(take(Token::Kind::Number, "a number"));
}

template <class Read>
Expression LineReader::nested(const Read& read) {
    if (++depth_ > mostNesting) {
        throw RuleError(peek().span, "nesting is past the limit of 64 levels");
    }
    Expression inner = read();
    --depth_;
    return inner;
}

Expression LineReader::expression() {
    Expression condition = binary(1);
    if (!sees("?")) {
        return condition;
    }
    const Token& sign = take();
    Expression first = nested([this] { return expression(); });
    expect(":");
    return joinedBy(Expression::Kind::Choice, sign, std::move(condition), std::move(first),
                    nested([this] { return expression(); }));
}

Expression LineReader::binary(int leastPrecedence) {
    Expression left = operand();
    while (peek().kind != Token::Kind::Text && precedenceOf(peek().text) >= leastPrecedence) {
        const Token& sign = take();
        left = joinedBy(Expression::Kind::Binary, sign, std::move(left), binary(precedenceOf(sign.text) + 1));
    }
    return left;
}

Expression LineReader::operand() {
    if (sees("-") || sees("not")) {
        // `not a < b` denies the comparison.
        const Token& sign = take();
        return joinedBy(Expression::Kind::Unary, sign,
                        nested([&] { return sign.text == "-" ? operand() : binary(precedenceOf("<")); }));
    }
    Expression value = primary();
    while (sees(".") || sees("[")) {
        if (const Token& sign = take(); sign.text == ".") {
            value = joinedBy(Expression::Kind::Member, take(Token::Kind::Word, "a name"), std::move(value));
        } else {
            value = joinedBy(Expression::Kind::Index, sign, std::move(value),
                             nested([this] { return expression(); }));
            expect("]");
        }
    }
    return value;
}

Expression LineReader::primary() {
    if (accept("(")) {
        Expression inner = nested([this] { return expression(); });
        expect(")");
        return inner;
    }
    const Token& token = peek();
    if (token.kind == Token::Kind::Number) {
        valueOfNumber(take());
        return {.text = token.text, .type = "num", .span = token.span};
    }
    if (token.kind == Token::Kind::Text || sees("true") || sees("false")) {
        return {.text = take().text,
                .type = token.kind == Token::Kind::Text ? "text" : "bool",
                .span = token.span};
    }
    if (token.kind != Token::Kind::Word || std::ranges::count(keywords(), token.text) > 0) {
        refuse("a value");
    }
    Expression value{.kind = Expression::Kind::Name, .text = take().text, .span = token.span};
    if (accept("(")) {
        value.kind = Expression::Kind::Call;
        while (!accept(")")) {
            value.operands.push_back(nested([this] { return expression(); }));
            value.height = std::max(value.height, value.operands.back().height + 1);
            if (!accept(",") && !sees(")")) {
                refuse("a comma or \")\"");
            }
        }
    }
    return value;
}

} // namespace chaselab::internal::lang
