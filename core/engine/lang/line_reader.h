#pragma once

#include "lang/lexer.h"

namespace chaselab::internal::lang {

/// Reads one line from left to right, with its expressions. What does not fit throws RuleError.
class LineReader {
public:
    explicit LineReader(const SourceLine& line) : tokens_(line.tokens) {}

    const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
    }
    bool atEnd() const { return peek().kind == Token::Kind::End; }
    /// Whether this word or sign comes next.
    bool sees(std::string_view text, std::size_t ahead = 0) const {
        return peek(ahead).kind != Token::Kind::Text && peek(ahead).text == text;
    }

    const Token& take();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void expectEnd() const;
    /// `wanted` is such as "a name".
    const Token& take(Token::Kind kind, const std::string& wanted);
    /// A word that is no keyword.
    const Token& name();
    std::string type();
    /// Perhaps with a minus sign.
    double number();
    Expression expression();

    [[noreturn]] void refuse(const std::string& wanted) const;

private:
    Expression binary(int leastPrecedence);
    Expression operand();
    Expression primary();
    /// Reads something inside another thing, and counts how deep that goes.
    template <class Read>
    Expression nested(const Read& read);

    const std::vector<Token>& tokens_;
    std::size_t next_ = 0;
    int depth_ = 0;
};

} // namespace chaselab::internal::lang
