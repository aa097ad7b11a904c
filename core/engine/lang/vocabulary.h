#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Every built-in name of the rule language. The checker, the editor's completion and the manual read it.
namespace chaselab::internal::lang {

struct Argument {
    std::string_view name;
    std::string_view type;

    /// Whether it is a place in the world, as against a direction or an offset.
    bool isPoint() const {
        return name == "point" || name == "from" || name == "to" || name == "goal" || name == "centre";
    }
};

/// A value, or one form of a function.
struct Word {
    std::string_view topic;
    std::string_view name;
    std::string_view type; ///< Of the value or the result.
    std::string_view unit;
    std::string_view help;
    bool isFunction = false;
    std::vector<Argument> arguments;

    /// "target.position", "go_to(point, speed)".
    std::string signature() const;
    /// Whether a user's `me.name` may not hide it. Any other may be hidden, so that a word that is added
    /// never breaks a saved rule.
    bool isReserved() const { return topic == "The chaser"; }
    /// Whether its result follows from its arguments alone.
    bool isMath() const { return topic == "Vectors" || topic == "Numbers"; }
    /// Whether it is a statement that acts, as against one that draws.
    bool isCommand() const { return topic == "Actions"; }
    /// What the text that it takes first is the name of: "state", "group", "door" or "signal". Or empty.
    std::string_view nameArgument() const {
        return !arguments.empty() && arguments[0].type == "text" ? arguments[0].name : "";
    }
};

/// In the order of the manual.
std::span<const Word> vocabulary();
std::span<const std::string_view> keywords();
/// The first with this name, or null.
const Word* findWord(std::string_view name, bool isFunction);

/// What a rule may declare about itself with `trait`, for Explain, races and exports.
enum class Trait { KeepsAway, RunsPast, NeedsWalls, Plain, Brakes, Leads };

struct TraitWord {
    std::string_view name;
    std::string_view help;
};

/// In the order of Trait.
std::span<const TraitWord> traitWords();

} // namespace chaselab::internal::lang
