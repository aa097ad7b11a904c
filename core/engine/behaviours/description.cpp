#include "behaviours/description.h"

#include "lang/param_parser.h"
#include "text/encoding.h"
#include "text/words.h"

#include <set>

namespace chaselab::internal {
namespace {

/// The comment is the summary, until a line starts one of the named paragraphs.
void readOpeningComment(const lang::Comment& comment, Behaviour& behaviour) {
    const std::pair<std::string_view, std::string*> paragraphs[] = {{"Title:", &behaviour.label},
                                                                    {"Heading:", &behaviour.heading},
                                                                    {"Pick it for:", &behaviour.pickWhen}};
    std::string* paragraph = &behaviour.summary;
    for (std::string_view line : comment) {
        if (line.empty()) {
            paragraph = &behaviour.summary;
            continue;
        }
        for (const auto& [opening, text] : paragraphs) {
            if (line.starts_with(opening)) {
                paragraph = text;
                line = trimmed(line.substr(opening.size()));
            }
        }
        paragraph->append(paragraph->empty() ? "" : " ").append(line);
    }
}

/// The text without its opening comment, and without its traits and parameters and their comments.
std::string formulaOf(std::string_view text, const lang::Tree& tree) {
    std::set<int> declarations;
    for (const lang::Variable& trait : tree.traits) {
        declarations.insert(trait.span.line);
    }
    for (const lang::Param& param : tree.params) {
        declarations.insert(param.span.line);
    }
    std::vector<std::string> kept;
    std::size_t headerLeft = tree.header.size();
    int number = 0;
    text = withoutByteOrderMark(text);
    for (const std::string_view line : split(text, '\n')) {
        const std::string_view code = trimmed(line);
        const bool isChoice = code.starts_with('"') || code.starts_with('\'');
        if (declarations.contains(++number) || (isChoice && declarations.contains(number - 1))) {
            declarations.insert(number);
            while (!kept.empty() && trimmed(kept.back()).starts_with('#')) {
                kept.pop_back();
            }
        } else if (headerLeft > 0 && code.starts_with('#')) {
            --headerLeft;
        } else if (!code.empty() || (!kept.empty() && !kept.back().empty())) {
            kept.emplace_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
        }
    }
    if (!kept.empty() && kept.back().empty()) {
        kept.pop_back();
    }
    return joined(kept, "\n");
}

using WordSet = std::set<std::string, std::less<>>;

void gatherWords(const lang::Expression& expression, WordSet& words) {
    if (expression.meaning == lang::Meaning::BuiltIn) {
        words.insert(expression.text.substr(0, expression.text.find('.')));
    }
    for (const lang::Expression& operand : expression.operands) {
        gatherWords(operand, words);
    }
}

void gatherWords(const std::vector<lang::Statement>& block, WordSet& words) {
    for (const lang::Statement& statement : block) {
        for (const lang::Expression& operand : statement.operands) {
            gatherWords(operand, words);
        }
        gatherWords(statement.body, words);
        gatherWords(statement.otherwise, words);
    }
}

/// The built-in words that the rule uses. One such as target.position is cut at its dot.
WordSet wordsOf(const lang::Tree& tree) {
    WordSet words;
    gatherWords(tree.body, words);
    for (const lang::Function& function : tree.functions) {
        gatherWords(function.body, words);
    }
    return words;
}

} // namespace

Behaviour describeRule(const std::string& id, std::string_view text, std::vector<lang::Variable> variables) {
    Behaviour behaviour{.id = id, .text = std::string(text)};
    lang::Tree parsed = lang::parse(text);
    parsed.variables = std::move(variables);
    behaviour.rule = std::make_shared<const lang::CompiledText>(std::move(parsed));
    const lang::Tree& tree = behaviour.rule->tree();
    readOpeningComment(tree.header, behaviour);
    if (behaviour.label.empty()) {
        behaviour.label = lang::labelFor(printable(id));
    }
    behaviour.formula = formulaOf(text, tree);
    std::ranges::transform(tree.params, std::back_inserter(behaviour.params), &lang::Param::spec);
    const std::span<const lang::TraitWord> traitWords = lang::traitWords();
    for (const lang::Variable& trait : tree.traits) {
        behaviour.traits.push_back(
            static_cast<lang::Trait>(lang::named(traitWords, trait.name) - traitWords.data()));
    }
    const auto has = [&behaviour](lang::Trait trait) {
        return std::ranges::count(behaviour.traits, trait) > 0;
    };
    const auto usesAny = [words = wordsOf(tree)](std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names, [&words](std::string_view name) { return words.contains(name); });
    };
    const bool mayCloseIn = usesAny({"go_to", "head_for", "move", "hunt", "maze_walk"});
    if (!mayCloseIn && usesAny({"flee_from"}) && !has(lang::Trait::KeepsAway)) {
        behaviour.traits.push_back(lang::Trait::KeepsAway);
    }
    behaviour.heedsTarget = usesAny({"target", "actual"});
    behaviour.dashesPast = has(lang::Trait::RunsPast);
    behaviour.needsWalls = has(lang::Trait::NeedsWalls);
    behaviour.seeksContact =
        !has(lang::Trait::KeepsAway) && mayCloseIn && (behaviour.heedsTarget || behaviour.dashesPast);
    behaviour.actsAlone = !behaviour.rule->needsMates();
    return behaviour;
}

} // namespace chaselab::internal
