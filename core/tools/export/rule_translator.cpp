#include "export/rule_translator.h"

#include "behaviours/behaviour.h"
#include "export/omissions.h"
#include "export/ordering.h"
#include "export/rounding.h"
#include "export/word_uses.h"
#include "text/numbers.h"

#include <utility>

namespace chaselab::internal {
namespace notation {
namespace {

Expression nameOf(std::string name) {
    return {Expression::Kind::Name, std::move(name)};
}

std::string notationType(const std::string& type) {
    return type == "intent" ? "Intent" : type;
}

Statement returnOf(Expression value) {
    return {.kind = Statement::Kind::Return, .operands = {std::move(value)}};
}

Expression literalOf(const ParamValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return numberOf(*number);
    }
    return std::holds_alternative<bool>(value) ? expressionFrom(formatValue(value))
                                               : textOf(formatValue(value));
}

/// Gives each use of a word the number that it has in the simulation. A function that uses the word is told
/// its first number, and a loop steps on in each round.
struct Numbering {
    WordUses uses;
    std::string parameter;
    int next = 0;
    std::string base; ///< What `next` is added to.

    Expression take(int count) {
        const int first = std::exchange(next, next + count);
        return expressionFrom(first == 0 && !base.empty() ? base.substr(0, base.size() - 3)
                                                          : base + std::to_string(first));
    }
};

class RuleTranslator {
public:
    RuleTranslator(const lang::Tree& tree, const RuleSite& site, ClassDraft& draft)
        : tree_(withRoundedTimers(withFixedOrder(tree))), site_(site), draft_(draft) {
        shares_.next = std::exchange(draft.shares, draft.shares + shares_.uses.in(tree_.body));
    }

    TranslatedRule rule(const std::string& name, const Params& params) {
        TranslatedRule made{draft_.newName(site_.state.empty() ? name : site_.state)};
        for (const lang::Param& param : tree_.params) {
            const std::string constant = declare(param.spec.key);
            draft_.addSetting(constant, param.spec, literalOf(behaviourParam(param.spec, params)));
            globals_[param.spec.key] = nameOf(constant);
        }
        for (const Variable& variable : tree_.memory) {
            made.memory.push_back({declare(variable.name), variable.type, variable.remark});
            globals_["me." + variable.name] = expressionFrom("me." + made.memory.back().name);
        }
        for (const Variable& variable : tree_.shared) {
            made.shared.push_back({declare(variable.name), variable.type, variable.remark});
            globals_[variable.name] = nameOf(made.shared.back().name);
        }
        std::ranges::for_each(tree_.constants, [this](const Variable& constant) { addConstant(constant); });
        for (const Function& function : tree_.functions) {
            functions_[function.name] = declare(function.name);
        }
        // The header ends with what only the catalogue reads.
        const Comment about(tree_.header.begin(), std::ranges::find(tree_.header, ""));
        addFunction({.name = made.function, .comment = about, .type = "intent", .body = tree_.body}, {});
        for (Function function : tree_.functions) {
            std::vector<Variable> firstNumbers;
            for (Numbering* numbering : {&draws_, &shares_}) {
                numbering->next = 0;
                numbering->base = numbering->parameter + " + ";
                if (numbering->uses.in(function) > 0) {
                    firstNumbers.push_back({numbering->parameter, "int"});
                }
            }
            function.name = functions_[function.name];
            addFunction(function, firstNumbers);
        }
        return made;
    }

    Expression condition() { return translate(tree_.body[0].operands[0]); }

private:
    std::string declare(const std::string& name) { return draft_.newName(site_.state + ' ' + name); }

    void addConstant(const Variable& constant) {
        const std::string name = declare(constant.name);
        const Expression value = translate(constant.value);
        bool isPlain = true;
        forEachPart(value, [&](const Expression& part) {
            isPlain &= part.kind == Expression::Kind::Literal || part.kind == Expression::Kind::Unary ||
                       part.text == "vec";
        });
        // Not every language can work a constant out.
        if (isPlain && !(value.kind == Expression::Kind::Unary && constant.type == "vec")) {
            draft_.program.constants.push_back({.name = name, .remark = constant.remark, .value = value});
            globals_[constant.name] = nameOf(name);
        } else {
            draft_.program.functions.push_back(
                {.name = name,
                 .comment = constant.remark.empty() ? Comment() : Comment{constant.remark},
                 .type = constant.type,
                 .body = {returnOf(value)}});
            globals_[constant.name] = callOf(name, {});
        }
    }

