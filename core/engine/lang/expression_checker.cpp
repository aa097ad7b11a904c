#include "lang/expression_checker.h"

#include "lang/vocabulary.h"
#include "text/words.h"

#include <array>

namespace chaselab::internal::lang {
namespace {

/// The message for an unknown name, with only the nearest of the known ones.
std::string unknownWord(std::string_view what, const std::string& name,
                        const std::vector<std::string>& known) {
    const std::string message = unknownName(what, name, known);
    return message.substr(0, message.find(" (known: "));
}

bool isBuiltInObject(std::string_view name) {
    return name == "me" || name == "target" || name == "actual" || name == "world" || name == "parent";
}

/// Throws unless the operands are what the arguments ask for.
void checkArguments(const Expression& call, const std::vector<Argument>& arguments,
                    const std::string& forms) {
    if (call.operands.size() != arguments.size()) {
        throw RuleError(call.span, "this call has " + std::to_string(call.operands.size()) +
                                       (call.operands.size() == 1 ? " value" : " values") + "; write " +
                                       forms);
    }
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (const Expression& operand = call.operands[i]; operand.type != arguments[i].type) {
            throw RuleError(operand.span, inQuotes(arguments[i].name) + " of " + call.text + " must be " +
                                              describeType(std::string(arguments[i].type)) + ", not " +
                                              describeType(operand.type));
        }
    }
}

/// The form of a built-in function that suits the call best, or null if there is no such function.
const Word* formFor(const Expression& call, std::vector<std::string>& signatures) {
    const Word* best = nullptr;
    for (const Word& word : vocabulary()) {
        if (!word.isFunction || word.name != call.text) {
            continue;
        }
        signatures.push_back(word.signature());
        const bool fits =
            std::ranges::equal(word.arguments, call.operands, {}, &Argument::type, &Expression::type);
        if (best == nullptr || fits ||
            (word.arguments.size() == call.operands.size() &&
             best->arguments.size() != call.operands.size())) {
            best = &word;
        }
    }
    return best;
}

/// Throws if the word means nothing in this kind of text.
void checkScope(const Word& word, Code code, TextSpan span) {
    const std::string name = inQuotes(word.name);
    const bool counts = word.topic == "The whole scenario";
    const bool needsNoBody = word.isMath() || word.name == "time" || word.name == "infinity";
    if (code == Code::Formula && !needsNoBody) {
        throw RuleError(span,
                        name + " is not known here; this expression can use only `time` and arithmetic");
    }
    if (code == Code::ScenarioCondition && !needsNoBody && !counts && word.name != "is_open") {
        throw RuleError(span, name + " is not known here; a condition on the whole scenario can use `time`, "
                                     "alive(), killed(), within() and is_open()");
    }
    if (code != Code::ScenarioCondition && counts) {
        throw RuleError(span, name + " is for conditions on the whole scenario; a body counts others with "
                                     "count_near(\"group\", range)");
    }
    constexpr std::array<std::string_view, 4> needEveryTick{"share_of", "flock", "leader", "maze_walk"};
    if (code == Code::Statements && std::ranges::count(needEveryTick, word.name) > 0) {
        throw RuleError(span, name + " works only in a rule, which runs in every tick");
    }
}

const Variable* memoryNamed(const Tree& tree, std::string_view name) {
    const Variable* own = named(tree.memory, name);
    return own != nullptr ? own : named(tree.variables, name);
}

} // namespace

std::string describeType(const std::string& type) {
    return type == "num"      ? "a number"
           : type == "vec"    ? "a vector"
           : type == "bool"   ? "true or false"
           : type == "intent" ? "an intent such as go_to(point)"
           : type == "text"   ? "a text in quotes"
                              : "nothing";
}

