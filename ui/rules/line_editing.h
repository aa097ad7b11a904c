#pragma once

#include <QTextCursor>

// What a programmer's editor does to lines. Each is one step for Undo.
namespace chaselab::internal::ui {

/// Keeps the indent, goes deeper after a colon, and comes back out after a `return`.
void breakLine(QTextCursor& cursor);
/// Spaces to the next stop, or a level more for each selected line.
void indentLines(QTextCursor& cursor);
void outdentLines(const QTextCursor& cursor);
/// Whether there are spaces, and only spaces, between the start of the line and the cursor.
bool isInIndent(const QTextCursor& cursor);
/// Types a colon. An `else` or `elif` that is level with the line above moves out to its `if`.
void typeColon(QTextCursor& cursor);
void toggleComment(const QTextCursor& cursor);
/// Adds `steps` to the last digit of the number at the cursor, if there is one.
void nudgeNumber(QTextCursor& cursor, int steps);

} // namespace chaselab::internal::ui
