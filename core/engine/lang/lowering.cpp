// Statements, and the masks that say where each of them runs.
#include "lang/tree_lowering.h"

#include <utility>

namespace chaselab::internal::lang {

FlatProgram Lowering::run() {
    FlatProgram& program = builder_.program;
    program.outputs.fill(noNode);
    context_.live = builder_.truth(true);
    declareGlobals();
    const Value result = runBody(tree_.body, tree_.result(), {});
    if (tree_.code == Code::Statements) {
        storeMemory();
    } else if (tree_.code != Code::None) {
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

void Lowering::count(TextSpan span) {
    if (++operations_ > mostOperations) {
        throw RuleError(span, "the rule is past the limit of 10,000 operations, counting each call of a "
                              "function and each round of a loop");
    }
}

void Lowering::follow(Term path) {
    frame_->path = path;
    context_.live = frame_->entered & (path & !frame_->returned);
}

Value Lowering::runBody(const std::vector<Statement>& body, const std::string& type, Frame frame) {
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

void Lowering::giveBack(const Value& value) {
    frame_->result = frame_->result.empty() ? value : picked(frame_->returned, frame_->result, value);
    frame_->returned = frame_->returned | frame_->path;
    follow(frame_->path);
}

void Lowering::probe(const Statement& statement, const std::string& name, const std::string& type,
                     const Value& value) {
    Probe& made = builder_.program.probes.emplace_back(
        Probe{statement.span.line, context_.live.id, name, type == "void" ? "" : type});
    if (type != "intent") {
        std::ranges::transform(value, std::back_inserter(made.values), &Term::id);
    }
}

bool Lowering::runBlock(const std::vector<Statement>& block) {
    bool returns = false;
    for (const Statement& statement : block) {
        count(statement.span);
        ++depth_;
        returns = runStatement(statement) || returns;
        --depth_;
    }
    return returns;
}

bool Lowering::runStatement(const Statement& statement) {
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

void Lowering::repeat(const Statement& statement, Node rounds) {
    if (rounds.op != Op::Constant) {
        throw RuleError(statement.operands[0].span, "the count is not a finite number");
    }
    for (int round = 0; static_cast<float>(round) < std::bit_cast<float>(rounds.index); ++round) {
        frame_->locals[statement.name] = {{builder_.constant(static_cast<float>(round))}, frame_->path};
        runBlock(statement.body);
    }
}

void Lowering::assign(const Statement& statement, Value value) {
    const Expression& place = statement.operands[0];
    const Expression& whole = place.kind == Expression::Kind::Member ? place.operands[0] : place;
    if (statement.name != "=") {
        value = binaryOnValues(statement.name.substr(0, 1), place.type, evaluate(place), value);
    }
    Term applies = context_.live;
    if (whole.meaning == Meaning::Local) {
        // After a `return`, what a local holds no longer matters.
        applies =
            frame_->locals.at(whole.text).path.id == frame_->path.id ? builder_.truth(true) : frame_->path;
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

FlatProgram lower(const Tree& tree, Premises premises) {
    return Lowering(tree, premises).run();
}

} // namespace chaselab::internal::lang
