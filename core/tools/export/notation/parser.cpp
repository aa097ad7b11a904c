#include "export/notation/tokens.h"
#include "text/words.h"

#include <utility>

namespace chaselab::internal::notation {
namespace {

/// A line of code, with the comments that belong to it.
struct SourceLine {
    std::size_t indent = 0;
    std::string code;
    std::string remark;
    Comment comment;
    bool followsBlank = false;
};

std::string withoutMe(std::string code) {
    for (const std::string_view mention : {"me: Member, ", "me, ", "me."}) {
        for (std::size_t at = 0; (at = code.find(mention, at)) != std::string::npos;) {
            if (at == 0 || code[at - 1] == ' ' || code[at - 1] == '(' || code[at - 1] == '-') {
                code.erase(at, mention.size());
            } else {
                ++at;
            }
        }
    }
    return code;
}

std::vector<SourceLine> sourceLines(std::string_view text, bool isSquad) {
    std::vector<SourceLine> lines;
    SourceLine next;
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t hash = line.find('#');
        const std::string code(trimmed(line.substr(0, hash)));
        const std::string remark(hash == line.npos ? "" : trimmed(line.substr(hash + 1)));
        if (!code.empty()) {
            next.indent = line.find_first_not_of(' ');
            next.code = isSquad ? code : withoutMe(code);
            next.remark = remark;
            lines.push_back(std::exchange(next, {}));
        } else if (hash != line.npos) {
            next.comment.push_back(remark);
        } else {
            next.followsBlank = true;
        }
    }
    return lines;
}

Variable typedName(Tokens& tokens, const std::string& remark = {}, bool isPublic = false) {
    std::string name = tokens.take();
    tokens.expect(":");
    return {std::move(name), tokens.type(), remark, isPublic};
}

Statement parseStatement(const SourceLine& line) {
    Tokens tokens(line.code);
    Statement statement{.comment = line.comment, .startsParagraph = line.followsBlank};
    const std::string_view first = tokens.peek();
    if (first == "let" || first == "var") {
        statement.kind = tokens.take();
        statement.name = tokens.take();
        tokens.expect("=");
    } else if (tokens.accept("for")) {
        statement.name = tokens.take();
        statement.kind = tokens.take() == "below" ? "repeat" : "each";
    } else if (first == "if" || first == "else" || first == "return") {
        statement.kind = tokens.take();
    } else {
        statement.kind = "do";
    }
    if (statement.kind == "return" && tokens.peek().empty()) {
        statement.kind = "leave";
    } else if (statement.kind != "else") {
        statement.operands.push_back(tokens.expression());
    }
    if (statement.kind == "do" && !tokens.peek().empty()) {
        statement.kind = "assign";
        statement.name = tokens.take();
        statement.operands.push_back(tokens.expression());
    }
    tokens.accept(":");
    tokens.expect("");
    return statement;
}

/// Takes the lines from `next` on that are indented deeper than `indent`.
std::vector<Statement> parseBlock(const std::vector<SourceLine>& lines, std::size_t& next,
                                  std::size_t indent) {
    std::vector<Statement> block;
    while (next < lines.size() && lines[next].indent > indent) {
        const SourceLine& line = lines[next++];
        block.push_back(parseStatement(line));
        block.back().body = parseBlock(lines, next, line.indent);
    }
    return block;
}

Function parseSignature(Tokens& tokens, const Comment& comment, bool isPublic) {
    Function function{tokens.take(), comment, isPublic};
    tokens.expect("(");
    while (!tokens.accept(")")) {
        function.parameters.push_back(typedName(tokens));
        tokens.accept(",");
    }
    function.type = tokens.accept("->") ? tokens.type() : "void";
    return function;
}

} // namespace

Program parseProgram(std::string_view text, bool isSquad) {
    const std::vector<SourceLine> lines = sourceLines(text, isSquad);
    Program program;
    Record member{std::string(memberRecord), {"One chaser of the squad."}};
    for (std::size_t next = 0; next < lines.size();) {
        const SourceLine& line = lines[next++];
        Tokens tokens(line.code);
        const bool isPublic = tokens.accept("public");
        if (tokens.accept("const")) {
            const std::string name = tokens.take();
            tokens.expect("=");
            program.constants.push_back({name, "", line.remark, isPublic, tokens.expression()});
        } else if (tokens.accept("record")) {
            program.records.push_back({tokens.take(), line.comment});
            for (; next < lines.size() && lines[next].indent > 0; ++next) {
                Tokens field(lines[next].code);
                program.records.back().fields.push_back(typedName(field, lines[next].remark));
            }
        } else if (tokens.accept("def")) {
            program.functions.push_back(parseSignature(tokens, line.comment, isPublic));
            program.functions.back().body = parseBlock(lines, next, 0);
        } else {
            const bool isForEach = tokens.accept("each");
            (isForEach && isSquad ? member.fields : program.fields)
                .push_back(typedName(tokens, line.remark, isPublic));
        }
        tokens.accept(":");
        tokens.expect("");
    }
    if (isSquad) {
        program.records.insert(program.records.begin(), member);
    }
    return program;
}

} // namespace chaselab::internal::notation