const Declared* ExpressionChecker::find(std::string_view name) const {
    for (const Names* names : {&locals_, &globals_}) {
        if (const auto found = names->find(name); found != names->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

void ExpressionChecker::refuseName(const Expression& value) const {
    const std::string& name = value.text;
    if (memoryNamed(tree_, name) != nullptr || findWord("me." + name, false) != nullptr) {
        throw RuleError(value.span,
                        "unknown name " + inQuotes(name) + "; did you mean " + inQuotes("me." + name) + "?");
    }
    if (named(tree_.functions, name) != nullptr || findWord(name, true) != nullptr) {
        throw RuleError(value.span, inQuotes(name) + " is a function; call it with brackets");
    }
    if (const Statement* other = named(tree_.body, name)) {
        throw RuleError(value.span, inQuotes(name) + " is set on line " + std::to_string(other->span.line) +
                                        ", and is known only below it and outside functions");
    }
    std::vector<std::string> known;
    for (const Names* names : {&locals_, &globals_}) {
        for (const auto& entry : *names) {
            known.push_back(entry.first);
        }
    }
    for (const std::vector<Variable>* memories : {&tree_.memory, &tree_.variables}) {
        for (const Variable& memory : *memories) {
            known.push_back("me." + memory.name);
        }
    }
    for (const Word& word : vocabulary()) {
        if (!word.isFunction) {
            known.emplace_back(word.name);
        }
    }
    if (isBuiltInObject(name)) {
        throw RuleError(value.span, inQuotes(name) + " is not a value; did you mean " +
                                        inQuotes(name + (name == "world" ? ".size" : ".position")) + "?");
    }
    const std::string message = unknownWord("name", name, known);
    const bool mayBeNew = name.starts_with("me.") && !message.ends_with('?');
    throw RuleError(value.span,
                    message + (mayBeNew ? "; to keep a value, add a variable to the group's `vars`" : ""));
}

void ExpressionChecker::checkName(Expression& value) const {
    const Variable* memory =
        value.text.starts_with("me.") ? memoryNamed(tree_, value.text.substr(3)) : nullptr;
    if (const Declared* declared = find(value.text)) {
        value.meaning = declared->meaning;
        value.type = declared->type;
    } else if (memory != nullptr) {
        value.text = memory->name;
        value.meaning = Meaning::Memory;
        value.type = memory->type;
    } else if (const Word* word = findWord(value.text, false)) {
        checkScope(*word, tree_.code, value.span);
        value.meaning = Meaning::BuiltIn;
        value.type = word->type;
    } else {
        refuseName(value);
    }
}

void ExpressionChecker::checkMember(Expression& value) const {
    Expression& object = value.operands[0];
    if (object.kind == Expression::Kind::Name && find(object.text) == nullptr &&
        findWord(object.text, false) == nullptr) {
        TextSpan span = object.span;
        span.length =
            span.line == value.span.line ? value.span.column + value.span.length - span.column : span.length;
        if (!isBuiltInObject(object.text) && (value.text == "x" || value.text == "y")) {
            refuseName(object);
        }
        value =
            Expression{.kind = Expression::Kind::Name, .text = object.text + '.' + value.text, .span = span};
        return checkName(value);
    }
    check(object);
    if (object.type != "vec" || (value.text != "x" && value.text != "y")) {
        const bool isFunction = findWord(value.text, true) != nullptr;
        throw RuleError(value.span,
                        describeType(object.type) + " has no part " + inQuotes(value.text) +
                            (isFunction ? "; write " + value.text + "(...)" : "; a vector has .x and .y"));
    }
    value.type = "num";
}

void ExpressionChecker::checkCall(Expression& value) const {
    std::ranges::for_each(value.operands, [this](Expression& operand) { check(operand); });
    std::vector<std::string> forms;
    if (Function* function = named(tree_.functions, value.text)) {
        Word form{.name = function->name, .isFunction = true};
        for (const Variable& input : function->parameters) {
            form.arguments.push_back({input.name, input.type});
        }
        checkArguments(value, form.arguments, form.signature());
        value.meaning = Meaning::Function;
        value.type = resultOf_(*function, value.span);
    } else if (const Word* word = formFor(value, forms)) {
        checkScope(*word, tree_.code, value.span);
        forms.erase(std::unique(forms.begin(), forms.end()), forms.end());
        checkArguments(value, word->arguments, joined(forms, " or "));
        value.meaning = Meaning::BuiltIn;
        value.type = word->type;
        if (!word->nameArgument().empty() && value.operands[0].kind != Expression::Kind::Literal) {
            throw RuleError(value.operands[0].span,
                            "write the " + std::string(word->nameArgument()) + "'s name here, in quotes");
        }
    } else {
        std::ranges::transform(tree_.functions, std::back_inserter(forms), &Function::name);
        for (const Word& other : vocabulary()) {
            if (other.isFunction) {
                forms.emplace_back(other.name);
            }
        }
        throw RuleError(value.span,
                        value.text.starts_with("normal")
                            ? "unknown function " + inQuotes(value.text) + "; did you mean \"unit\"?"
                            : unknownWord("function", value.text, forms));
    }
}

void ExpressionChecker::checkChoiceComparison(const Expression& param, const Expression& literal) const {
    const auto found =
        std::ranges::find_if(tree_.params, [&](const Param& each) { return each.spec.key == param.text; });
    if (param.meaning != Meaning::Param || literal.kind != Expression::Kind::Literal) {
        throw RuleError(literal.span, "a text can be compared only with a `param` that has choices");
    }
    std::vector<std::string> ids;
    std::ranges::transform(found->spec.choices, std::back_inserter(ids), &ParamChoice::id);
    if (std::ranges::count(ids, literal.text) == 0) {
        throw RuleError(literal.span, unknownName("choice", literal.text, ids));
    }
}

std::string ExpressionChecker::typeOfBinary(const std::string& sign, const Expression& left,
                                            const Expression& right, TextSpan span) const {
    const std::string pair = left.type + ' ' + right.type;
    const bool equates = sign == "==" || sign == "!=";
    if (equates && pair == "text text") {
        const bool isFirst = left.meaning == Meaning::Param;
        checkChoiceComparison(isFirst ? left : right, isFirst ? right : left);
        return "bool";
    }
    if (precedenceOf(sign) < precedenceOf("<") ? pair == "bool bool"
                                               : equates && (pair == "bool bool" || pair == "vec vec")) {
        return "bool";
    }
    if (pair == "num num" && precedenceOf(sign) >= precedenceOf("<")) {
        return precedenceOf(sign) == precedenceOf("<") ? "bool" : "num";
    }
    if ((pair == "vec vec" && (sign == "+" || sign == "-")) ||
        (pair == "vec num" && (sign == "*" || sign == "/")) || (pair == "num vec" && sign == "*")) {
        return "vec";
    }
    const bool compares = precedenceOf(sign) == precedenceOf("<");
    const std::string advice = pair == "vec vec" && sign == "*"                    ? "; use dot() or cross()"
                               : pair == "bool num" && compares                    ? "; write a < b and b < c"
                               : pair.find("vec") != std::string::npos && compares ? "; compare its length()"
                                                                                   : "";
    throw RuleError(span, inQuotes(sign) + " cannot join " + describeType(left.type) + " and " +
                              describeType(right.type) + advice);
}

void ExpressionChecker::checkAs(Expression& value, const std::string& type, const std::string& role) const {
    check(value);
    if (value.type != type) {
        throw RuleError(value.span,
                        role + " must be " + describeType(type) + ", not " + describeType(value.type));
    }
}

void ExpressionChecker::check(Expression& value) const {
    std::vector<Expression>& operands = value.operands;
    switch (value.kind) {
    case Expression::Kind::Literal:
        return;
    case Expression::Kind::Name:
        return checkName(value);
    case Expression::Kind::Member:
        return checkMember(value);
    case Expression::Kind::Index:
        throw RuleError(value.span, "a rule has no lists; a vector has .x and .y");
    case Expression::Kind::Call:
        return checkCall(value);
    case Expression::Kind::Unary:
        check(operands[0]);
        value.type = operands[0].type;
        if (value.text == "not" ? value.type != "bool" : value.type != "num" && value.type != "vec") {
            throw RuleError(value.span,
                            inQuotes(value.text) + " cannot stand before " + describeType(value.type));
        }
        return;
    case Expression::Kind::Binary:
        check(operands[0]);
        check(operands[1]);
        value.type = typeOfBinary(value.text, operands[0], operands[1], value.span);
        return;
    case Expression::Kind::Choice:
        checkAs(operands[0], "bool", "a condition");
        check(operands[1]);
        value.type = operands[1].type;
        if (value.type == "text" || value.type == "void") {
            throw RuleError(operands[1].span, "`?` cannot choose " + describeType(value.type));
        }
        checkAs(operands[2], value.type, "like the value before the colon, this");
    }
}

} // namespace chaselab::internal::lang
