#include "states/plain_conditions.h"

#include "lang/lexer.h"
#include "params/param_spec.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <array>

namespace chaselab::internal {
namespace {

using lang::Token;

/// Of a condition on one line, without the End. Empty for any other text.
std::vector<Token> conditionTokens(std::string_view text) {
    try {
        lang::Source source = lang::splitIntoLines(text);
        if (source.lines.size() == 1 && source.lines[0].remark.empty() && text.find('\n') == text.npos) {
            source.lines[0].tokens.pop_back();
            return std::move(source.lines[0].tokens);
        }
        return {};
    } catch (const lang::RuleError&) {
        return {};
    }
}

Clause recognisedClause(std::string_view text, bool isAlternative) {
    const std::vector<Token> tokens = conditionTokens(text);
    for (const ConditionChoice& choice : conditionChoices()) {
        Clause clause{isAlternative, std::string(text), &choice};
        const auto fits = [&clause](const Token& token, const Token& wanted) {
            if (wanted.text == "NUMBER") {
                const std::optional<double> number = parseNumber(token.text);
                clause.number = number.value_or(0);
                return token.kind == Token::Kind::Number && number.has_value();
            }
            if (wanted.text == "STATE") {
                clause.state = token.text;
                return token.kind == Token::Kind::Text;
            }
            return token.kind == wanted.kind && token.text == wanted.text;
        };
        if (std::ranges::equal(tokens, conditionTokens(choice.pattern), fits)) {
            return clause;
        }
    }
    return {isAlternative, std::string(text)};
}

} // namespace

std::span<const ConditionChoice> conditionChoices() {
    static constexpr auto choices = std::to_array<ConditionChoice>({
        {"sees", "sees the target", "target.visible", ""},
        {"blind", "cannot see the target", "not target.visible", ""},
        {"lost", "has lost it for", "target.unseen_for > NUMBER", "s", 2},
        {"nearer", "nearer than", "target.distance < NUMBER", "px", 100},
        {"further", "further than", "target.distance > NUMBER", "px", 150},
        {"hears", "hears it within", "actual.distance < NUMBER", "px", 50},
        {"touches", "touches the target", "actual.distance < me.radius + target.radius + 1", ""},
        {"after", "after", "state_time > NUMBER", "s", 1},
        {"arrived", "has arrived", "arrived", ""},
        {"leash", "from home by over", "distance(me.position, me.home) > NUMBER", "px", 200},
        {"mate", "a mate within", "mates_in(STATE, NUMBER) > 0", "px", 150},
        {"no-mate", "no mate within", "mates_in(STATE, NUMBER) == 0", "px", 150},
        {"chance", "at random, once in", "random() * NUMBER < dt", "s", 3},
    });
    return choices;
}

std::vector<Clause> clausesOf(std::string_view condition) {
    std::vector<Clause> clauses;
    std::size_t start = 0;
    bool isAlternative = false;
    int depth = 0;
    for (const Token& token : conditionTokens(condition)) {
        if (token.kind == Token::Kind::Sign) {
            depth += token.text == "(" ? 1 : (token.text == ")" ? -1 : 0);
            if (depth == 0 && token.text == "?") { // It binds more loosely than `or`.
                return {{false, std::string(trimmed(condition))}};
            }
        } else if (depth == 0 && token.kind == Token::Kind::Word &&
                   (token.text == "and" || token.text == "or")) {
            const std::size_t end = firstCharacters(condition, token.span.column - 1).size();
            clauses.push_back(recognisedClause(trimmed(condition.substr(start, end - start)), isAlternative));
            start = std::min(end + token.text.size(), condition.size());
            isAlternative = token.text == "or";
        }
    }
    clauses.push_back(recognisedClause(trimmed(condition.substr(start)), isAlternative));
    return clauses;
}

Clause chosenClause(const ConditionChoice& choice, double number, const std::string& state) {
    std::string text(choice.pattern);
    const auto fill = [&text](std::string_view blank, const std::string& value) {
        if (const std::size_t place = text.find(blank); place != std::string::npos) {
            text.replace(place, blank.size(), value);
        }
    };
    const char quote = state.find('"') == std::string::npos ? '"' : '\'';
    fill("NUMBER", formatValue(number));
    fill("STATE", quote + state + quote);
    return {false, text, &choice, number, state};
}

std::string conditionOf(std::span<const Clause> clauses) {
    std::string text;
    for (const Clause& clause : clauses) {
        text += (text.empty() ? "" : (clause.isAlternative ? " or " : " and ")) + clause.text;
    }
    return text;
}

} // namespace chaselab::internal
