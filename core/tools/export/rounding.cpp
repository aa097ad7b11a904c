#include "export/rounding.h"

#include "text/numbers.h"

namespace chaselab::internal {
namespace notation {
namespace {

class TimerRounding {
public:
    void round(Block& block) {
        forEachStatement(block, [this](Statement& statement) {
            for (Expression& operand : statement.operands) {
                forEachPart(operand, [this](Expression& part) { roundComparison(part); });
            }
            if (statement.kind == Statement::Kind::Assign && isKept(statement.operands[0])) {
                roundStore(statement);
            } else if (statement.kind == Statement::Kind::Let && followsClock(statement.operands[0])) {
                timers_.insert(statement.name);
                roundSums(statement.operands[0]);
            }
        });
    }

private:
    static bool isKept(const Expression& value) {
        return value.type == "num" && (value.meaning == Meaning::Memory || value.meaning == Meaning::Shared);
    }

    static bool isSum(const Expression& value) {
        return value.kind == Expression::Kind::Binary && value.type == "num";
    }

    bool followsClock(const Expression& value) const {
        if (isSum(value)) {
            return followsClock(value.operands[0]) || followsClock(value.operands[1]);
        }
        return value.meaning == Meaning::Local
                   ? timers_.contains(value.text)
                   : value.meaning == Meaning::BuiltIn &&
                         (value.text == "time" || value.text == "state_time" || value.text == "me.age" ||
                          value.text == "target.unseen_for");
    }

    bool isTimer(const Expression& value) const {
        return isKept(value) || followsClock(value) ||
               (isSum(value) && (isTimer(value.operands[0]) || isTimer(value.operands[1])));
    }

    /// True if the value may have a fraction. Counting in whole numbers needs no rounding.
    bool roundSums(Expression& value) const {
        bool rounds = value.meaning == Meaning::Param || value.meaning == Meaning::Constant;
        if (isSum(value)) {
            const bool left = roundSums(value.operands[0]);
            rounds = roundSums(value.operands[1]) || left || value.text == "/";
        } else if (value.kind == Expression::Kind::Choice) {
            const bool first = roundSums(value.operands[1]);
            return roundSums(value.operands[2]) || first;
        } else if (value.kind == Expression::Kind::Literal) {
            const double number = parseNumber(value.text).value_or(0);
            rounds = static_cast<double>(static_cast<float>(number)) != number;
        }
        if (rounds) {
            value = {Expression::Kind::Call, "single", {std::move(value)}, "num"};
        }
        return rounds || followsClock(value) || isName(value, "dt");
    }

    void roundComparison(Expression& value) const {
        if (value.kind == Expression::Kind::Binary && value.type == "bool" &&
            value.operands[0].type == "num" && (isTimer(value.operands[0]) || isTimer(value.operands[1]))) {
            roundSums(value.operands[0]);
            roundSums(value.operands[1]);
        }
    }

    void roundStore(Statement& statement) const {
        Expression value = statement.name == "="
                               ? statement.operands[1]
                               : Expression{Expression::Kind::Binary, statement.name.substr(0, 1),
                                            statement.operands, "num"};
        if (roundSums(value)) {
            statement.name = "=";
            statement.operands[1] = std::move(value);
        }
    }

    NameSet timers_; ///< Locals that follow the clock.
};

} // namespace
} // namespace notation

lang::Tree withRoundedTimers(lang::Tree rule) {
    for (notation::Function& function : rule.functions) {
        notation::TimerRounding().round(function.body);
    }
    notation::TimerRounding().round(rule.body);
    return rule;
}

} // namespace chaselab::internal
