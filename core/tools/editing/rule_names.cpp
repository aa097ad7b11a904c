#include "editing/rule_names.h"

#include "text/words.h"

#include <algorithm>
#include <array>

namespace chaselab::internal {
namespace {

constexpr std::string_view lettersOfNames =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";

constexpr auto keywordForms = std::to_array<std::array<std::string_view, 2>>({
    {"return intent", "Ends the rule for this tick, and says what the chaser wants."},
    {"let name = value", "Names a value."},
    {"var name = value", "Names a value that later lines may change."},
    {"if condition:", "Runs the lines indented below it, if the condition is true."},
    {"elif condition:", "Another `if`, tried when those above it were false."},
    {"else:", "Runs when the `if` above it did not."},
    {"param name = 1 in 0..10 px", "A slider in the panel, which sweeps and the tuner can move too."},
    {"each name: num", "Memory that each chaser keeps from tick to tick, as `me.name`. It starts at zero."},
    {"shared name: num", "Memory that the whole group keeps from tick to tick."},
    {"const name = 1", "Names a fixed number."},
    {"def name(a, b: vec):", "A function of your own."},
    {"for i below 4:", "Repeats the lines below it a fixed number of times."},
    {"trait name", "Tells Explain and races what the rule is meant to do."},
    {"and", "True if both sides are."},
    {"or", "True if either side is."},
    {"not", "True if what follows is false."},
    {"true", "Yes."},
    {"false", "No."},
});

std::string_view leadingName(std::string_view text) {
    return text.substr(0, text.find_first_not_of(lettersOfNames));
}

void addDeclaredName(std::string_view line, std::vector<NameHelp>& names) {
    const std::size_t hash = std::min(line.find('#'), line.size());
    const std::string_view code = trimmed(line.substr(0, hash));
    const std::string_view word = leadingName(code);
    const std::string_view rest = trimmed(code.substr(word.size()));
    constexpr auto declaring =
        std::to_array<std::string_view>({"let", "var", "param", "each", "shared", "const", "def", "for"});
    if (leadingName(rest).empty() || std::ranges::count(declaring, word) == 0) {
        return;
    }
    const std::string name = (word == "each" ? "me." : "") + std::string(leadingName(rest));
    const bool isFunction = word == "def";
    names.push_back({isFunction ? NameHelp::Kind::Function : NameHelp::Kind::Value, name,
                     isFunction ? std::string(rest.substr(0, rest.find(')') + 1)) : name,
                     word == "each" || word == "shared" ? "your memory"
                     : isFunction                       ? "your function"
                                                        : "your value",
                     std::string(hash < line.size() ? trimmed(line.substr(hash + 1)) : code)});
}

} // namespace

std::string typeWithUnit(const lang::Word& word) {
    const std::string_view type = word.type == "num"    ? "number"
                                  : word.type == "vec"  ? "vector"
                                  : word.type == "bool" ? "true or false"
                                  : word.type == "void" ? (word.isCommand() ? "action" : "drawing")
                                                        : word.type;
    return std::string(type) + (word.unit.empty() ? "" : ", ") + std::string(word.unit);
}

std::span<const lang::TraitWord> traitsForUsers() {
    return lang::traitWords().first(static_cast<std::size_t>(lang::Trait::Plain));
}

std::vector<NameHelp> namesIn(std::string_view text, const Variables& variables) {
    using enum NameHelp::Kind;
    std::vector<NameHelp> names;
    for (const std::string_view line : split(text, '\n')) {
        addDeclaredName(line, names);
    }
    for (const auto& variable : variables) {
        const std::string name = "me." + variable.first;
        names.push_back({Value, name, name, "your variable", "It lasts from state to state."});
    }
    for (const auto& [form, help] : keywordForms) {
        names.push_back({Keyword, std::string(leadingName(form)), std::string(form), "", std::string(help)});
    }
    for (const lang::Word& word : lang::vocabulary()) {
        names.push_back({word.isFunction ? Function : Value, std::string(word.name), word.signature(),
                         typeWithUnit(word), std::string(word.help)});
    }
    for (const lang::TraitWord& trait : traitsForUsers()) {
        const std::string name(trait.name);
        names.push_back({Value, name, name, "trait", std::string(trait.help)});
    }
    return names;
}

std::vector<NameHelp> completionsOf(std::string_view typed, const std::vector<NameHelp>& names) {
    const std::string wanted = lowerCase(typed);
    std::vector<NameHelp> found;
    for (const bool atStart : {true, false}) {
        for (const NameHelp& each : names) {
            const std::string name = lowerCase(each.name);
            const bool fits = atStart ? name.starts_with(wanted)
                                      : name.find('.' + wanted) != std::string::npos ||
                                            name.find('_' + wanted) != std::string::npos;
            if (fits && std::ranges::count(found, each.name, &NameHelp::name) == 0) {
                found.push_back(each);
            }
        }
    }
    return found;
}

std::string_view nameEnding(std::string_view before) {
    return before.substr(before.find_last_not_of(lettersOfNames) + 1);
}

bool expectsKnownName(std::string_view before) {
    if (before.find('#') != std::string_view::npos || std::ranges::count(before, '"') % 2 == 1) {
        return false;
    }
    const std::string_view earlier = trimmed(before.substr(0, before.size() - nameEnding(before).size()));
    const std::string_view first = leadingName(earlier);
    return first != "param" && first != "each" && first != "shared" && first != "def" && first != "for" &&
           earlier != "let" && earlier != "var" && earlier != "const";
}

std::string_view openCall(std::string_view before) {
    int depth = 0;
    for (std::size_t at = before.size(); at-- > 0;) {
        depth += before[at] == ')' ? 1 : before[at] == '(' ? -1 : 0;
        if (depth < 0) {
            if (const std::string_view name = nameEnding(before.substr(0, at)); !name.empty()) {
                return name;
            }
            depth = 0;
        }
    }
    return {};
}

} // namespace chaselab::internal
