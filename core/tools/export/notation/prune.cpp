// Leaves only what the enemy uses. So a template can keep a field up to date without asking who reads it.
#include "export/notation/program.h"

#include <map>

namespace chaselab::internal::notation {
namespace {

/// One name for a variable, a field or a function, within `function`.
std::string usageKey(const Expression& value, const std::string& function) {
    if (value.kind == Expression::Kind::Member) {
        return value.operands[0].type + '.' + value.text;
    }
    return isCall(value) ? value.text + "()"
                         : (value.meaning == Meaning::Local ? function + ':' : "") + value.text;
}

bool isLocalPlace(const Expression& place) {
    return place.kind == Expression::Kind::Member
               ? isLocalPlace(place.operands[0])
               : place.meaning == Meaning::Local && place.type != memberRecord;
}

class Pruner {
public:
    explicit Pruner(Program& program) : program_(program) {
        changers_ = withCallers(program, [](const Function& function) {
            bool changes = false;
            forEachStatement(function.body, [&](const Statement& statement) {
                changes |= statement.kind == Statement::Kind::Assign ? !isLocalPlace(statement.operands[0])
                                                                     : statement.kind == Statement::Kind::Do;
            });
            return changes;
        });
        for (const Function& function : program.functions) {
            forEachStatement(function.body,
                             [&](const Statement& statement) { noteUses(statement, function.name); });
        }
        const auto keepPublic = [this](const std::vector<Variable>& variables, const std::string& owner) {
            for (const Variable& variable : variables) {
                if (variable.isPublic) {
                    used_.insert(owner + variable.name);
                }
            }
        };
        keepPublic(program.constants, "");
        keepPublic(program.shared, "");
        for (const Record& record : program.records) {
            keepPublic(record.fields, record.name + '.');
        }
    }

    /// Returns how much it removed.
    std::size_t dropIdleCode() {
        std::size_t dropped = std::erase_if(program_.functions, [this](const Function& function) {
            return !function.isPublic && !used_.contains(function.name + "()");
        });
        for (Function& function : program_.functions) {
            if (function.body.empty() && !function.isPublic) {
                empty_.insert(function.name);
            }
        }
        for (Function& function : program_.functions) {
            dropped += dropIdleStatements(function.body, function.name);
        }
        return dropped > 0 ? dropped : dropIdleParameters();
    }

    void dropIdleVariables() {
        const auto drop = [this](std::vector<Variable>& variables, const std::string& owner) {
            std::erase_if(variables,
                          [&](const Variable& variable) { return !used_.contains(owner + variable.name); });
        };
        drop(program_.constants, "");
        drop(program_.shared, "");
        for (Record& record : program_.records) {
            drop(record.fields, record.name + '.');
        }
        std::erase_if(program_.records,
                      [this](const Record& record) { return !used_.contains(record.name + "()"); });
    }

private:
    bool hasEffect(const Expression& whole) const {
        bool found = false;
        forEachPart(whole, [&](const Expression& value) {
            found |= isCall(value) && changers_.contains(value.text);
        });
        return found;
    }

    /// Setting something is no use of it, and nor is reading it only to set it again.
    void noteUses(const Statement& statement, const std::string& function) {
        const bool sets = statement.kind == Statement::Kind::Assign && !hasEffect(statement.operands[1]) &&
                          statement.operands[0].kind != Expression::Kind::Index;
        const std::string set = sets ? usageKey(statement.operands[0], function) : "";
        for (const Expression& operand : statement.operands) {
            forEachPart(operand, [&](const Expression& value) {
                if (std::string key = usageKey(value, function); key != set) {
                    used_.insert(std::move(key));
                }
            });
        }
    }

    bool isIdle(const Statement& statement, const std::string& function) const {
        using enum Statement::Kind;
        if (statement.kind == Return) {
            return false;
        }
        const Expression& first = statement.operands[0];
        if (statement.kind == Do) {
            return empty_.contains(first.text) &&
                   std::ranges::none_of(first.operands,
                                        [this](const Expression& part) { return hasEffect(part); });
        }
        const bool isUnused = statement.kind == Assign ? !used_.contains(usageKey(first, function))
                              : statement.kind == Let || statement.kind == Var
                                  ? !used_.contains(function + ':' + statement.name)
                                  : statement.body.empty() && statement.otherwise.empty();
        return isUnused && !hasEffect(statement.operands.back());
    }

    std::size_t dropIdleStatements(Block& block, const std::string& function) const {
        std::size_t dropped = 0;
        for (Statement& statement : block) {
            dropped += dropIdleStatements(statement.body, function) +
                       dropIdleStatements(statement.otherwise, function);
        }
        return dropped +
               std::erase_if(block, [&](const Statement& statement) { return isIdle(statement, function); });
    }

    std::size_t dropIdleParameters() {
        std::multimap<std::string, Expression*> calls;
        for (Function& function : program_.functions) {
            forEachExpression(function.body, [&](Expression& value) {
                if (isCall(value)) {
                    calls.emplace(value.text, &value);
                }
            });
        }
        for (Function& function : program_.functions) {
            const auto [first, last] = calls.equal_range(function.name);
            for (std::ptrdiff_t i = 0; !function.isPublic && i < std::ssize(function.parameters); ++i) {
                if (used_.contains(function.name + ':' + function.parameters[i].name) ||
                    std::any_of(first, last,
                                [&](const auto& call) { return hasEffect(call.second->operands[i]); })) {
                    continue;
                }
                // Inner calls come first, so none has moved by the time that it is reached.
                std::for_each(first, last, [i](const auto& call) {
                    call.second->operands.erase(call.second->operands.begin() + i);
                });
                function.parameters.erase(function.parameters.begin() + i);
                return 1;
            }
        }
        return 0;
    }

    Program& program_;
    NameSet changers_; ///< Functions that change more than their locals.
    NameSet empty_;
    NameSet used_;
};

} // namespace

void prune(Program& program) {
    // Each removal can leave something else unused.
    while (Pruner(program).dropIdleCode() > 0) {
    }
    Pruner(program).dropIdleVariables();
}

} // namespace chaselab::internal::notation
