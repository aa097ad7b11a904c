// Names, operators and calls.
#include "lang/tree_lowering.h"
#include "text/numbers.h"

#include <utility>

namespace chaselab::internal::lang {
namespace {

/// Of expressions inside the calls inside expressions. Far more than a person writes, and fits any stack.
constexpr int mostLoweringDepth = 400;

Term binaryOnTerms(const std::string& sign, Term a, Term b) {
    using Entry = std::pair<std::string_view, Op>;
    for (const auto& [text, op] : {Entry{"+", Op::Add},
                                   {"-", Op::Subtract},
                                   {"*", Op::Multiply},
                                   {"/", Op::Divide},
                                   {"<", Op::Less},
                                   {"<=", Op::AtMost},
                                   {"and", Op::And},
                                   {"or", Op::Or}}) {
        if (sign == text) {
            return operate(op, a, b);
        }
    }
    return sign == ">" ? b < a : sign == ">=" ? b <= a : a - floored(a / b) * b;
}

} // namespace

Value picked(Term mask, Value a, const Value& b) {
    for (std::size_t i = 0; i < b.size(); ++i) {
        a[i] = pick(mask, a[i], b[i]);
    }
    return a;
}

Value binaryOnValues(const std::string& sign, const std::string& leftType, const Value& left,
                     const Value& right) {
    if (sign == "==" || sign == "!=") {
        Term same = leftType == "bool" ? pick(left[0], right[0], !right[0]) : equals(left[0], right[0]);
        same = leftType == "vec" ? same & equals(left[1], right[1]) : same;
        return {sign == "==" ? same : !same};
    }
    Value result{binaryOnTerms(sign, left.front(), right.front())};
    if (left.size() + right.size() > 2) {
        result.push_back(binaryOnTerms(sign, left.back(), right.back()));
    }
    return result;
}

Value& Lowering::storageOf(const Expression& name) {
    return name.meaning == Meaning::Local
               ? frame_->locals.at(name.text).value
               : (name.meaning == Meaning::Memory ? context_.memories : globals_).at(name.text);
}

Value Lowering::evaluateWhere(Term mask, const Expression& expression) {
    const Term live = std::exchange(context_.live, context_.live & mask);
    Value value = evaluate(expression);
    context_.live = live;
    return value;
}

Value Lowering::evaluate(const Expression& expression) {
    if (++depth_ > mostLoweringDepth) {
        throw RuleError(expression.span, "nesting is past the limit, counting the functions that are called");
    }
    builder_.line = expression.span.line;
    Value value = expression.kind == Expression::Kind::Literal ? Value{literal(expression)}
                  : expression.kind != Expression::Kind::Name  ? compute(expression)
                  : expression.meaning == Meaning::BuiltIn
                      ? noted(expression.text, expression.type, lowerName(expression, context_))
                  : expression.meaning == Meaning::Memory
                      ? noted("me." + expression.text, expression.type, storageOf(expression))
                      : storageOf(expression);
    --depth_;
    return value;
}

Value Lowering::noted(const std::string& name, const std::string& type, const Value& value) {
    if (isCondition() && value.size() == 1) {
        builder_.program.probes.push_back({1, builder_.truth(true).id, name, type, {value[0].id}});
    }
    return value;
}

Term Lowering::literal(const Expression& expression) {
    if (expression.type == "bool") {
        return builder_.truth(expression.text == "true");
    }
    return builder_.constant(
        static_cast<float>(expression.type == "num" ? parseNumber(expression.text).value_or(0) : 0));
}

Value Lowering::compareChoice(const Expression& comparison) {
    const std::size_t which = comparison.operands[0].meaning == Meaning::Param ? 0 : 1;
    const Value& param = globals_.at(comparison.operands[which].text);
    const std::vector<ParamChoice>& choices = tree_.params[builder_.node(param[0]).index].spec.choices;
    const auto choice =
        std::ranges::find(choices, comparison.operands[1 - which].text, &ParamChoice::id) - choices.begin();
    return binaryOnValues(comparison.text, "num", param, {builder_.constant(static_cast<float>(choice))});
}

Value Lowering::call(const Expression& expression) {
    std::vector<Value> arguments;
    arguments.reserve(expression.operands.size());
    for (const Expression& operand : expression.operands) {
        arguments.push_back(evaluate(operand));
    }
    builder_.line = expression.span.line;
    if (expression.meaning == Meaning::BuiltIn) {
        const Value value = lowerCall(expression, arguments, context_);
        return expression.text == "distance" || expression.text == "roll" ||
                       expression.text == "count_near" || expression.text.starts_with("mates_") ||
                       expression.text.starts_with("can_")
                   ? noted(expression.text, expression.type, value)
                   : value;
    }
    const Function& function = *named(tree_.functions, expression.text);
    Frame frame;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        count(expression.span);
        frame.locals[function.parameters[i].name] = {arguments[i], builder_.truth(true)};
    }
    const Value result = runBody(function.body, function.type, std::move(frame));
    return function.type == "void" ? Value{} : result;
}

Value Lowering::compute(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    const std::string& sign = expression.text;
    count(expression.span);
    if (expression.kind == Expression::Kind::Call) {
        return call(expression);
    }
    if (operands[0].type == "text") {
        return compareChoice(expression);
    }
    Value first = evaluate(operands[0]);
    if (expression.kind == Expression::Kind::Member) {
        return {first[sign == "x" ? 0 : 1]};
    }
    if (expression.kind == Expression::Kind::Unary) {
        std::ranges::transform(first, first.begin(), [&](Term term) { return sign == "-" ? -term : !term; });
        return first;
    }
    if (expression.kind == Expression::Kind::Choice) {
        const Value chosen = evaluateWhere(first[0], operands[1]);
        return picked(first[0], chosen, evaluateWhere(!first[0], operands[2]));
    }
    const Value second = sign == "and" || sign == "or"
                             ? evaluateWhere(sign == "and" ? first[0] : !first[0], operands[1])
                             : evaluate(operands[1]);
    builder_.line = expression.span.line;
    return binaryOnValues(sign, operands[0].type, first, second);
}

} // namespace chaselab::internal::lang
