#pragma once

#include "lang/builder.h"
#include "lang/syntax.h"

namespace chaselab::internal::lang {

/// A checked tree as a scheduled flat program. Throws RuleError past a limit. If the most general premises
/// raise no error, none do.
FlatProgram lower(const Tree& tree, Premises premises);

/// The terms of one value: one for a number or a truth, two for a vector, and more for an intent.
using Value = std::vector<Term>;

inline TermPair pairOf(const Value& value) {
    return {value[0], value[1]};
}
inline Value valueOf(TermPair pair) {
    return {pair.x, pair.y};
}

/// What a built-in word needs of the lowering round it.
class WordContext {
public:
    explicit WordContext(Premises premises) : builder(premises) {}

    /// The chaser's memory under this name, which is added if it is new.
    Value& memory(const std::string& name, const std::string& type, std::size_t size, TextSpan span);
    /// Throws RuleError, saying that `what` must be the same for the whole group, if it is not.
    void requireSameForAll(const Value& value, const std::string& what, TextSpan span) const;

    Builder builder;
    Term live; ///< A mask: this point of the text is reached.
    std::size_t randoms = 0;
    std::size_t rolls = 0;
    std::size_t shares = 0;
    std::map<std::string, Value, std::less<>> memories;
};

Value lowerName(const Expression& expression, WordContext& context);
/// A call of any built-in function.
Value lowerCall(const Expression& call, const std::vector<Value>& arguments, WordContext& context);

/// Empty if `name` makes no intent.
Value lowerIntent(const std::string& name, const std::vector<Value>& arguments, Builder& builder);
/// Lands on a point that walls do not hide, so no navigation has a say.
Value stepToIntent(TermPair point, Builder& builder);
/// Sets the program's outputs from what the rule returns. `isBad` holds where its memory is not a number.
void finishIntent(const Value& intent, Term isBad, Builder& builder);

} // namespace chaselab::internal::lang
