#pragma once

#include "lang/syntax.h"

#include <functional>
#include <map>

namespace chaselab::internal::lang {

/// What one of the user's names stands for.
struct Declared {
    Meaning meaning = Meaning::Local;
    std::string type;
    bool mayChange = false;
};

using Names = std::map<std::string, Declared, std::less<>>;

/// "a number", "a vector"...
std::string describeType(const std::string& type);

/// Gives expressions their types and meanings. A mistake throws RuleError.
class ExpressionChecker {
public:
    /// `resultOf` gives the type that a function returns, for a call at that place.
    using ResultOf = std::function<std::string(Function&, TextSpan)>;

    ExpressionChecker(Tree& tree, const Names& globals, const Names& locals, ResultOf resultOf)
        : tree_(tree), globals_(globals), locals_(locals), resultOf_(std::move(resultOf)) {}

    void check(Expression& value) const;
    /// `role` is such as "a condition".
    void checkAs(Expression& value, const std::string& type, const std::string& role) const;
    /// What `left sign right` gives, for operands that have been checked.
    std::string typeOfBinary(const std::string& sign, const Expression& left, const Expression& right,
                             TextSpan span) const;
    const Declared* find(std::string_view name) const;

private:
    void checkName(Expression& value) const;
    void checkMember(Expression& value) const;
    void checkCall(Expression& value) const;
    void checkChoiceComparison(const Expression& param, const Expression& literal) const;
    [[noreturn]] void refuseName(const Expression& value) const;

    Tree& tree_;
    const Names& globals_;
    const Names& locals_;
    ResultOf resultOf_;
};

} // namespace chaselab::internal::lang
