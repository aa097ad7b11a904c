#include "states/plain_conditions.h"

#include "editing/encounter_parts.h"
#include "lang/lexer.h"
#include "lang/vocabulary.h"
#include "scenario/conditions.h"
#include "scenario/groups.h"
#include "scenario/texts.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/words.h"

#include <algorithm>
#include <array>
#include <utility>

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

/// In the order of Blank, after None.
constexpr auto blankWords =
    std::to_array<std::string_view>({"STATE", "GROUP", "SHOTS", "DOOR", "SIGNAL", "COUNTER", "FLAG"});

Clause recognisedClause(std::string_view text, bool isAlternative, Code code = Code::Condition) {
    const std::vector<Token> tokens = conditionTokens(text);
    for (const PlainChoice& choice : plainChoices(code)) {
        Clause clause{isAlternative, std::string(text), &choice};
        std::optional<double> number;
        const auto fits = [&](const Token& token, const Token& wanted) {
            if (wanted.text == "NUMBER") {
                const std::optional<double> before = std::exchange(number, parseNumber(token.text));
                return token.kind == Token::Kind::Number && number.has_value() &&
                       (!before || before == number);
            }
            if (std::ranges::count(blankWords, wanted.text) > 0) {
                clause.name = token.text;
                return choice.blank() < Blank::Counter
                           ? token.kind == Token::Kind::Text
                           : token.kind == Token::Kind::Word &&
                                 lang::findWord("me." + token.text, false) == nullptr;
            }
            return token.kind == wanted.kind && token.text == wanted.text;
        };
        if (std::ranges::equal(tokens, conditionTokens(choice.pattern), fits)) {
            clause.number = number.value_or(0);
            return clause;
        }
    }
    return {isAlternative, std::string(text)};
}

constexpr auto plainConditions = std::to_array<PlainChoice>({
    {"sees", "sees the target", "target.visible"},
    {"blind", "cannot see the target", "not target.visible"},
    {"lost", "has lost it for", "target.unseen_for > NUMBER", "s", 2},
    {"nearer", "nearer than", "target.distance < NUMBER", "px", 100},
    {"further", "further than", "target.distance > NUMBER", "px", 150},
    {"hears", "hears it within", "actual.distance < NUMBER", "px", 50},
    {"touches", "touches the target", "actual.distance < me.radius + target.radius + 1"},
    {"no-target", "has no target", "not target.exists"},
    {"hurt", "is hurt", "me.hurt > 0"},
    {"weak", "health is under", "me.health < me.max_health * NUMBER / 100", "%", 50},
    {"dead", "has no health left", "me.health <= 0"},
    {"unhurt", "has not been hurt for", "me.since_hurt > NUMBER", "s", 3},
    {"after", "after", "state_time > NUMBER", "s", 1},
    {"rolled", "after a random wait of up to", "state_time > roll(0, NUMBER)", "s", 3},
    {"chance", "at random, once in", "random() * NUMBER < dt", "s", 3},
    {"arrived", "has arrived", "arrived"},
    {"leash", "from home by over", "distance(me.position, me.home) > NUMBER", "px", 200},
    {"mate", "a mate within", "mates_in(STATE, NUMBER) > 0", "px", 150, "a mate within %v is in %n"},
    {"no-mate", "no mate within", "mates_in(STATE, NUMBER) == 0", "px", 150, "no mate within %v is in %n"},
    {"near", "one of a group within", "count_near(GROUP, NUMBER) > 0", "px", 60, "one of %n within %v"},
    {"orphan", "its parent is gone", "not parent.exists"},
    {"at-most", "a variable is at most", "me.COUNTER <= NUMBER", "", 0, "%n is at most %v"},
    {"at-least", "a variable is at least", "me.COUNTER >= NUMBER", "", 1, "%n is at least %v"},
    {"true", "a variable is true", "me.FLAG", "", 0, "%n is true"},
    {"false", "a variable is false", "not me.FLAG", "", 0, "%n is false"},
    {"open", "a door is open", "is_open(DOOR)", "", 0, "%n is open"},
});

