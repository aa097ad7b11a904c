// What outlasts a tick: parameters, constants, and the memory of each chaser and of the group.
#include "lang/tree_lowering.h"

#include <cmath>

namespace chaselab::internal::lang {
namespace {

std::size_t sizeOfType(const std::string& type) {
    return type == "vec" ? 2 : 1;
}

/// Adds a run of slots to `names`, and returns what is in them. Truths are kept as 0 and 1.
Value storedValue(std::vector<MemoryName>& names, MemoryName name, Op source, Builder& builder) {
    name.first = names.empty() ? name.first : names.back().first + names.back().size;
    Value value;
    for (std::size_t slot = name.first; slot < name.first + name.size; ++slot) {
        const Term stored = builder.source(source, slot, source == Op::Memory);
        value.push_back(name.type == "bool" ? 0 < stored : stored);
    }
    names.push_back(std::move(name));
    return value;
}

/// By node: true if it cannot be NaN, so that memory can take it unchecked.
std::vector<bool> surelyNumbers(const FlatProgram& program) {
    std::vector<bool> sure;
    for (const Node& node : program.nodes) {
        const auto isFinite = [&](int which) {
            const Node& operand = program.nodes[node.operands[which]];
            return operand.op == Op::Constant && std::isfinite(std::bit_cast<float>(operand.index));
        };
        const auto input = static_cast<Input>(node.index);
        sure.push_back(
            node.op == Op::Memory || node.op == Op::Result ||
            (node.op == Op::Constant && !std::isnan(std::bit_cast<float>(node.index))) ||
            (node.op == Op::Input && input >= Input::PositionX && input <= Input::HeadingY) ||
            (node.op == Op::Select && sure[node.operands[1]] && sure[node.operands[2]]) ||
            ((node.op == Op::Add || node.op == Op::Subtract) && sure[node.operands[0]] && isFinite(1)));
    }
    return sure;
}

} // namespace

void Lowering::declareGlobals() {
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
    for (const Variable& variable : tree_.variables) {
        // A rule's own memory hides a variable of the same name.
        context_.memories.emplace(variable.name, storedValue(builder_.program.variables,
                                                             {variable.name, variable.type, firstVariableSlot,
                                                              sizeOfType(variable.type)},
                                                             Op::Memory, builder_));
    }
    for (const Variable& constant : tree_.constants) {
        globals_[constant.name] = evaluate(constant.value);
    }
}

Term Lowering::storeMemory() {
    FlatProgram& program = builder_.program;
    Term isBad = builder_.truth(false);
    std::vector<MemoryName> names = program.memory;
    std::ranges::copy_if(program.variables, std::back_inserter(names), [this](const MemoryName& variable) {
        return named(tree_.memory, variable.name) == nullptr;
    });
    const std::vector<bool> isNumber = surelyNumbers(program);
    for (const MemoryName& name : names) {
        for (std::size_t i = 0; i < name.size; ++i) {
            const Term term = context_.memories.at(name.name)[i];
            const Term old = builder_.source(Op::Memory, name.first + i, true);
            NodeId& output = program.outputs[firstMemoryOutput + name.first + i];
            if (name.type == "bool" && term.id != (0 < old).id) {
                output = pick(term, 1, 0).id;
            } else if (name.type != "bool" && term.id != old.id && isNumber[term.id]) {
                output = term.id;
            } else if (name.type != "bool" && term.id != old.id) {
                output = pick(equals(term, term), term, old).id;
                isBad = isBad | !equals(term, term);
                program.guarded.push_back(pick(equals(term, term), 0, term).id);
            }
        }
    }
    return isBad;
}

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

} // namespace chaselab::internal::lang