    void addFunction(Function function, const std::vector<Variable>& addedParameters) {
        locals_.clear();
        for (Variable& parameter : function.parameters) {
            const std::string own = draft_.newName(parameter.name);
            locals_[parameter.name] = nameOf(own);
            parameter = {own, notationType(parameter.type)};
        }
        std::ranges::copy(addedParameters, std::back_inserter(function.parameters));
        result_ = function.type;
        function.body = translate(function.body);
        if (result_ == "intent" && !endsInReturn(function.body)) {
            function.body.push_back(returnOf(word("hold/0", {})));
        }
        function.type = notationType(function.type);
        draft_.program.functions.push_back(std::move(function));
    }

    Expression word(const std::string& key, const std::vector<Expression>& operands) {
        if (!words_.has(key)) {
            const std::size_t slash = key.find('/');
            const bool isKnownOtherwise = slash != key.npos && words_.has(key.substr(0, slash) + "/0");
            throw LeftOut(key.substr(0, slash) + (slash == key.npos  ? ""
                                                  : isKnownOtherwise ? "() with arguments"
                                                                     : "()"));
        }
        draft_.flags["word " + key.substr(0, key.find('/'))] = templateFlag(true);
        return expressionFrom(words_.write(key, site_.words), operands);
    }

    Expression call(const Expression& source, std::vector<Expression> operands) {
        if (source.meaning == Meaning::Function) {
            for (Numbering* numbering : {&draws_, &shares_}) {
                if (const int uses = numbering->uses.in(*named(tree_.functions, source.text)); uses > 0) {
                    operands.push_back(numbering->take(uses));
                }
            }
            return callOf(functions_[source.text], std::move(operands));
        }
        if (source.text == "single") {
            return callOf(source.text, std::move(operands));
        }
        const std::string key = source.text + '/' + std::to_string(operands.size());
        if (source.text == "random") {
            operands.push_back(draws_.take(1));
        } else if (source.text == "share_of") {
            operands.push_back(shares_.take(1));
        } else if (source.text == "mates_in") {
            const auto state = draft_.stateConstants.find(source.operands[0].text);
            operands[0] = expressionFrom(state == draft_.stateConstants.end() ? "-1" : state->second);
        }
        const bool isGivenTarget = !source.operands.empty() && isName(source.operands[0], "target.position");
        const std::string form =
            key + ' ' + (isGivenTarget && source.type == "intent" ? "target" : source.type);
        return word(words_.has(form) ? form : key, operands);
    }

    Expression translate(const Expression& source) {
        if (source.kind == Expression::Kind::Literal) {
            return source.type == "num" ? numberOf(parseNumber(source.text).value_or(0)) : source;
        }
        if (source.kind == Expression::Kind::Name) {
            return source.meaning == Meaning::BuiltIn ? word(source.text, {})
                   : source.meaning == Meaning::Local
                       ? locals_.at(source.text)
                       : globals_.at((source.meaning == Meaning::Memory ? "me." : "") + source.text);
        }
        std::vector<Expression> operands;
        operands.reserve(source.operands.size());
        for (const Expression& operand : source.operands) {
            operands.push_back(translate(operand));
        }
        if (isCall(source)) {
            return call(source, std::move(operands));
        }
        const std::string form =
            source.operands[0].type + ' ' + source.text + ' ' + source.operands.back().type;
        return source.kind == Expression::Kind::Binary && words_.has(form)
                   ? word(form, operands)
                   : Expression{source.kind, source.text, std::move(operands)};
    }

