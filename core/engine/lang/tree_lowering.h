#pragma once

#include "lang/lowering.h"

namespace chaselab::internal::lang {

/// `a` where the mask holds, and else `b`.
Value picked(Term mask, Value a, const Value& b);
Value binaryOnValues(const std::string& sign, const std::string& leftType, const Value& left,
                     const Value& right);

/// Walks the tree once, with terms for values. Both sides of an `if` are worked out, and a mask picks between
/// them.
class Lowering {
public:
    Lowering(const Tree& tree, Premises premises)
        : tree_(tree), context_(premises), builder_(context_.builder) {}

    FlatProgram run();

private:
    struct Local {
        Value value;
        Term path; ///< Under which it was declared.
    };

    /// One call of a function, or the rule's body.
    struct Frame {
        std::map<std::string, Local, std::less<>> locals;
        Term entered; ///< A mask, as are the next two.
        Term path;    ///< The conditions of the `if`s round this point.
        Term returned;
        Value result;
    };

    // lowering_memory.cpp
    void declareGlobals();
    /// Returns the mask of a NaN on its way into memory, where it would stay for good.
    Term storeMemory();

    // lowering.cpp
    void count(TextSpan span);
    void follow(Term path);
    Value runBody(const std::vector<Statement>& body, const std::string& type, Frame frame);
    void giveBack(const Value& value);
    void probe(const Statement& statement, const std::string& name, const std::string& type,
               const Value& value);
    /// True if every way through it returns.
    bool runBlock(const std::vector<Statement>& block);
    bool runStatement(const Statement& statement);
    void repeat(const Statement& statement, Node rounds);
    void assign(const Statement& statement, Value value);

    // lowering_expressions.cpp
    Value& storageOf(const Expression& name);
    /// Evaluates what runs only where `mask` holds.
    Value evaluateWhere(Term mask, const Expression& expression);
    Value evaluate(const Expression& expression);
    bool isCondition() const { return tree_.code == Code::Condition; }

    /// A condition's trace shows what it reads.
    Value noted(const std::string& name, const std::string& type, const Value& value);
    Term literal(const Expression& expression);
    /// A parameter with choices holds the number of its choice.
    Value compareChoice(const Expression& comparison);
    Value call(const Expression& expression);
    Value compute(const Expression& expression);

    const Tree& tree_;
    WordContext context_;
    Builder& builder_;
    std::map<std::string, Value, std::less<>> globals_;
    Frame* frame_ = nullptr;
    int operations_ = 0;
    int depth_ = 0;
};

} // namespace chaselab::internal::lang
