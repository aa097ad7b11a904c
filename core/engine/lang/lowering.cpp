// Walks the tree once, with terms for values. Both sides of an `if` are worked out, and a mask picks
// between them.
#include "lang/lowering.h"

#include "lang/term_math.h"
#include "text/numbers.h"

#include <utility>

namespace chaselab::internal::lang {
namespace {

/// Of expressions inside the calls inside expressions. Far more than a person writes, and fits any stack.
constexpr int mostLoweringDepth = 400;

std::size_t sizeOfType(const std::string& type) {
    return type == "vec" ? 2 : 1;
}

Value picked(Term mask, Value a, const Value& b) {
    for (std::size_t i = 0; i < b.size(); ++i) {
        a[i] = pick(mask, a[i], b[i]);
    }
    return a;
}

/// Adds a run of slots to `names`, and returns what is in them. Truths are kept as 0 and 1.
Value storedValue(std::vector<MemoryName>& names, MemoryName name, Op source, Builder& builder) {
    name.first = names.empty() ? 0 : names.back().first + names.back().size;
    Value value;
    for (std::size_t slot = name.first; slot < name.first + name.size; ++slot) {
        const Term stored = builder.source(source, slot, source == Op::Memory);
        value.push_back(name.type == "bool" ? 0 < stored : stored);
    }
    names.push_back(std::move(name));
    return value;
}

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

class Lowering {
public:
    Lowering(const Tree& tree, Premises premises)
        : tree_(tree), context_(premises), builder_(context_.builder) {}

    FlatProgram run() {
        FlatProgram& program = builder_.program;
        program.outputs.fill(noNode);
        context_.live = builder_.truth(true);
        declareGlobals();
        const Value result = runBody(tree_.body, tree_.result, {});
        if (isCondition()) {
            program.outputs[0] = result[0].id;
        } else {
            finishIntent(result, storeMemory(), builder_);
        }
        for (const Variable& shared : tree_.shared) {
            for (const Term term : globals_.at(shared.name)) {
                program.newShared.push_back(
                    (shared.type == "bool" ? pick(term, 1, 0) : pick(equals(term, term), term, 0)).id);
            }
        }
        schedule(program);
        return std::move(program);
    }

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

    void declareGlobals() {
        for (std::size_t i = 0; i < tree_.params.size(); ++i) {
            const ParamSpec& spec = tree_.params[i].spec;
            const Term value = builder_.source(Op::Param, i, false);
            globals_[spec.key] = {spec.kind == ParamKind::Flag ? 0 < value : value};
        }
        for (const Variable& shared : tree_.shared) {
            globals_[shared.name] =
                storedValue(builder_.program.shared, {shared.name, shared.type, 0, sizeOfType(shared.type)},
                            Op::Shared, builder_);
        }
        for (const Variable& memory : tree_.memory) {
            context_.memory(memory.name, memory.type, sizeOfType(memory.type), memory.span);
        }
        for (const Variable& constant : tree_.constants) {
            globals_[constant.name] = evaluate(constant.value);
        }
    }

    /// Returns the mask of a NaN on its way into memory, where it would stay for good.
    Term storeMemory() {
        FlatProgram& program = builder_.program;
        Term isBad = builder_.truth(false);
        for (const MemoryName& name : program.memory) {
            for (std::size_t i = 0; i < name.size; ++i) {
                const Term term = context_.memories.at(name.name)[i];
                const Term old = builder_.source(Op::Memory, name.first + i, true);
                NodeId& output = program.outputs[firstMemoryOutput + name.first + i];
                if (name.type == "bool" && term.id != (0 < old).id) {
                    output = pick(term, 1, 0).id;
                } else if (name.type != "bool" && term.id != old.id) {
                    output = pick(equals(term, term), term, old).id;
                    isBad = isBad | !equals(term, term);
                    program.guarded.push_back(pick(equals(term, term), 0, term).id);
                }
            }
        }
        return isBad;
    }

    void count(TextSpan span) {
        if (++operations_ > mostOperations) {
            throw RuleError(span, "the rule is past the limit of 10,000 operations, counting each call of a "
                                  "function and each round of a loop");
        }
    }

