#include "export/notation/printer.h"

#include "export/notation/body_printer.h"
#include "text/words.h"

namespace chaselab::internal::notation {
namespace {

void appendPiece(std::string& text, const std::string& piece, std::string_view separator) {
    text.append(text.empty() ? "" : separator).append(piece);
}

bool changesObject(const Program& program, const std::vector<Statement>& block) {
    const auto assignsField = [&](const Statement& statement) {
        return (statement.kind == "assign" && named(program.fields, statement.operands[0].text) != nullptr) ||
               changesObject(program, statement.body);
    };
    return std::ranges::any_of(block, assignsField) || anyExpression(block, [&](const Expression& value) {
               const Function* callee =
                   value.kind == Expression::Kind::Call ? named(program.functions, value.text) : nullptr;
               return value.type.ends_with("[]") || value.type == memberRecord ||
                      (callee != nullptr && changesObject(program, callee->body));
           });
}

/// Prints what a program declares.
struct DeclarationPrinter {
    TemplateValues describe(const Variable& variable, const std::string& role) {
        const std::string_view name = variable.name == "me" ? std::string_view("member") : variable.name;
        return {
            {"name", dialect.spell(role, name)},
            {"local", dialect.spell("local", name)},
            {"type", dialect.type(variable.type)},
            {"shared", templateFlag(variable.type == memberRecord)},
            {"list", templateFlag(variable.type.ends_with("[]"))},
            {"public", templateFlag(role == "public field")},
            {"text", variable.remark},
            {"remark", variable.remark.empty() ? "" : dialect.write("remark", {{"text", variable.remark}})}};
    }

    std::string constant(const Variable& variable) {
        TemplateValues values = describe(variable, "constant");
        values["value"] = body.expression(variable.value);
        return dialect.write("constant", values);
    }

    std::string field(const Variable& variable, bool isPublic) {
        TemplateValues values = describe(variable, isPublic ? "public field" : "private field");
        values["value"] = body.initialValue(variable.type);
        return dialect.write("field", values);
    }

    std::string record(const Record& declared) {
        TemplateValues values{{"name", declared.name},
                              {"comment", dialect.comment("doc", declared.comment)},
                              {"shared", templateFlag(declared.name == memberRecord)}};
        for (const Variable& variable : declared.fields) {
            const TemplateValues parts = describe(variable, "public field");
            appendPiece(values["fields"],
                        dialect.has("record field") ? dialect.write("record field", parts)
                                                    : field(variable, true),
                        "\n");
            if (dialect.has("record parameter")) {
                appendPiece(values["parameters"], dialect.write("record parameter", parts), ", ");
                appendPiece(values["body"], dialect.write("record assignment", parts), "\n");
            }
        }
        return dialect.write("record", values);
    }

    std::string function(const Function& declared, TemplateValues values) {
        const std::string role = body.roleOf(declared);
        values.insert({{"name", dialect.spell(role, declared.name)},
                       {"type", dialect.type(declared.type)},
                       {"returns", templateFlag(declared.type != "void")},
                       {"comment", dialect.comment("doc", declared.comment)},
                       {"qualifier", changesObject(program, declared.body) ? "" : " const"},
                       {role, templateFlag(true)},
                       {"parameters", ""},
                       {"parameter docs", ""},
                       {"body", body.block(declared.body)}});
        for (const Variable& parameter : declared.parameters) {
            TemplateValues parts = describe(parameter, "local");
            if (!mentions(declared.body, parameter.name)) {
                parts["name"] = dialect.spell("unused", parameter.name);
            }
            appendPiece(values["parameters"], dialect.write("parameter", parts), ", ");
            if (dialect.has("parameter doc")) {
                appendPiece(values["parameter docs"], dialect.write("parameter doc", parts), "\n");
            }
        }
        return dialect.write(declared.name == "init" ? "constructor" : "function", values);
    }

    const Program& program;
    Dialect& dialect;
    BodyPrinter body{program, dialect};
};

/// Parts that are left out leave blank lines behind.
std::string withTidyGaps(std::string_view text, std::size_t longestGap) {
    std::string tidy;
    std::size_t gap = 0;
    for (const std::string_view line : split(text, '\n')) {
        if (trimmed(line).empty()) {
            ++gap;
            continue;
        }
        const bool closesBlock = trimmed(line) == "}" || trimmed(line) == "};";
        const bool opensBlock =
            tidy.ends_with("    {\n") || tidy.ends_with("\n{\n") || tidy.ends_with("private:\n");
        tidy.append(closesBlock || opensBlock ? 0 : std::min(gap, longestGap), '\n')
            .append(line)
            .push_back('\n');
        gap = 0;
    }
    return tidy;
}

} // namespace

std::string printProgram(const Program& program, Dialect& dialect, TemplateValues values) {
    DeclarationPrinter printer{program, dialect};
    TemplateValues parts{{"records", ""}, {"private fields", ""}, {"private functions", ""}, {"helpers", ""}};
    for (const Variable& constant : program.constants) {
        appendPiece(parts["constants"], printer.constant(constant), "\n");
    }
    for (const Record& record : program.records) {
        appendPiece(parts["records"], printer.record(record), "\n\n");
    }
    for (const Variable& field : program.fields) {
        appendPiece(parts[field.isPublic ? "public fields" : "private fields"],
                    printer.field(field, field.isPublic), "\n");
    }
    for (const Function& function : program.functions) {
        appendPiece(parts[printer.body.roleOf(function) + 's'], printer.function(function, values), "\n\n");
    }
    values.merge(parts);
    values.insert(dialect.uses().begin(), dialect.uses().end());
    return withTidyGaps(dialect.write("file", values), dialect.has("wide gaps") ? 2 : 1);
}

} // namespace chaselab::internal::notation
