#include "lang/expression_checker.h"
#include "lang/vocabulary.h"
#include "text/words.h"

#include <set>

namespace chaselab::internal::lang {
namespace {

/// Checking a call checks its function there and then, so the heights of the calls' trees add up.
constexpr int mostCheckingDepth = 512;

bool alwaysReturns(const std::vector<Statement>& block) {
    return std::ranges::any_of(block, [](const Statement& statement) {
        return statement.kind == Statement::Kind::Return ||
               (statement.kind == Statement::Kind::If && alwaysReturns(statement.body) &&
                alwaysReturns(statement.otherwise));
    });
}

void requireValueType(const std::string& type, TextSpan span, bool allowsIntent) {
    if (type != "num" && type != "vec" && type != "bool" && !(allowsIntent && type == "intent")) {
        throw RuleError(span, (type == "text" || type == "void" ? "a name cannot hold " + describeType(type)
                                                                : "unknown type " + inQuotes(type)) +
                                  "; the types are num, vec and bool");
    }
}

class TreeChecker {
public:
    explicit TreeChecker(Tree& tree) : tree_(tree) {}

    void checkAll() {
        checkDeclarations();
        for (Function& function : tree_.functions) {
            resultOf(function, function.span);
        }
        Scope scope{.result = tree_.result()};
        checkBlock(tree_.body, scope);
    }

private:
    /// A function's body, or the rule's.
    struct Scope {
        Names locals;
        std::string result; ///< Empty until its first `return`.
    };

    ExpressionChecker expressions(const Scope& scope) {
        return {tree_, globals_, scope.locals,
                [this](Function& function, TextSpan call) { return resultOf(function, call); }};
    }

    void declare(Names& names, const std::string& name, TextSpan span, Declared declared) const {
        if (name == "me" || name == "target") {
            throw RuleError(span, inQuotes(name) + " is taken; pick another name");
        }
        if (globals_.contains(name) || !names.emplace(name, std::move(declared)).second) {
            throw RuleError(span, inQuotes(name) + " is already in use; pick another name");
        }
    }

    void checkStorage(const std::vector<Variable>& variables, const std::string& word) const {
        std::size_t numbers = 0;
        for (const Variable& variable : variables) {
            requireValueType(variable.type, variable.span, false);
            if (numbers += variable.type == "vec" ? 2 : 1; numbers > mostMemory) {
                throw RuleError(variable.span,
                                '`' + word + "` memory is past the limit of 32 numbers; a vector is two");
            }
        }
    }

    void checkDeclarations() {
        if (!tree_.records.empty()) {
            throw RuleError(tree_.records[0].span, "a rule has no records");
        }
        std::vector<std::string> traits;
        std::ranges::transform(traitWords(), std::back_inserter(traits),
                               [](const TraitWord& word) { return std::string(word.name); });
        for (const Variable& trait : tree_.traits) {
            if (std::ranges::count(traits, trait.name) == 0) {
                throw RuleError(trait.span, unknownName("trait", trait.name, traits));
            }
        }
        if (tree_.params.size() > mostParams) {
            throw RuleError(tree_.params[mostParams].span, "the parameters are past the limit of 64");
        }
        for (const auto& [spec, span] : tree_.params) {
            declare(globals_, spec.key, span,
                    {Meaning::Param, spec.kind == ParamKind::Flag ? "bool"
                                     : spec.isNumeric()           ? "num"
                                                                  : "text"});
        }
        checkStorage(tree_.shared, "shared");
        for (const Variable& shared : tree_.shared) {
            declare(globals_, shared.name, shared.span, {Meaning::Shared, shared.type, true});
        }
        checkStorage(tree_.memory, "each");
        for (const Variable& memory : tree_.memory) {
            const Word* word = findWord("me." + memory.name, false);
            if (named(tree_.memory, memory.name) != &memory || (word != nullptr && word->isReserved())) {
                throw RuleError(memory.span,
                                inQuotes("me." + memory.name) + " is already in use; pick another name");
            }
        }
        std::set<std::string_view> functions;
        for (const Function& function : tree_.functions) {
            if (!functions.insert(function.name).second) {
                throw RuleError(function.span, "there is already a function " + inQuotes(function.name));
            }
        }
        std::ranges::for_each(tree_.constants, [this](Variable& constant) { checkConstant(constant); });
    }

    static void requireFixed(const Expression& value) {
        const bool isMath = value.kind == Expression::Kind::Call && value.meaning == Meaning::BuiltIn &&
                            findWord(value.text, true)->isMath();
        if (value.meaning != Meaning::Unknown && value.meaning != Meaning::Constant && !isMath) {
            throw RuleError(value.span,
                            inQuotes(value.text) + " can change, and only fixed numbers may stand here");
        }
        std::ranges::for_each(value.operands, requireFixed);
    }

    void checkConstant(Variable& constant) {
        const Scope scope;
        expressions(scope).check(constant.value);
        requireFixed(constant.value);
        constant.type = constant.value.type;
        requireValueType(constant.type, constant.span, false);
        declare(globals_, constant.name, constant.span, {Meaning::Constant, constant.type});
    }

