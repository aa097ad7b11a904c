#include "behaviours/description.h"

#include "lang/param_parser.h"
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
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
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

bool mentionsTarget(const lang::Expression& expression) {
    return (expression.meaning == lang::Meaning::BuiltIn &&
            (expression.text.starts_with("target.") || expression.text.starts_with("actual."))) ||
           std::ranges::any_of(expression.operands, mentionsTarget);
}

bool takesNoticeOfTarget(const std::vector<lang::Statement>& block) {
    return std::ranges::any_of(block, [](const lang::Statement& statement) {
        return std::ranges::any_of(statement.operands, mentionsTarget) ||
               takesNoticeOfTarget(statement.body) || takesNoticeOfTarget(statement.otherwise);
    });
}

} // namespace

Behaviour describeRule(const std::string& id, std::string_view text) {
    Behaviour behaviour{.id = id, .text = std::string(text)};
    behaviour.rule = std::make_shared<const lang::CompiledText>(lang::parse(text));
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
    behaviour.heedsTarget = takesNoticeOfTarget(tree.body) ||
                            std::ranges::any_of(tree.functions, takesNoticeOfTarget, &lang::Function::body);
    behaviour.dashesPast = has(lang::Trait::RunsPast);
    behaviour.needsWalls = has(lang::Trait::NeedsWalls);
    behaviour.seeksContact = !has(lang::Trait::KeepsAway) && (behaviour.heedsTarget || behaviour.dashesPast);
    behaviour.actsAlone = !behaviour.rule->needsMates();
    return behaviour;
}

} // namespace chaselab::internal
