#include "export/notation/program.h"

#include <map>
#include <stdexcept>

namespace chaselab::internal::notation {
namespace {

struct Typed {
    std::string type;
    Meaning meaning = Meaning::BuiltIn;
};

using TypeScope = std::map<std::string, Typed, std::less<>>;

/// What every language file has a pattern for, with the type of its result. Angles are in radians.
TypeScope primitives() {
    TypeScope scope{{"PI", {"num"}}, {"INFINITY", {"num"}}, {"ZERO", {"vec"}}};
    const auto add = [&](const char* type, std::initializer_list<std::string> functions) {
        for (const std::string& function : functions) {
            scope[function + "()"] = {type};
        }
    };
    add("num", {"abs", "min", "max", "sqrt", "floor", "sin", "cos", "atan2", "float", "single", "length",
                "dot", "cross", "distance"});
    add("int", {"int", "count", "mix"});
    add("vec", {"vec", "world_move", "world_way_to"});
    add("bool", {"is_nan", "is_hash", "world_can_see", "world_can_pass"});
    add("void", {"push", "remove_at", "clear"});
    add("World", {"level"});
    return scope;
}

std::string elementOf(const std::string& list) {
    return list.substr(0, list.find('['));
}

class TypeInference {
public:
    explicit TypeInference(Program& program) : program_(program) {}

    void run() {
        for (Record& record : program_.records) {
            globals_[record.name + "()"] = {record.name};
            std::ranges::for_each(record.fields, [this](Variable& field) { inferValue(field); });
        }
        for (Variable& constant : program_.constants) {
            globals_[constant.name] = {inferValue(constant), Meaning::Constant};
        }
        for (Variable& field : program_.shared) {
            globals_[field.name] = {inferValue(field), Meaning::Shared};
        }
        for (Function& function : program_.functions) {
            function.type = function.type.empty() ? "void" : function.type;
            globals_[function.name + "()"] = {function.type, Meaning::Function};
        }
        for (Function& function : program_.functions) {
            TypeScope locals;
            for (const Variable& parameter : function.parameters) {
                locals[parameter.name] = {parameter.type, Meaning::Local};
            }
            inferBlock(function.body, locals);
        }
    }

private:
    std::string inferValue(Variable& variable) const {
        if (!variable.value.text.empty()) {
            infer(variable.value, {});
            variable.type = variable.value.type;
        }
        return variable.type;
    }

    std::string typeOfName(Expression& value, const TypeScope& locals) const {
        const std::string key = value.text + (isCall(value) ? "()" : "");
        const TypeScope& scope = value.meaning != Meaning::Shared && locals.contains(key) ? locals : globals_;
        const auto found = scope.find(key);
        if (found == scope.end()) {
            return key == "list()" ? value.operands.at(0).type + "[]" : "";
        }
        value.meaning = found->second.meaning;
        return found->second.type;
    }

    std::string typeOf(Expression& value, const TypeScope& locals) const {
        const std::vector<Expression>& operands = value.operands;
        switch (value.kind) {
        case Expression::Kind::Literal:
            return value.type == "num" && value.text.find_first_of(".e") == std::string::npos ? "int"
                                                                                              : value.type;
        case Expression::Kind::Index:
            return elementOf(operands[0].type);
        case Expression::Kind::Unary:
        case Expression::Kind::Choice:
            return operands.back().type;
        case Expression::Kind::Binary:
            return lang::precedenceOf(value.text) < lang::precedenceOf("+") ? "bool" : operands[0].type;
        case Expression::Kind::Member:
            if (const Record* record = named(program_.records, operands[0].type)) {
                const Variable* field = named(record->fields, value.text);
                return field != nullptr ? field->type : "";
            }
            return value.text == "x" || value.text == "y" ? "num" : "";
        default:
            return typeOfName(value, locals);
        }
    }

    void infer(Expression& whole, const TypeScope& locals) const {
        forEachPart(whole, [&](Expression& value) {
            value.type = typeOf(value, locals);
            if (value.type.empty()) {
                throw std::logic_error("an export template uses the unknown name " + value.text);
            }
        });
    }

    /// A local's name means one thing in all of its function, so it need not be forgotten.
    void inferBlock(Block& block, TypeScope& locals) const {
        forEachStatement(block, [&](Statement& statement) {
            for (Expression& operand : statement.operands) {
                infer(operand, locals);
            }
            if (statement.kind != Statement::Kind::Assign && !statement.name.empty()) {
                locals[statement.name] = {elementOf(statement.operands[0].type), Meaning::Local};
            }
        });
    }

    Program& program_;
    TypeScope globals_ = primitives();
};

} // namespace

void inferTypes(Program& program) {
    TypeInference(program).run();
}

} // namespace chaselab::internal::notation