    std::string resultOf(Function& function, TextSpan call) {
        if (checked_.contains(&function)) {
            return function.type;
        }
        if (!underWay_.insert(&function).second) {
            throw RuleError(call,
                            inQuotes(function.name) + " would call itself, and a rule has no recursion");
        }
        if (std::ssize(underWay_) > mostNesting || depth_ > mostCheckingDepth) {
            throw RuleError(call, "nesting is past the limit of 64 levels");
        }
        Scope scope{.result = function.type};
        for (const Variable& input : function.parameters) {
            requireValueType(input.type, input.span, true);
            declare(scope.locals, input.name, input.span, {Meaning::Local, input.type, true});
        }
        if (!function.type.empty()) {
            requireValueType(function.type, function.span, true);
        }
        checkBlock(function.body, scope);
        function.type = scope.result.empty() ? "void" : scope.result;
        if (function.type != "void" && function.type != "intent" && !alwaysReturns(function.body)) {
            throw RuleError(function.span, inQuotes(function.name) + " can end without returning " +
                                               describeType(function.type));
        }
        underWay_.erase(&function);
        checked_.insert(&function);
        return function.type;
    }

    void checkBlock(std::vector<Statement>& block, Scope& scope) {
        for (Statement& statement : block) {
            const int height = 1 + (statement.operands.empty() ? 0
                                                               : std::max(statement.operands.front().height,
                                                                          statement.operands.back().height));
            depth_ += height;
            checkStatement(statement, scope);
            depth_ -= height;
        }
        for (const Statement& statement : block) {
            if (statement.kind == Statement::Kind::Let || statement.kind == Statement::Kind::Var) {
                scope.locals.erase(statement.name);
            }
        }
    }

    static void checkAssignment(Statement& statement, const ExpressionChecker& checker) {
        Expression& place = statement.operands[0];
        Expression& value = statement.operands[1];
        if (place.kind == Expression::Kind::Name && checker.find(place.text) == nullptr &&
            findWord(place.text, false) == nullptr && statement.name == "=") {
            throw RuleError(place.span, inQuotes(place.text) + " is new here; write `let " + place.text +
                                            " = ...`, or `me." + place.text + "` for its own memory");
        }
        checker.check(place);
        const Expression& whole = place.kind == Expression::Kind::Member ? place.operands[0] : place;
        const Declared* declared = whole.kind == Expression::Kind::Name ? checker.find(whole.text) : nullptr;
        if (whole.meaning != Meaning::Memory && (declared == nullptr || !declared->mayChange)) {
            throw RuleError(whole.span,
                            inQuotes(whole.text) + " cannot be changed" +
                                (whole.meaning == Meaning::Local ? "; declare it with `var`"
                                 : whole.text == "me.health"     ? "; use heal(amount) or expire()"
                                 : whole.meaning == Meaning::BuiltIn
                                     ? "; a rule acts by returning an intent, such as move(velocity)"
                                     : ""));
        }
        checker.check(value);
        const std::string type = statement.name == "=" ? value.type
                                                       : checker.typeOfBinary(statement.name.substr(0, 1),
                                                                              place, value, place.span);
        if (type != place.type) {
            throw RuleError(value.span, inQuotes(place.text) + " holds " + describeType(place.type) +
                                            ", not " + describeType(type));
        }
    }

    static void checkReturn(Statement& statement, Scope& scope, const ExpressionChecker& checker) {
        std::string type = scope.result == "intent" ? "intent" : "void";
        if (!statement.operands.empty()) {
            checker.check(statement.operands[0]);
            type = statement.operands[0].type;
        }
        if (scope.result.empty()) {
            scope.result = type;
        }
        if (type != scope.result || type == "text") {
            throw RuleError(statement.operands.empty() ? statement.span : statement.operands[0].span,
                            "this must be " + describeType(type == "text" ? "num" : scope.result) + ", not " +
                                describeType(type));
        }
    }

    void checkStatement(Statement& statement, Scope& scope) {
        const ExpressionChecker checker = expressions(scope);
        switch (statement.kind) {
        case Statement::Kind::Let:
        case Statement::Kind::Var:
            checker.check(statement.operands[0]);
            requireValueType(statement.operands[0].type, statement.span, true);
            return declare(
                scope.locals, statement.name, statement.span,
                {Meaning::Local, statement.operands[0].type, statement.kind == Statement::Kind::Var});
        case Statement::Kind::Assign:
            return checkAssignment(statement, checker);
        case Statement::Kind::If:
            checker.checkAs(statement.operands[0], "bool", "a condition");
            checkBlock(statement.body, scope);
            return checkBlock(statement.otherwise, scope);
        case Statement::Kind::Each:
            throw RuleError(statement.span,
                            "a rule has no lists; to repeat, write `for " + statement.name + " below 4:`");
        case Statement::Kind::Repeat:
            checker.checkAs(statement.operands[0], "num", "the count");
            requireFixed(statement.operands[0]);
            declare(scope.locals, statement.name, statement.span, {Meaning::Local, "num"});
            checkBlock(statement.body, scope);
            scope.locals.erase(statement.name);
            return;
        case Statement::Kind::Return:
            return checkReturn(statement, scope, checker);
        case Statement::Kind::Do:
            checker.check(statement.operands[0]);
            if (statement.operands[0].type != "void") {
                throw RuleError(statement.span,
                                statement.operands[0].type == "intent"
                                    ? "an intent does nothing by itself; put `return` before it"
                                    : "this line's value is never used");
            }
        }
    }

    Tree& tree_;
    Names globals_;
    std::set<const Function*> underWay_;
    std::set<const Function*> checked_;
    int depth_ = 0;
};

} // namespace

void check(Tree& tree) {
    TreeChecker(tree).checkAll();
}

} // namespace chaselab::internal::lang
