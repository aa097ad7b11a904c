#include "lang/param_parser.h"
#include "text/words.h"

namespace chaselab::internal::lang {
namespace {

class TreeParser {
public:
    TreeParser(std::string_view text, Code code) : source_(splitIntoLines(text)), tree_{.code = code} {}

    Tree parseAll() {
        tree_.header = source_.header;
        // A text that is indented as a whole, as when it is pasted, reads the same.
        const int margin = lines().empty() ? 0 : lines().front().indent;
        while (next_ < lines().size()) {
            const SourceLine& line = takeLineAt(margin);
            LineReader reader(line);
            refuseInAction(reader);
            if (!parseDeclaration(reader, line)) {
                parseLine(reader, line, 0, tree_.body);
            }
            reader.expectEnd();
        }
        return std::move(tree_);
    }

private:
    const std::vector<SourceLine>& lines() const { return source_.lines; }
    bool nextIsDeeperThan(int indent) const {
        return next_ < lines().size() && lines()[next_].indent > indent;
    }

    const SourceLine& takeLineAt(int indent) {
        const SourceLine& line = lines()[next_++];
        if (line.indent != indent) {
            throw RuleError(line.tokens[0].span, "this line's indent matches no block above it");
        }
        return line;
    }

    std::span<const SourceLine> takeLinesUnder(const SourceLine& line) {
        const std::size_t first = next_;
        while (nextIsDeeperThan(line.indent)) {
            ++next_;
        }
        return std::span(lines()).subspan(first, next_ - first);
    }

    static Variable typedName(LineReader& reader, const std::string& remark, bool isPublic = false) {
        const Token& name = reader.name();
        reader.expect(":");
        return {.name = name.text,
                .type = reader.type(),
                .remark = remark,
                .isPublic = isPublic,
                .span = name.span};
    }

    bool parseDeclaration(LineReader& reader, const SourceLine& line) {
        const bool isPublic = reader.peek(1).kind == Token::Kind::Word && reader.accept("public");
        if (reader.accept("param")) {
            const bool hasOptions = reader.peek(2).kind == Token::Kind::Text;
            tree_.params.push_back(
                parseParam(reader, line, hasOptions ? takeLinesUnder(line) : std::span<const SourceLine>()));
        } else if (reader.accept("trait")) {
            const Token& name = reader.name();
            tree_.traits.push_back({.name = name.text, .span = name.span});
        } else if (reader.accept("const")) {
            const Token& name = reader.name();
            reader.expect("=");
            tree_.constants.push_back({name.text, "", line.remark, isPublic, reader.expression(), name.span});
        } else if (reader.accept("def")) {
            parseFunction(reader, line, isPublic);
        } else if (reader.accept("each")) {
            tree_.memory.push_back(typedName(reader, line.remark, isPublic));
        } else if (reader.accept("shared") ||
                   (reader.sees(":", 1) && reader.peek(2).kind == Token::Kind::Word &&
                    !reader.sees("else"))) {
            tree_.shared.push_back(typedName(reader, line.remark, isPublic));
        } else if (reader.sees(":", 2) && reader.accept("record")) {
            const Token& name = reader.name();
            Record& record = tree_.records.emplace_back(Record{name.text, line.comment, {}, name.span});
            reader.expect(":");
            for (const SourceLine& field : takeLinesUnder(line)) {
                LineReader words(field);
                record.fields.push_back(typedName(words, field.remark));
                words.expectEnd();
            }
        } else {
            return false;
        }
        return true;
    }

    void parseFunction(LineReader& reader, const SourceLine& line, bool isPublic) {
        const Token& name = reader.name();
        Function function{
            .name = name.text, .comment = line.comment, .isPublic = isPublic, .span = name.span};
        reader.expect("(");
        while (!reader.accept(")")) {
            const Token& input = reader.name();
            function.parameters.push_back(
                {.name = input.text, .type = reader.accept(":") ? reader.type() : "num", .span = input.span});
            if (!reader.accept(",") && !reader.sees(")")) {
                reader.refuse("a comma or \")\"");
            }
        }
        function.type = reader.accept("->") ? reader.type() : "";
        function.body = parseBlock(reader, line, 1);
        tree_.functions.push_back(std::move(function));
    }

    void refuseInAction(const LineReader& reader) const {
        for (const std::string_view word : {"param", "trait", "each", "shared"}) {
            if (tree_.code == Code::Statements &&
                (reader.sees(word) || (reader.sees(":", 1) && !reader.sees("else")))) {
                throw RuleError(reader.peek().span,
                                "only a rule can declare this; an action keeps its values "
                                "in the group's `vars`");
            }
        }
    }

    /// An action is often one string in a file, so there a semicolon may part statements.
    void parseLine(LineReader& reader, const SourceLine& line, int depth, std::vector<Statement>& block) {
        do {
            block.push_back(parseStatement(reader, line, depth));
        } while (tree_.code == Code::Statements && reader.accept(";") && !reader.atEnd());
    }

