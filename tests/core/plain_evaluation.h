#pragma once

#include "lang/syntax.h"
#include "text/numbers.h"

#include <complex>
#include <map>
#include <numbers>

namespace chaselab::internal::test {

/// Runs a rule's tree for one chaser in the obvious way, sharing nothing with the compiler. Every value is a
/// complex number: a vector, a number or a truth in the real part, or the step that an intent takes.
template <class Real>
class PlainEvaluation {
public:
    using Value = std::complex<Real>;
    using Names = std::map<std::string, Value>;

    /// `world` holds the built-in names and the memory, as they are written in a rule.
    PlainEvaluation(const lang::Tree& tree, Names world) : names(std::move(world)), tree_(tree) {
        for (const lang::Variable& constant : tree.constants) {
            names[constant.name] = evaluate(constant.value);
        }
    }

    Value step() { return run(tree_.body).value_or(Value()); }

    Names names;

private:
    using Kind = lang::Expression::Kind;
    static constexpr Real degree = std::numbers::pi_v<Real> / 180;

    static Value truth(bool holds) { return holds ? 1 : 0; }
    static Value unit(Value vector) { return std::abs(vector) > 0 ? vector / std::abs(vector) : Value(); }
    bool holds(const lang::Expression& condition) { return evaluate(condition) != Value(); }

    Value& stored(const lang::Expression& name) {
        return name.meaning == lang::Meaning::Local
                   ? locals_.at(name.text)
                   : names.at((name.meaning == lang::Meaning::Memory ? "me." : "") + name.text);
    }

    std::optional<Value> run(const std::vector<lang::Statement>& block) {
        using enum lang::Statement::Kind;
        std::optional<Value> result;
        for (auto statement = block.begin(); statement != block.end() && !result; ++statement) {
            const Value value = evaluate(statement->operands.back());
            if (statement->kind == Let || statement->kind == Var) {
                locals_[statement->name] = value;
            } else if (statement->kind == Assign) {
                assign(statement->operands[0], statement->name.substr(0, statement->name.size() - 1), value);
            } else if (statement->kind == If) {
                result = run(value != Value() ? statement->body : statement->otherwise);
            } else if (statement->kind == Return) {
                result = value;
            }
            for (Real round = 0; statement->kind == Repeat && round < value.real() && !result; ++round) {
                locals_[statement->name] = round;
                result = run(statement->body);
            }
        }
        return result;
    }

    void assign(const lang::Expression& place, const std::string& sign, Value operand) {
        const Value value = sign.empty() ? operand : binary(sign, evaluate(place), operand);
        if (place.kind != Kind::Member) {
            stored(place) = value;
        } else {
            Value& whole = stored(place.operands[0]);
            whole = place.text == "x" ? Value(value.real(), whole.imag()) : Value(whole.real(), value.real());
        }
    }

    static Value binary(const std::string& sign, Value a, Value b) {
        const Real x = a.real();
        const Real y = b.real();
        return Names{{"+", a + b},
                     {"-", a - b},
                     {"*", a * b},
                     {"/", a / y},
                     {"%", x - std::floor(x / y) * y},
                     {"<", truth(x < y)},
                     {"<=", truth(x <= y)},
                     {">", truth(x > y)},
                     {">=", truth(x >= y)},
                     {"==", truth(a == b)},
                     {"!=", truth(a != b)}}
            .at(sign);
    }

    Value steer(const std::string& intent, const std::vector<Value>& in) {
        const Real stride = (in.size() > 1 ? in[1] : names.at("speed")).real() * names.at("dt").real();
        const Value offset = in[0] - names.at("me.position");
        if (intent == "go_to" && std::abs(offset) <= stride) {
            return offset;
        }
        const Value way = intent == "flee_from" ? -offset : offset;
        return (way == Value() ? names.at("me.heading") : unit(way)) * stride;
    }

    Value builtIn(const std::string& name, std::vector<Value> in) {
        if (name == "go_to" || name == "head_for" || name == "flee_from") {
            return steer(name, in);
        }
        in.resize(3);
        const Value a = in[0];
        const Value b = in[1];
        const Real x = a.real();
        const Real y = b.real();
        return Names{{"hold", {}},
                     {"move", a * names.at("dt")},
                     {"facing", a},
                     {"hunt", a},
                     {"watching", a},
                     {"vec", {x, y}},
                     {"length", std::abs(a)},
                     {"distance", std::abs(a - b)},
                     {"unit", unit(a)},
                     {"capped", std::abs(a) > y ? unit(a) * y : a},
                     {"dot", (std::conj(a) * b).real()},
                     {"cross", (std::conj(a) * b).imag()},
                     {"rotate", a * Value(std::cos(y * degree), std::sin(y * degree))},
                     {"angle", std::atan2(a.imag() + 0, x + 0) / degree},
                     {"lerp", a + (b - a) * in[2]},
                     {"sin", std::sin(x * degree)},
                     {"cos", std::cos(x * degree)},
                     {"sqrt", std::sqrt(x)},
                     {"abs", std::abs(x)},
                     {"min", std::min(x, y)},
                     {"max", std::max(x, y)},
                     {"clamp", std::min(std::max(x, y), in[2].real())},
                     {"floor", std::floor(x)},
                     {"sign", truth(x > 0) - truth(x < 0)}}
            .at(name);
    }

    Value call(const lang::Expression& expression) {
        std::vector<Value> in;
        in.reserve(expression.operands.size());
        for (const lang::Expression& operand : expression.operands) {
            in.push_back(evaluate(operand));
        }
        const lang::Function* function = lang::named(tree_.functions, expression.text);
        if (function == nullptr) {
            return builtIn(expression.text, in);
        }
        const Names outer = locals_;
        for (std::size_t i = 0; i < in.size(); ++i) {
            locals_[function->parameters[i].name] = in[i];
        }
        const Value result = run(function->body).value_or(Value());
        locals_ = outer;
        return result;
    }

    Value evaluate(const lang::Expression& expression) {
        const std::vector<lang::Expression>& operands = expression.operands;
        const std::string& text = expression.text;
        switch (expression.kind) {
        case Kind::Literal:
            return expression.type == "num"    ? Value(static_cast<Real>(parseNumber(text).value()))
                   : expression.type == "bool" ? truth(text == "true")
                                               : names.at('"' + text);
        case Kind::Name:
            return stored(expression);
        case Kind::Member:
            return text == "x" ? evaluate(operands[0]).real() : evaluate(operands[0]).imag();
        case Kind::Call:
            return call(expression);
        case Kind::Unary:
            return text == "not" ? truth(!holds(operands[0])) : -evaluate(operands[0]);
        case Kind::Choice:
            return evaluate(operands[holds(operands[0]) ? 1 : 2]);
        default:
            const Value left = evaluate(operands[0]);
            if (text == "and" || text == "or") {
                return (left != Value()) == (text == "or") ? left : evaluate(operands[1]);
            }
            return binary(text, left, evaluate(operands[1]));
        }
    }

    const lang::Tree& tree_;
    Names locals_;
};

} // namespace chaselab::internal::test
