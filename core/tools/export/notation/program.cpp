#include "export/notation/program.h"

#include "text/numbers.h"

#include <cmath>
#include <map>
#include <stdexcept>

namespace chaselab::internal::notation {
namespace {

template <class Item>
void appendAll(std::vector<Item>& to, std::vector<Item>& from) {
    std::ranges::move(from, std::back_inserter(to));
}

void substitute(Expression& expression, std::span<const Expression> parts) {
    forEachPart(expression, [parts](Expression& part) {
        if (part.kind == Expression::Kind::Name && part.text.starts_with('_')) {
            part = parts[std::stoul(part.text.substr(1))];
        }
    });
}

void dropUncalled(Program& program) {
    NameSet called;
    std::vector<const Function*> waiting;
    for (const Function& function : program.functions) {
        if (function.isPublic) {
            waiting.push_back(&function);
        }
    }
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        forEachExpression(waiting[i]->body, [&](const Expression& value) {
            if (isCall(value) && called.insert(value.text).second &&
                named(program.functions, value.text) != nullptr) {
                waiting.push_back(named(program.functions, value.text));
            }
        });
    }
    std::erase_if(program.functions, [&](const Function& function) {
        return !function.isPublic && !called.contains(function.name);
    });
}

bool declaresMe(const Function& function) {
    bool declares = false;
    forEachStatement(function.body, [&](const Statement& statement) { declares |= statement.name == "me"; });
    return declares;
}

void passMembers(Program& program) {
    const NameSet takers = withCallers(
        program, [](const Function& function) { return mentions(function.body, "me"); }, declaresMe);
    for (Function& function : program.functions) {
        if (takers.contains(function.name)) {
            function.parameters.insert(function.parameters.begin(),
                                       {.name = "me", .type = std::string(memberRecord)});
        }
        forEachExpression(function.body, [&](Expression& value) {
            if (isCall(value) && takers.contains(value.text)) {
                value.operands.insert(value.operands.begin(), {.kind = Expression::Kind::Name, .text = "me"});
            }
        });
    }
    program.records.push_back({std::string(memberRecord), {"One chaser of the squad."}, program.memory});
}

void becomeMember(Program& program) {
    for (Function& function : program.functions) {
        forEachExpression(function.body, [](Expression& value) {
            if (value.kind == Expression::Kind::Member && isName(value.operands[0], "me")) {
                value = {.kind = Expression::Kind::Name, .text = value.text, .meaning = Meaning::Shared};
            }
        });
    }
    appendAll(program.memory, program.shared);
    program.shared = program.memory;
}

} // namespace

void addText(Program& program, std::string_view text) {
    Program added;
    try {
        added = lang::parse(text);
    } catch (const lang::RuleError& error) {
        throw std::logic_error("an export template has a mistake at " + std::string(error.what()));
    }
    appendAll(program.constants, added.constants);
    appendAll(program.memory, added.memory);
    appendAll(program.shared, added.shared);
    appendAll(program.records, added.records);
    appendAll(program.functions, added.functions);
}

void addLines(Block& block, std::string_view text, std::span<const Expression> parts) {
    Block lines = lang::parse(text).body;
    forEachStatement(lines, [parts](Statement& statement) {
        std::ranges::for_each(statement.operands,
                              [parts](Expression& operand) { substitute(operand, parts); });
    });
    appendAll(block, lines);
}

Expression expressionFrom(std::string_view text, std::span<const Expression> parts) {
    Expression expression = lang::parse(text, Code::Condition).body[0].operands[0];
    substitute(expression, parts);
    return expression;
}

Expression numberOf(double value) {
    // Compilers complain of a literal that is too small for a float.
    const std::string digits =
        formatNumber(std::abs(value) < 1e-37 ? 0 : static_cast<float>(std::abs(value)));
    const Expression size{.text = digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits,
                          .type = "num"};
    return value < 0 ? Expression{Expression::Kind::Unary, "-", {size}} : size;
}

Expression textOf(std::string text) {
    return {.text = std::move(text), .type = "text"};
}

Expression callOf(std::string function, std::vector<Expression> operands) {
    return {Expression::Kind::Call, std::move(function), std::move(operands)};
}

void finish(Program& program, bool isSquad) {
    dropUncalled(program);
    simplify(program);
    dropUncalled(program);
    (isSquad ? passMembers : becomeMember)(program);
    program.memory.clear();
    inferTypes(program);
    prune(program);
}

bool endsInReturn(const Block& block) {
    return !block.empty() && (block.back().kind == Statement::Kind::Return ||
                              (endsInReturn(block.back().body) && endsInReturn(block.back().otherwise)));
}

bool mentions(const Block& body, std::string_view name) {
    bool found = false;
    forEachExpression(body, [&](const Expression& value) { found = found || isName(value, name); });
    return found;
}

NameSet withCallers(const Program& program, const std::function<bool(const Function&)>& test,
                    const std::function<bool(const Function&)>& shields) {
    std::multimap<std::string_view, std::string_view> callers;
    std::vector<std::string_view> waiting;
    for (const Function& function : program.functions) {
        if (shields && shields(function)) {
            continue;
        }
        if (test(function)) {
            waiting.emplace_back(function.name);
        }
        forEachExpression(function.body, [&](const Expression& value) {
            if (isCall(value)) {
                callers.emplace(value.text, function.name);
            }
        });
    }
    NameSet found;
    for (std::size_t i = 0; i < waiting.size(); ++i) {
        if (found.emplace(waiting[i]).second) {
            for (auto [caller, end] = callers.equal_range(waiting[i]); caller != end; ++caller) {
                waiting.push_back(caller->second);
            }
        }
    }
    return found;
}

} // namespace chaselab::internal::notation