    void follow(Term path) {
        frame_->path = path;
        context_.live = frame_->entered & (path & !frame_->returned);
    }

    Value runBody(const std::vector<Statement>& body, const std::string& type, Frame frame) {
        frame.entered = context_.live;
        frame.path = builder_.truth(true);
        frame.returned = builder_.truth(false);
        Frame* const caller = std::exchange(frame_, &frame);
        if (!runBlock(body) && type == "intent") {
            giveBack(lowerIntent("hold", {}, builder_));
        }
        frame_ = caller;
        context_.live = frame.entered;
        return frame.result;
    }

    void giveBack(const Value& value) {
        frame_->result = frame_->result.empty() ? value : picked(frame_->returned, frame_->result, value);
        frame_->returned = frame_->returned | frame_->path;
        follow(frame_->path);
    }

    void probe(const Statement& statement, const std::string& name, const std::string& type,
               const Value& value) {
        Probe& made = builder_.program.probes.emplace_back(
            Probe{statement.span.line, context_.live.id, name, type == "void" ? "" : type});
        if (type != "intent") {
            std::ranges::transform(value, std::back_inserter(made.values), &Term::id);
        }
    }

    /// True if every way through it returns.
    bool runBlock(const std::vector<Statement>& block) {
        bool returns = false;
        for (const Statement& statement : block) {
            count(statement.span);
            ++depth_;
            returns = runStatement(statement) || returns;
            --depth_;
        }
        return returns;
    }

    bool runStatement(const Statement& statement) {
        using enum Statement::Kind;
        const bool isBare = statement.operands.empty();
        const Value value = isBare ? lowerIntent("hold", {}, builder_) : evaluate(statement.operands.back());
        builder_.line = statement.span.line;
        if (statement.kind == Assign) {
            assign(statement, value);
            return false;
        }
        probe(statement, statement.kind == Repeat ? "" : statement.name,
              isBare ? "intent" : statement.operands.back().type, value);
        if (statement.kind == Let || statement.kind == Var) {
            frame_->locals[statement.name] = {value, frame_->path};
        } else if (statement.kind == Return) {
            giveBack(value);
        } else if (statement.kind == If) {
            const Term path = frame_->path;
            follow(path & value[0]);
            const bool returns = runBlock(statement.body);
            follow(path & !value[0]);
            const bool returnsOtherwise = runBlock(statement.otherwise);
            follow(path);
            return returns && returnsOtherwise;
        } else if (statement.kind == Repeat) {
            repeat(statement, builder_.node(value[0]));
        }
        return statement.kind == Return;
    }

    void repeat(const Statement& statement, Node rounds) {
        if (rounds.op != Op::Constant) {
            throw RuleError(statement.operands[0].span, "the count is not a finite number");
        }
        for (int round = 0; static_cast<float>(round) < std::bit_cast<float>(rounds.index); ++round) {
            frame_->locals[statement.name] = {{builder_.constant(static_cast<float>(round))}, frame_->path};
            runBlock(statement.body);
        }
    }

    void assign(const Statement& statement, Value value) {
        const Expression& place = statement.operands[0];
        const Expression& whole = place.kind == Expression::Kind::Member ? place.operands[0] : place;
        if (statement.name != "=") {
            value = binaryOnValues(statement.name.substr(0, 1), place.type, evaluate(place), value);
        }
        Term applies = context_.live;
        if (whole.meaning == Meaning::Local) {
            // After a `return`, what a local holds no longer matters.
            applies = frame_->locals.at(whole.text).path.id == frame_->path.id ? builder_.truth(true)
                                                                               : frame_->path;
        }
        Value& stored = storageOf(whole);
        if (&whole != &place) {
            value = place.text == "x" ? Value{value[0], stored[1]} : Value{stored[0], value[0]};
        }
        probe(statement, (whole.meaning == Meaning::Memory ? "me." : "") + whole.text, whole.type, value);
        stored = picked(applies, value, stored);
        if (whole.meaning == Meaning::Shared) {
            context_.requireSameForAll(stored, "a `shared` value, and whether this line runs,", whole.span);
        }
    }