    void translateAssignment(const Statement& source, Statement& made) {
        const Expression& place = source.operands[0];
        made.operands = {translate(place), translate(source.operands[1])};
        if (place.kind == Expression::Kind::Member) {
            // In JavaScript a vector may have several names, so it is replaced and never changed.
            const Expression whole = made.operands[0].operands[0];
            const Expression part = made.name == "=" ? made.operands[1]
                                                     : Expression{Expression::Kind::Binary,
                                                                  made.name.substr(0, 1), made.operands};
            made.name = "=";
            made.operands = {whole, expressionFrom(place.text == "x" ? "vec(_1, _0.y)" : "vec(_0.x, _1)",
                                                   std::array{whole, part})};
        }
    }

    void translateLoop(const Statement& source, Statement& made) {
        const int rounds = roundsOf(source.operands[0], tree_);
        made.name = draft_.newName(source.name);
        made.operands = {source.operands[0].kind == Expression::Kind::Literal
                             ? expressionFrom(std::to_string(rounds))
                             : expressionFrom("int(-floor(-_0))", std::array{translate(source.operands[0])})};
        locals_[source.name] = expressionFrom("float(" + made.name + ')');
        const std::array outer{draws_.base, shares_.base};
        for (Numbering* numbering : {&draws_, &shares_}) {
            numbering->base += made.name + " * " + std::to_string(numbering->uses.in(source.body)) + " + ";
        }
        made.body = translate(source.body);
        draws_.base = outer[0];
        shares_.base = outer[1];
        for (Numbering* numbering : {&draws_, &shares_}) {
            numbering->next += numbering->uses.in(source.body) * (rounds - 1);
        }
    }

    Statement translate(const Statement& source) {
        Statement made{source.kind,   source.name,           {}, {}, {}, source.span, source.comment,
                       source.remark, source.startsParagraph};
        if (source.kind == Statement::Kind::Assign) {
            translateAssignment(source, made);
        } else if (source.kind == Statement::Kind::Repeat) {
            translateLoop(source, made);
        } else if (source.operands.empty()) {
            made.operands.resize(result_ == "intent" ? 1 : 0, word("hold/0", {}));
        } else {
            made.operands = {translate(source.operands[0])};
            if (!source.name.empty()) {
                made.name = draft_.newName(source.name);
                locals_[source.name] = nameOf(made.name);
            }
            made.body = translate(source.body);
            made.otherwise = translate(source.otherwise);
        }
        return made;
    }

    Block translate(const Block& source) {
        Block block;
        for (const Statement& statement : source) {
            const bool isReached = !endsInReturn(block);
            Statement made = translate(statement);
            if (!isReached) {
                continue;
            }
            const bool returnsNothing = statement.kind == Statement::Kind::Return &&
                                        !statement.operands.empty() && statement.operands[0].type == "void";
            block.push_back(std::move(made));
            if (returnsNothing) {
                block.back().kind = Statement::Kind::Do;
                block.push_back({.kind = Statement::Kind::Return});
            }
        }
        return block;
    }

    const lang::Tree tree_;
    const RuleSite& site_;
    ClassDraft& draft_;
    Dialect words_{exportTemplate("words.txt")};
    std::map<std::string, Expression, std::less<>> globals_;
    std::map<std::string, Expression, std::less<>> locals_;
    TemplateValues functions_;
    Numbering draws_{{tree_, "random"}, "draw"};
    Numbering shares_{{tree_, "share_of"}, "use"};
    std::string result_; ///< Of the function in hand.
};

} // namespace
} // namespace notation

TranslatedRule translateRule(const lang::Tree& rule, const std::string& name, const Params& params,
                             const RuleSite& site, ClassDraft& draft) {
    TranslatedRule made = notation::RuleTranslator(rule, site, draft).rule(name, params);
    std::ranges::copy(made.memory, std::back_inserter(draft.program.memory));
    std::ranges::copy(made.shared, std::back_inserter(draft.program.shared));
    return made;
}

notation::Expression translateCondition(const lang::Tree& condition, const RuleSite& site,
                                        ClassDraft& draft) {
    return notation::RuleTranslator(condition, site, draft).condition();
}

} // namespace chaselab::internal
