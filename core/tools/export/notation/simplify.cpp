#include "export/notation/program.h"
#include "text/numbers.h"

#include <cmath>
#include <map>

namespace chaselab::internal::notation {
namespace {

std::optional<bool> knownTruth(const Expression& value) {
    return value.kind == Expression::Kind::Literal && value.type == "bool"
               ? std::optional(value.text == "true")
               : std::nullopt;
}

std::optional<double> knownNumber(const Expression& value) {
    return isName(value, "INFINITY")                                        ? std::optional<double>(HUGE_VAL)
           : value.kind == Expression::Kind::Literal && value.type == "num" ? parseNumber(value.text)
                                                                            : std::nullopt;
}

/// Only a function of the user's can change anything from inside an expression.
bool mayChangeSomething(const Expression& whole) {
    bool found = false;
    forEachPart(whole, [&](const Expression& value) {
        found |= isCall(value) && value.text.find("__") != std::string::npos;
    });
    return found;
}

Expression truthLiteral(bool truth) {
    return {.text = truth ? "true" : "false", .type = "bool"};
}

class Simplifier {
public:
    explicit Simplifier(const Program& program) {
        for (const Variable& constant : program.constants) {
            if (knownNumber(constant.value)) {
                finite_.insert(constant.name);
            }
        }
        for (const Function& function : program.functions) {
            const Block& body = function.body;
            if (body.size() != 1 || body[0].kind != Statement::Kind::Return ||
                function.name.find("__") != std::string::npos) {
                continue;
            }
            if (knownTruth(body[0].operands[0])) {
                answers_[function.name] = body[0].operands[0];
            } else if (function.parameters.size() == 1 &&
                       isName(body[0].operands[0], function.parameters[0].name)) {
                echoes_.insert(function.name);
            }
        }
    }

    void simplify(Block& block) const {
        Block kept;
        for (Statement& statement : block) {
            for (Expression& operand : statement.operands) {
                forEachPart(operand, [this](Expression& value) {
                    if (std::optional<Expression> simple = simpler(value)) {
                        value = std::move(*simple);
                    }
                });
            }
            simplify(statement.body);
            simplify(statement.otherwise);
            if (const std::optional<bool> truth = statement.kind == Statement::Kind::If
                                                      ? knownTruth(statement.operands[0])
                                                      : std::nullopt) {
                std::ranges::move(*truth ? statement.body : statement.otherwise, std::back_inserter(kept));
            } else {
                kept.push_back(std::move(statement));
            }
            if (endsInReturn(kept)) {
                break;
            }
        }
        block = std::move(kept);
    }

private:
    bool isFinite(const Expression& value) const {
        return value.kind == Expression::Kind::Name && finite_.contains(value.text);
    }

    static std::optional<Expression> simplerLogic(const Expression& value) {
        const bool decisive = value.text == "or";
        const Expression& left = value.operands[0];
        const Expression& right = value.operands[1];
        if (knownTruth(left) == decisive || (knownTruth(right) == decisive && !mayChangeSomething(left))) {
            return truthLiteral(decisive);
        }
        return knownTruth(left)                 ? std::optional(right)
               : knownTruth(right) == !decisive ? std::optional(left)
                                                : std::nullopt;
    }

    std::optional<Expression> simplerBinary(const Expression& value) const {
        const std::string& sign = value.text;
        if (sign == "and" || sign == "or") {
            return simplerLogic(value);
        }
        const std::optional<double> a = knownNumber(value.operands[0]);
        const std::optional<double> b = knownNumber(value.operands[1]);
        if (isFinite(value.operands[0]) && b == HUGE_VAL && (sign == "<" || sign == "==")) {
            return truthLiteral(sign == "<");
        }
        if (a && b && (sign == "<" || sign == ">" || sign == "==")) {
            return truthLiteral(sign == "<" ? *a < *b : sign == ">" ? *a > *b : *a == *b);
        }
        return sign == "*" && a > 0 && b == HUGE_VAL ? std::optional(value.operands[1]) : std::nullopt;
    }

    std::optional<Expression> simpler(const Expression& value) const {
        const std::vector<Expression>& operands = value.operands;
        if (value.kind == Expression::Kind::Binary) {
            return simplerBinary(value);
        }
        if (isCall(value)) {
            if (echoes_.contains(value.text) ||
                (value.text == "min" && isFinite(operands[0]) && isName(operands[1], "INFINITY"))) {
                return operands[0];
            }
            return answers_.contains(value.text) && !mayChangeSomething(value)
                       ? std::optional(answers_.at(value.text))
                       : std::nullopt;
        }
        const std::optional<bool> truth = operands.empty() ? std::nullopt : knownTruth(operands[0]);
        if (!truth) {
            return std::nullopt;
        }
        return value.kind == Expression::Kind::Choice ? operands[*truth ? 1 : 2] : truthLiteral(!*truth);
    }

    NameSet finite_; ///< Constants.
    NameSet echoes_; ///< Functions that hand back their argument.
    std::map<std::string, Expression> answers_;
};

} // namespace

void simplify(Program& program) {
    const Simplifier simplifier(program);
    for (Function& function : program.functions) {
        simplifier.simplify(function.body);
    }
}

} // namespace chaselab::internal::notation