constexpr auto plainActions = std::to_array<PlainChoice>({
    {"fire", "fire at the target", "fire(SHOTS, target.position - me.position)", "", 0,
     "fire %n at the target"},
    {"fire-ahead", "fire ahead", "fire(SHOTS, me.heading)", "", 0, "fire %n ahead"},
    {"fire-ring", "fire a ring of", "for i below NUMBER: fire(SHOTS, rotate(me.heading, 360 * i / NUMBER))",
     "", 8, "fire a ring of %v %n"},
    {"hurt", "hurt the target by", "hurt(NUMBER)", "", 10},
    {"heal", "heal by", "heal(NUMBER)", "", 10},
    {"expire", "expire", "expire()"},
    {"home", "teleport home", "teleport(me.home)"},
    {"jump", "jump", "jump()"},
    {"signal", "send a signal", "signal(SIGNAL)", "", 0, "signal %n"},
    {"set", "set a variable to", "me.COUNTER = NUMBER", "", 0, "set %n to %v"},
    {"add", "raise a variable by", "me.COUNTER += NUMBER", "", 1, "raise %n by %v"},
    {"take", "lower a variable by", "me.COUNTER -= NUMBER", "", 1, "lower %n by %v"},
    {"true", "make a variable true", "me.FLAG = true", "", 0, "make %n true"},
    {"false", "make a variable false", "me.FLAG = false", "", 0, "make %n false"},
    {"open", "open a door", "open(DOOR)", "", 0, "open %n"},
    {"shut", "shut a door", "shut(DOOR)", "", 0, "shut %n"},
});

std::vector<Clause> clausesOfCondition(std::string_view condition) {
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

} // namespace

Blank PlainChoice::blank() const {
    const auto found = std::ranges::find_if(
        blankWords, [this](std::string_view word) { return pattern.find(word) != pattern.npos; });
    return found == blankWords.end() ? Blank::None : static_cast<Blank>(found - blankWords.begin() + 1);
}

std::span<const PlainChoice> plainChoices(Code code) {
    return code == Code::Statements ? std::span<const PlainChoice>(plainActions) : plainConditions;
}

std::vector<std::string> namesFor(Blank blank, const Scenario& scenario, const Group& group) {
    std::vector<std::string> names;
    if (blank == Blank::State) {
        std::ranges::transform(group.states, std::back_inserter(names), &EnemyState::name);
    } else if (blank == Blank::Group) {
        names = groupNames(scenario);
        std::stable_partition(names.begin(), names.end(),
                              [&group](const std::string& name) { return name != group.name; });
    } else if (blank == Blank::Shots) {
        names = groupNames(scenario);
        names.back() = freeGroupName(scenario, "shots");
        std::rotate(names.begin(), names.end() - 1, names.end());
        const std::vector<std::string> fired = groupsFiredBy(scenario, group);
        std::stable_partition(names.begin(), names.end(), [&fired](const std::string& name) {
            return std::ranges::count(fired, name) > 0;
        });
    } else if (blank == Blank::Door) {
        std::ranges::transform(scenario.world.doors, std::back_inserter(names),
                               [](const auto& door) { return door.first; });
    } else if (blank == Blank::Signal) {
        names = {"effect", "attack", "sound", "drop"};
    }
    for (const auto& [name, value] : group.body.vars) {
        if (blank == Blank::Flag ? std::holds_alternative<bool>(value)
                                 : blank == Blank::Counter && std::holds_alternative<double>(value)) {
            names.push_back(name);
        }
    }
    return names;
}

std::vector<Clause> clausesOf(std::string_view text, Code code) {
    if (code != Code::Statements) {
        return clausesOfCondition(text);
    }
    std::vector<Clause> clauses;
    for (const std::string& statement : statementsIn(text)) {
        clauses.push_back(recognisedClause(statement, false, code));
    }
    return clauses;
}

Clause chosenClause(const PlainChoice& choice, double number, const std::string& name) {
    std::string text(choice.pattern);
    const auto fill = [&text](std::string_view blank, const std::string& value) {
        const std::size_t place = text.find(blank);
        return place != std::string::npos && !text.replace(place, blank.size(), value).empty();
    };
    while (fill("NUMBER", formatValue(number))) {
    }
    if (const Blank blank = choice.blank(); blank != Blank::None) {
        const std::string quote = blank >= Blank::Counter               ? ""
                                  : name.find('"') == std::string::npos ? "\""
                                                                        : "'";
        fill(blankWords.at(static_cast<std::size_t>(blank) - 1), quote + name + quote);
    }
    return {false, text, &choice, number, name};
}

std::string textOf(std::span<const Clause> clauses, Code code) {
    std::string text;
    for (const Clause& clause : clauses) {
        text += text.empty() ? "" : code == Code::Statements ? "\n" : clause.isAlternative ? " or " : " and ";
        text += clause.text;
    }
    return text;
}

} // namespace chaselab::internal
