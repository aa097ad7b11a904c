#include "lang/rerolled_waits.h"

#include <map>

namespace chaselab::internal::lang {
namespace {

/// What a value is made from.
struct Ingredients {
    std::optional<TextSpan> random;
    bool time = false;
    bool tickLength = false; ///< A chance that is scaled by it is a rate, which is sound.
};

class WaitFinder {
public:
    void read(const std::vector<Statement>& block) {
        for (const Statement& statement : block) {
            for (const Expression& operand : statement.operands) {
                const Ingredients value = ingredientsOf(operand);
                if (statement.kind == Statement::Kind::Let || statement.kind == Statement::Kind::Var) {
                    locals_[statement.name] = value;
                }
            }
            read(statement.body);
            read(statement.otherwise);
        }
    }

    std::optional<TextSpan> found;

private:
    Ingredients ingredientsOf(const Expression& value) {
        Ingredients all;
        if (value.meaning == Meaning::Local) {
            all = locals_[value.text];
        } else if (value.meaning == Meaning::BuiltIn) {
            const std::string& name = value.text;
            all.random = name == "random" ? std::optional(value.span) : std::nullopt;
            all.time = name == "state_time" || name == "time" || name == "me.age" ||
                       name == "me.since_hurt" || name == "target.unseen_for";
            all.tickLength = name == "dt" || name == "tick_rate";
        }
        for (const Expression& operand : value.operands) {
            const Ingredients part = ingredientsOf(operand);
            all = {all.random ? all.random : part.random, all.time || part.time,
                   all.tickLength || part.tickLength};
        }
        if (value.type == "bool" && !found && all.time && !all.tickLength) {
            found = all.random;
        }
        return value.type == "num" ? all : Ingredients{};
    }

    std::map<std::string, Ingredients> locals_;
};

} // namespace

std::optional<RuleError> rerolledWaitIn(const Tree& tree) {
    WaitFinder finder;
    for (const Function& function : tree.functions) {
        finder.read(function.body);
    }
    finder.read(tree.body);
    if (!finder.found) {
        return std::nullopt;
    }
    return RuleError(*finder.found,
                     "random() is drawn again in every tick, so this wait ends early and depends on "
                     "the tick rate; roll(low, high) is drawn once for each entry into a state");
}

} // namespace chaselab::internal::lang
