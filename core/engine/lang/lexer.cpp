#include "lang/lexer.h"

#include "text/encoding.h"
#include "text/words.h"

#include <utility>

namespace chaselab::internal::lang {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           isDigit(letter);
}

template <class Test>
std::size_t endOfRun(std::string_view text, std::size_t from, const Test& test) {
    while (from < text.size() && test(text[from])) {
        ++from;
    }
    return from;
}

std::size_t numberLength(std::string_view text) {
    std::size_t end = endOfRun(text, 0, isDigit);
    if (text.substr(end).starts_with('.') && !text.substr(end).starts_with("..")) {
        end = endOfRun(text, end + 1, isDigit);
    }
    if (end + 1 < text.size() && (text[end] == 'e' || text[end] == 'E')) {
        const std::size_t digits = end + (text[end + 1] == '-' || text[end + 1] == '+' ? 2 : 1);
        const std::size_t last = endOfRun(text, digits, isDigit);
        end = last > digits ? last : end;
    }
    return end;
}

std::size_t signLength(std::string_view text) {
    for (const std::string_view pair :
         {"<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "->", "..", "[]", "&&", "||", "**", "//"}) {
        if (text.starts_with(pair)) {
            return 2;
        }
    }
    return endOfRun(text, 1, continuesCharacter);
}

/// Takes the token that `rest` starts with.
Token takeToken(std::string_view& rest, TextSpan span) {
    Token token{Token::Kind::Sign, {}, span};
    std::size_t size = signLength(rest);
    if (isDigit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && isDigit(rest[1]))) {
        token.kind = Token::Kind::Number;
        size = numberLength(rest);
    } else if (isWordLetter(rest[0])) {
        token.kind = Token::Kind::Word;
        size = endOfRun(rest, 0, isWordLetter);
    } else if (rest[0] == '"' || rest[0] == '\'') {
        token.kind = Token::Kind::Text;
        size = rest.find(rest[0], 1) + 1;
        if (size == 0) {
            throw RuleError(span, "this text has no closing quote");
        }
    }
    const std::string_view whole = rest.substr(0, size);
    token.text = token.kind == Token::Kind::Text ? whole.substr(1, size - 2) : whole;
    token.span.length = static_cast<int>(characterCount(whole));
    rest.remove_prefix(size);
    return token;
}

class LineSplitter {
public:
    void read(std::string_view rest, int number) {
        constexpr int tabWidth = 4;
        constexpr std::string_view noBreakSpace = "\u00a0"; // As in text that is copied from a web page.
        const bool isFresh = line_.tokens.empty();
        int indent = 0;
        for (TextSpan span{number}; !rest.empty() && rest[0] != '#';) {
            if (rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r' || rest.starts_with(noBreakSpace)) {
                indent += rest[0] == '\t' ? tabWidth - indent % tabWidth : 1;
                rest.remove_prefix(rest.starts_with(noBreakSpace) ? noBreakSpace.size() : 1);
                ++span.column;
                continue;
            }
            line_.indent = line_.tokens.empty() ? indent : line_.indent;
            span.column += add(takeToken(rest, span)).length;
        }
        const std::string remark = printable(trimmed(rest.substr(rest.empty() ? 0 : 1)));
        if (!line_.tokens.empty()) {
            line_.remark = isFresh || !remark.empty() ? remark : line_.remark;
            endLine();
        } else if (!rest.empty()) {
            line_.comment.push_back(remark);
        } else if (source_.lines.empty() && source_.header.empty()) {
            source_.header = std::exchange(line_.comment, {});
        } else {
            line_.followsBlank = true;
        }
    }

    Source finish() {
        if (!open_.empty()) {
            throw RuleError(open_.back(), "this bracket is never closed");
        }
        if (source_.header.empty() && !source_.lines.empty()) {
            source_.header = std::exchange(source_.lines.front().comment, {});
        }
        return std::move(source_);
    }

private:
    TextSpan add(Token token) {
        if (token.kind == Token::Kind::Sign && token.text == "(") {
            open_.push_back(token.span);
        } else if (token.kind == Token::Kind::Sign && token.text == ")" && !open_.empty()) {
            open_.pop_back();
        }
        return line_.tokens.emplace_back(std::move(token)).span;
    }

    void endLine() {
        if (open_.empty()) {
            const TextSpan last = line_.tokens.back().span;
            line_.tokens.push_back({Token::Kind::End, {}, {last.line, last.column + last.length}});
            source_.lines.push_back(std::exchange(line_, {}));
        }
    }

    Source source_;
    SourceLine line_;
    std::vector<TextSpan> open_; ///< Brackets.
};

} // namespace

Source splitIntoLines(std::string_view text) {
    if (text.size() > mostRuleBytes) {
        throw RuleError({}, "the text is past the limit of 64 KiB");
    }
    text = withoutByteOrderMark(text);
    LineSplitter splitter;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        splitter.read(line, ++number);
    }
    return splitter.finish();
}

} // namespace chaselab::internal::lang
