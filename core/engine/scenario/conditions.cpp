#include "scenario/conditions.h"

#include "lang/lexer.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/words.h"

namespace chaselab::internal {
namespace {

struct WrittenNumber {
    double value = 0;
    lang::TextSpan span;
};

bool endsOperand(const lang::Token& token) {
    return token.kind == lang::Token::Kind::Sign
               ? token.text == ")"
               : token.text != "and" && token.text != "or" && token.text != "not";
}

std::vector<WrittenNumber> writtenNumbers(std::string_view text) {
    std::vector<WrittenNumber> numbers;
    for (const lang::SourceLine& line : lang::splitIntoLines(text).lines) {
        const std::vector<lang::Token>& tokens = line.tokens;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (tokens[i].kind != lang::Token::Kind::Number) {
                continue;
            }
            WrittenNumber number{parseNumber(tokens[i].text).value_or(0), tokens[i].span};
            if (i > 0 && tokens[i - 1].text == "-" && (i == 1 || !endsOperand(tokens[i - 2])) &&
                tokens[i - 1].span.line == number.span.line) {
                number.value = -number.value;
                number.span.length += number.span.column - tokens[i - 1].span.column;
                number.span.column = tokens[i - 1].span.column;
            }
            numbers.push_back(number);
        }
    }
    return numbers;
}

std::string withSpanReplaced(std::string text, lang::TextSpan span, std::string_view replacement) {
    const auto after = [&text](std::size_t byte, int characters) {
        return byte + firstCharacters(std::string_view(text).substr(byte), characters).size();
    };
    std::size_t lineStart = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    for (int line = 1; line < span.line; ++line) {
        lineStart = text.find('\n', lineStart) + 1;
    }
    const std::size_t first = after(lineStart, span.column - 1);
    return text.replace(first, after(first, span.length) - first, replacement);
}

} // namespace

std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> values;
    std::ranges::transform(writtenNumbers(text), std::back_inserter(values), &WrittenNumber::value);
    return values;
}

std::string withNumber(std::string_view text, std::size_t which, double value) {
    return withSpanReplaced(std::string(text), writtenNumbers(text).at(which).span, formatNumber(value));
}

std::vector<StateMention> statesMentionedIn(std::string_view text) {
    std::vector<StateMention> mentions;
    for (const lang::SourceLine& line : lang::splitIntoLines(text).lines) {
        for (std::size_t i = 2; i < line.tokens.size(); ++i) {
            if (line.tokens[i].kind == lang::Token::Kind::Text && line.tokens[i - 2].text == "mates_in") {
                mentions.push_back({line.tokens[i].text, line.tokens[i].span});
            }
        }
    }
    return mentions;
}

std::optional<lang::RuleError> unknownStateIn(std::string_view text, std::span<const std::string> states) {
    for (const auto& [state, span] : statesMentionedIn(text)) {
        if (std::ranges::count(states, state) == 0) {
            return lang::RuleError(span, states.empty() ? "unknown state " + inQuotes(state) +
                                                              ": the group has no states"
                                                        : unknownName("state", state, states));
        }
    }
    return std::nullopt;
}

std::string withStateRenamed(std::string_view text, std::string_view from, std::string_view to) {
    const char quote = to.find('"') == std::string_view::npos ? '"' : '\'';
    std::vector<StateMention> mentions = statesMentionedIn(text);
    std::erase_if(mentions, [from](const StateMention& mention) { return mention.state != from; });
    if (!mentions.empty() && to.find(quote) != std::string_view::npos) {
        throw InputError("", "mates_in() names this state, so its name cannot have both kinds of quote");
    }
    std::string renamed(text);
    for (; !mentions.empty(); mentions.pop_back()) {
        renamed = withSpanReplaced(std::move(renamed), mentions.back().span, quote + std::string(to) + quote);
    }
    return renamed;
}

} // namespace chaselab::internal