    /// A colon, then one statement on the same line or several indented below it.
    std::vector<Statement> parseBlock(LineReader& reader, const SourceLine& line, int depth) {
        const TextSpan colon = reader.peek().span;
        reader.expect(":");
        std::vector<Statement> block;
        if (!reader.atEnd()) {
            parseLine(reader, {.indent = line.indent}, depth, block);
            return block;
        }
        if (!nextIsDeeperThan(line.indent)) {
            throw RuleError(colon, "an indented line must follow this colon");
        }
        for (const int indent = lines()[next_].indent; nextIsDeeperThan(line.indent);) {
            const SourceLine& inner = takeLineAt(indent);
            LineReader words(inner);
            parseLine(words, inner, depth, block);
            words.expectEnd();
        }
        return block;
    }

    std::vector<Statement> parseOtherwise(int indent, int depth) {
        std::vector<Statement> block;
        if (next_ == lines().size() || lines()[next_].indent != indent) {
            return block;
        }
        const SourceLine& line = lines()[next_];
        LineReader reader(line);
        if (!reader.sees("elif") && !reader.sees("else")) {
            return block;
        }
        ++next_;
        if (reader.take().text == "elif" || reader.accept("if")) {
            parseIf(reader, line, depth, block.emplace_back(startStatement(line.tokens[0], line, depth)));
        } else {
            block = parseBlock(reader, line, depth);
        }
        reader.expectEnd();
        return block;
    }

    void parseIf(LineReader& reader, const SourceLine& line, int depth, Statement& statement) {
        statement.kind = Statement::Kind::If;
        statement.operands.push_back(reader.expression());
        statement.body = parseBlock(reader, line, depth + 1);
        statement.otherwise = parseOtherwise(line.indent, depth + 1);
    }

    static Statement startStatement(const Token& first, const SourceLine& line, int depth) {
        if (depth > mostNesting) {
            throw RuleError(first.span, "nesting is past the limit of 64 levels");
        }
        return {.span = first.span,
                .comment = line.comment,
                .remark = line.remark,
                .startsParagraph = line.followsBlank};
    }

    static void refuseMisplaced(const LineReader& reader) {
        const Token& first = reader.peek();
        if (reader.sees("else") || reader.sees("elif")) {
            throw RuleError(first.span, "this " + inQuotes(first.text) + " lines up with no `if`");
        }
        if (reader.sees("while") && !reader.sees("=", 1)) {
            throw RuleError(
                first.span,
                "there is no `while`: a rule runs once in every tick. To repeat, write `for i below 4:`");
        }
        for (const std::string_view word : {"param", "trait", "const", "def", "each", "shared"}) {
            if (reader.sees(word)) {
                throw RuleError(first.span, inQuotes(word) + " must start its line, outside any block");
            }
        }
    }

    Statement parseStatement(LineReader& reader, const SourceLine& line, int depth) {
        using enum Statement::Kind;
        refuseMisplaced(reader);
        Statement statement = startStatement(reader.peek(), line, depth);
        if (reader.sees("let") || reader.sees("var")) {
            statement.kind = reader.take().text == "let" ? Let : Var;
            statement.span = reader.peek().span;
            statement.name = reader.name().text;
            reader.expect("=");
            statement.operands.push_back(reader.expression());
        } else if (reader.accept("if")) {
            parseIf(reader, line, depth, statement);
        } else if (reader.accept("for")) {
            statement.name = reader.name().text;
            statement.kind = reader.accept("in") ? Each : Repeat;
            if (statement.kind == Repeat) {
                reader.expect("below");
            }
            statement.operands.push_back(reader.expression());
            statement.body = parseBlock(reader, line, depth + 1);
        } else if (reader.accept("return")) {
            statement.kind = Return;
            if (!reader.atEnd()) {
                statement.operands.push_back(reader.expression());
            }
        } else {
            statement.operands.push_back(reader.expression());
            if (reader.sees("=") || reader.sees("+=") || reader.sees("-=") || reader.sees("*=") ||
                reader.sees("/=")) {
                statement.kind = Assign;
                statement.name = reader.take().text;
                statement.operands.push_back(reader.expression());
            }
        }
        return statement;
    }

    Source source_;
    std::size_t next_ = 0;
    Tree tree_;
};

} // namespace

Tree parse(std::string_view text) {
    return TreeParser(text, Code::None).parseAll();
}

Tree parse(std::string_view text, Code code) {
    if (code == Code::None || code == Code::Statements) {
        return TreeParser(text, code).parseAll();
    }
    const Source source = splitIntoLines(text);
    if (source.lines.size() != 1) {
        throw RuleError(source.lines.empty() ? TextSpan{} : source.lines[1].tokens[0].span,
                        code == Code::Formula     ? "an expression is one line, such as 3 + time / 20"
                        : code == Code::Condition ? "a condition is one line, such as target.distance < 100"
                                                  : "a condition is one line, such as time > 60");
    }
    LineReader reader(source.lines[0]);
    Tree tree{.code = code};
    Statement& statement =
        tree.body.emplace_back(Statement{.kind = Statement::Kind::Return, .span = reader.peek().span});
    statement.operands.push_back(reader.expression());
    reader.expectEnd();
    return tree;
}

} // namespace chaselab::internal::lang
