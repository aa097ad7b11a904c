#pragma once

#include "lang/vocabulary.h"

#include <chaselab/scenario.h>

// What an editor can say about the names in a rule. The text need not compile.
namespace chaselab::internal {

struct NameHelp {
    enum class Kind { Value, Function, Keyword };

    Kind kind = Kind::Value;
    std::string name;
    std::string signature; ///< "go_to(point, speed)", or just the name.
    std::string type;      ///< With the unit: "vector, px".
    std::string help;
};

/// Such as "vector, px".
std::string typeWithUnit(const lang::Word& word);
/// The rest only mark the built-ins that Explain tries as cures.
std::span<const lang::TraitWord> traitsForUsers();

/// The text's own names, then the built-in ones. A function has an entry for each of its forms.
std::vector<NameHelp> namesIn(std::string_view text, const Variables& variables = {});

/// What may complete `typed`: names that start with it, then those with a part that does, as "pos" finds
/// target.position. A function is listed once.
std::vector<NameHelp> completionsOf(std::string_view typed, const std::vector<NameHelp>& names);

/// The dotted name that `before`, a line up to the cursor, ends with.
std::string_view nameEnding(std::string_view before);
/// False in a comment, a text or a declaration, where what is typed next is new.
bool expectsKnownName(std::string_view before);
/// The function whose brackets are open at the end of `before`, or empty.
std::string_view openCall(std::string_view before);

} // namespace chaselab::internal
