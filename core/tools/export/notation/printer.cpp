#include "export/notation/printer.h"

#include "export/notation/body_printer.h"
#include "text/words.h"

namespace chaselab::internal::notation {
namespace {

void appendPiece(std::string& text, const std::string& piece, std::string_view separator) {
    text.append(text.empty() ? "" : separator).append(piece);
}

/// Prints what a program declares.
struct DeclarationPrinter {
    TemplateValues describe(const Variable& variable, const std::string& name) {
        const bool isSet = !variable.value.text.empty();
        return {{"name", name},
                {"type", dialect.type(variable.type)},
                {"value", BodyPrinter(program, names).initialValue(variable)},
                {"set", templateFlag(isSet)},
                {"list", templateFlag(variable.type.ends_with("[]"))},
                {"plain", templateFlag(variable.type == "num" || variable.type == "int")},
                {"public", templateFlag(variable.isPublic)},
                {"remark", variable.remark.empty() ? "" : dialect.comment("remark", {variable.remark})}};
    }

    std::string record(const Record& declared, TemplateValues& spellings) {
        TemplateValues values{{"name", declared.name},
                              {"comment", dialect.comment("doc", declared.comment)},
                              {"fields", ""},
                              {"shared", templateFlag(declared.name == memberRecord)}};
        // What a game reads comes first.
        std::vector<Variable> fields = declared.fields;
        std::ranges::stable_sort(fields, std::greater(), &Variable::isPublic);
        for (Variable& field : fields) {
            field.isPublic = true;
            const std::string name = spellings["field " + field.name] =
                names.recordField(declared.name, field.name);
            appendPiece(values["fields"], dialect.write("field", describe(field, name)), "\n");
        }
        return dialect.write("record", values);
    }

    std::string function(const Function& declared, const TemplateValues& file) {
        BodyPrinter body(program, names);
        TemplateValues values{{"name", names.function(declared)},
                              {"type", dialect.type(declared.type)},
                              {"returns", templateFlag(declared.type != "void")},
                              {"comment", dialect.comment("doc", declared.comment)},
                              {names.roleOf(declared), templateFlag(true)},
                              {"parameters", ""},
                              {"parameter docs", ""}};
        for (const Variable& parameter : declared.parameters) {
            TemplateValues parts{{"name", body.local(parameter.name)},
                                 {"type", dialect.type(parameter.type)},
                                 {"shared", templateFlag(parameter.type == memberRecord)},
                                 {"list", templateFlag(parameter.type.ends_with("[]"))}};
            if (!mentions(declared.body, parameter.name)) {
                parts["name"] = dialect.write("unused", parts);
            }
            appendPiece(values["parameters"], dialect.write("parameter", parts), ", ");
            if (dialect.has("parameter doc")) {
                appendPiece(values["parameter docs"], dialect.write("parameter doc", parts), "\n");
            }
        }
        values["body"] = body.block(declared.body);
        if (declared.name == "init") {
            values.insert(file.begin(), file.end());
        }
        return dialect.write(declared.name == "init" ? "constructor" : "function", values);
    }

    /// What the dialect's pattern for a whole class needs.
    TemplateValues parts(TemplateValues& values) {
        TemplateValues printed{{"constants", ""},      {"records", ""},           {"public fields", ""},
                               {"private fields", ""}, {"private functions", ""}, {"helpers", ""}};
        for (const Variable& constant : program.constants) {
            appendPiece(printed["constants"],
                        dialect.write("constant", describe(constant, names.constant(constant.name))), "\n");
            if (constant.isPublic) {
                appendPiece(printed["public names"], names.constant(constant.name), ", ");
            }
        }
        for (const Record& declared : program.records) {
            appendPiece(printed["records"], record(declared, values), "\n\n");
        }
        for (const Variable& field : program.shared) {
            const std::string name = values["field " + field.name] = names.field(field);
            appendPiece(printed[field.isPublic ? "public fields" : "private fields"],
                        dialect.write("field", describe(field, name)), "\n");
        }
        for (const Function& declared : program.functions) {
            appendPiece(printed[names.roleOf(declared) + 's'], function(declared, values), "\n\n");
        }
        printed.insert(values.begin(), values.end());
        printed.insert(dialect.uses().begin(), dialect.uses().end());
        return printed;
    }

    const Program& program;
    Dialect& dialect;
    ClassNames names;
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

std::string printFile(const Program& program, Dialect& dialect, TemplateValues& values) {
    DeclarationPrinter printer{program, dialect, {program, dialect, true}};
    return withTidyGaps(dialect.write("file", printer.parts(values)), dialect.has("wide gaps") ? 2 : 1);
}

std::string printInnerClass(const Program& program, Dialect& dialect, TemplateValues& values) {
    DeclarationPrinter printer{program, dialect, {program, dialect, false}};
    const std::string text = withTidyGaps(dialect.write("inner class", printer.parts(values)), 1);
    // In some languages its constants stand beside those of the file.
    for (const Variable& constant : program.constants) {
        dialect.reserve(printer.names.constant(constant.name));
    }
    return std::string(trimmed(text));
}

} // namespace chaselab::internal::notation
