#include "ui/rules/line_editing.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>

#include <cmath>
#include <functional>

namespace chaselab::internal::ui {

namespace {

constexpr int indentStep = 4;

int indentLength(const QString& line) {
    return static_cast<int>(std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); }) -
                            line.begin());
}

/// How many characters make the last level of an indent.
int lastLevelLength(const QString& line) {
    const int length = indentLength(line);
    return length == 0 ? 0 : line[length - 1] == '\t' ? 1 : (length - 1) % indentStep + 1;
}

void replaceInLine(const QTextBlock& line, qsizetype from, qsizetype length, const QString& text) {
    QTextCursor part(line);
    part.setPosition(line.position() + static_cast<int>(from));
    part.setPosition(part.position() + static_cast<int>(length), QTextCursor::KeepAnchor);
    part.insertText(text);
}

void forSelectedLines(QTextCursor cursor, const std::function<void(const QTextBlock&)>& visit) {
    const QTextDocument& text = *cursor.document();
    const int last = text.findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0)).blockNumber();
    cursor.beginEditBlock();
    for (int line = text.findBlock(cursor.selectionStart()).blockNumber(); line <= last; ++line) {
        visit(text.findBlockByNumber(line));
    }
    cursor.endEditBlock();
}

} // namespace

void breakLine(QTextCursor& cursor) {
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString code = before.section('#', 0, 0).trimmed();
    QString indent = before.left(indentLength(before));
    if (code.endsWith(':')) {
        indent += QString(indentStep, ' ');
    } else if (code.section(' ', 0, 0) == "return" && code.count('(') == code.count(')')) {
        indent.chop(lastLevelLength(indent));
    }
    if (!code.isEmpty()) {
        cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                            indentLength(cursor.block().text().mid(before.size())));
    }
    cursor.insertText('\n' + indent);
    cursor.endEditBlock();
}

void indentLines(QTextCursor& cursor) {
    if (!cursor.hasSelection()) {
        cursor.insertText(QString(indentStep - cursor.positionInBlock() % indentStep, ' '));
        return;
    }
    forSelectedLines(cursor,
                     [](const QTextBlock& line) { replaceInLine(line, 0, 0, QString(indentStep, ' ')); });
}

void outdentLines(const QTextCursor& cursor) {
    forSelectedLines(cursor, [](const QTextBlock& line) {
        const int level = lastLevelLength(line.text());
        replaceInLine(line, indentLength(line.text()) - level, level, {});
    });
}

bool isInIndent(const QTextCursor& cursor) {
    return !cursor.hasSelection() && !cursor.atBlockStart() &&
           cursor.positionInBlock() == indentLength(cursor.block().text());
}

void typeColon(QTextCursor& cursor) {
    static const QRegularExpression alternative(R"(^\s+(else|elif [^?#]*):$)");
    cursor.beginEditBlock();
    cursor.insertText(":");
    const QString line = cursor.block().text();
    if (alternative.match(line).hasMatch() &&
        indentLength(line) == indentLength(cursor.block().previous().text())) {
        outdentLines(cursor);
    }
    cursor.endEditBlock();
}

void toggleComment(const QTextCursor& cursor) {
    bool hasCode = false;
    forSelectedLines(cursor, [&](const QTextBlock& line) {
        hasCode = hasCode || !(line.text().trimmed() + '#').startsWith('#');
    });
    forSelectedLines(cursor, [&](const QTextBlock& line) {
        const int indent = indentLength(line.text());
        if (const QString rest = line.text().mid(indent); !rest.isEmpty()) {
            replaceInLine(line, indent, hasCode ? 0 : rest.startsWith("# ") ? 2 : 1, hasCode ? "# " : "");
        }
    });
}

void nudgeNumber(QTextCursor& cursor, int steps) {
    // A minus that follows a value is a subtraction, and no part of the number.
    static const QRegularExpression number(R"((?<![\w)])-?\d{1,9}(?:\.(\d{1,9}))?(?!\w))");
    const QTextBlock line = cursor.block();
    for (const QRegularExpressionMatch& match : number.globalMatch(line.text())) {
        if (match.capturedStart() <= cursor.positionInBlock() &&
            cursor.positionInBlock() <= match.capturedEnd()) {
            const auto decimals = static_cast<int>(match.capturedLength(1));
            const double digits = match.captured().remove('.').toDouble() + steps;
            replaceInLine(line, match.capturedStart(), match.capturedLength(),
                          QString::number(digits / std::pow(10.0, decimals), 'f', decimals));
            return;
        }
    }
}

} // namespace chaselab::internal::ui