    Value& storageOf(const Expression& name) {
        return name.meaning == Meaning::Local
                   ? frame_->locals.at(name.text).value
                   : (name.meaning == Meaning::Memory ? context_.memories : globals_).at(name.text);
    }

    /// Evaluates what runs only where `mask` holds.
    Value evaluateWhere(Term mask, const Expression& expression) {
        const Term live = std::exchange(context_.live, context_.live & mask);
        Value value = evaluate(expression);
        context_.live = live;
        return value;
    }

    Value evaluate(const Expression& expression) {
        if (++depth_ > mostLoweringDepth) {
            throw RuleError(expression.span,
                            "nesting is past the limit, counting the functions that are called");
        }
        builder_.line = expression.span.line;
        Value value = expression.kind == Expression::Kind::Literal ? Value{literal(expression)}
                      : expression.kind != Expression::Kind::Name  ? compute(expression)
                      : expression.meaning == Meaning::BuiltIn
                          ? noted(expression.text, expression.type, lowerName(expression.text, builder_))
                          : storageOf(expression);
        --depth_;
        return value;
    }

    bool isCondition() const { return tree_.result == "bool"; }

    /// A condition's trace shows what it reads.
    Value noted(const std::string& name, const std::string& type, const Value& value) {
        if (isCondition() && value.size() == 1) {
            builder_.program.probes.push_back({1, builder_.truth(true).id, name, type, {value[0].id}});
        }
        return value;
    }

    Term literal(const Expression& expression) {
        if (expression.type == "bool") {
            return builder_.truth(expression.text == "true");
        }
        return builder_.constant(
            static_cast<float>(expression.type == "num" ? parseNumber(expression.text).value_or(0) : 0));
    }

    /// A parameter with choices holds the number of its choice.
    Value compareChoice(const Expression& comparison) {
        const std::size_t which = comparison.operands[0].meaning == Meaning::Param ? 0 : 1;
        const Value& param = globals_.at(comparison.operands[which].text);
        const std::vector<ParamChoice>& choices = tree_.params[builder_.node(param[0]).index].spec.choices;
        const auto choice =
            std::ranges::find(choices, comparison.operands[1 - which].text, &ParamChoice::id) -
            choices.begin();
        return binaryOnValues(comparison.text, "num", param, {builder_.constant(static_cast<float>(choice))});
    }

    Value call(const Expression& expression) {
        std::vector<Value> arguments;
        arguments.reserve(expression.operands.size());
        for (const Expression& operand : expression.operands) {
            arguments.push_back(evaluate(operand));
        }
        builder_.line = expression.span.line;
        if (expression.meaning == Meaning::BuiltIn) {
            const Value value = lowerCall(expression, arguments, context_);
            return expression.text.starts_with("mates_") || expression.text.starts_with("can_")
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

    Value compute(const Expression& expression) {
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
            std::ranges::transform(first, first.begin(),
                                   [&](Term term) { return sign == "-" ? -term : !term; });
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

    const Tree& tree_;
    WordContext context_;
    Builder& builder_;
    std::map<std::string, Value, std::less<>> globals_;
    Frame* frame_ = nullptr;
    int operations_ = 0;
    int depth_ = 0;
};

} // namespace

Value& WordContext::memory(const std::string& name, const std::string& type, std::size_t size,
                           TextSpan span) {
    if (!memories.contains(name)) {
        if (builder.program.memorySize() + size > mostMemory) {
            throw RuleError(span, "with what this needs, memory is past the limit of 32 numbers");
        }
        memories[name] = storedValue(builder.program.memory, {name, type, 0, size}, Op::Memory, builder);
    }
    return memories.at(name);
}

void WordContext::requireSameForAll(const Value& value, const std::string& what, TextSpan span) const {
    if (std::ranges::any_of(value, [this](Term term) { return builder.node(term).varies; })) {
        throw RuleError(span, what + " must be the same for the whole group, so cannot depend on `me` or on "
                                     "what it knows of the target");
    }
}

FlatProgram lower(const Tree& tree, Premises premises) {
    return Lowering(tree, premises).run();
}

} // namespace chaselab::internal::lang
