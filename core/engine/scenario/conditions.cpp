#include "scenario/conditions.h"

#include "lang/lexer.h"
#include "lang/vocabulary.h"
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
    std::size_t lineStart = text.size() - withoutByteOrderMark(text).size();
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

std::vector<Mention> mentionsIn(std::string_view text) {
    using enum lang::Token::Kind;
    std::vector<Mention> found;
    for (const lang::SourceLine& line : lang::splitIntoLines(text).lines) {
        const std::vector<lang::Token>& tokens = line.tokens;
        for (std::size_t i = 2; i < tokens.size(); ++i) {
            if (tokens[i].kind == Word && tokens[i - 1].text == "." && tokens[i - 2].text == "me") {
                found.push_back({Named::Variable, tokens[i].text, tokens[i].span});
            }
            std::size_t before = i - 1;
            while (before > 0 && tokens[before].text == "(") {
                --before;
            }
            const lang::Word* word = tokens[i].kind == Text && before < i - 1
                                         ? lang::findWord(tokens[before].text, true)
                                         : nullptr;
            for (const auto& [noun, what] :
                 {std::pair("state", Named::State), {"group", Named::Group}, {"door", Named::Door}}) {
                if (word != nullptr && word->nameArgument() == noun) {
                    found.push_back({what, tokens[i].text, tokens[i].span, tokens[before].text});
                }
            }
        }
    }
    return found;
}

bool mentions(std::string_view text, Named what, std::string_view name) {
    return std::ranges::any_of(mentionsIn(text),
                               [&](const Mention& each) { return each.what == what && each.name == name; });
}

std::optional<lang::RuleError> unknownStateIn(std::string_view text, std::span<const std::string> states) {
    for (const Mention& mention : mentionsIn(text)) {
        if (mention.what == Named::State && std::ranges::count(states, mention.name) == 0) {
            return lang::RuleError(mention.span, states.empty() ? "unknown state " + inQuotes(mention.name) +
                                                                      ": the group has no states"
                                                                : unknownName("state", mention.name, states));
        }
    }
    return std::nullopt;
}

std::string withRenamed(std::string_view text, Named what, std::string_view from, std::string_view to) {
    const std::string quote = what == Named::Variable                  ? ""
                              : to.find('"') == std::string_view::npos ? "\""
                                                                       : "'";
    std::vector<Mention> found = mentionsIn(text);
    std::erase_if(found, [&](const Mention& each) { return each.what != what || each.name != from; });
    if (!found.empty() && !quote.empty() && to.find(quote) != std::string_view::npos) {
        throw InputError("",
                         found.front().function + "() names it, so its name cannot have both kinds of quote");
    }
    const std::string written = quote + std::string(to) + quote;
    std::string renamed(text);
    for (; !found.empty(); found.pop_back()) {
        renamed = withSpanReplaced(std::move(renamed), found.back().span, written);
    }
    return renamed;
}

std::vector<std::string> statementsIn(std::string_view text) {
    const lang::Source source = lang::splitIntoLines(text);
    std::vector<lang::TextSpan> cuts;
    for (const lang::SourceLine& line : source.lines) {
        const lang::Token& first = line.tokens.front();
        if (line.indent > source.lines.front().indent || first.text == "else" || first.text == "elif") {
            continue;
        }
        if (&line != &source.lines.front()) {
            cuts.push_back({first.span.line, 1, 0});
        }
        for (const lang::Token& token : line.tokens) {
            if (token.kind == lang::Token::Kind::Sign && token.text == ";" && first.text != "if" &&
                first.text != "for") {
                cuts.push_back(token.span);
            }
        }
    }
    std::string marked(text);
    for (; !cuts.empty(); cuts.pop_back()) {
        marked = withSpanReplaced(std::move(marked), cuts.back(), std::string_view("\0", 1));
    }
    std::vector<std::string> statements;
    for (const std::string_view piece : split(marked, '\0')) {
        if (!trimmed(piece).empty()) {
            statements.emplace_back(trimmed(piece));
        }
    }
    return statements;
}

} // namespace chaselab::internal
