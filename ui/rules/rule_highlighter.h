#pragma once

#include <QPalette>
#include <QSyntaxHighlighter>

namespace chaselab::internal::ui {

enum class Ink { Keyword, Intent, Function, Value, Literal, Comment, Good, Bad };

/// Readable on the palette's base colour.
QColor inkColour(Ink ink, const QPalette& palette);

/// Colours the rule language. Unlike the compiler's lexer, it takes any half-typed line.
class RuleHighlighter : public QSyntaxHighlighter {
public:
    /// It asks `view` for the palette.
    RuleHighlighter(QTextDocument* document, const QWidget& view);

protected:
    void highlightBlock(const QString& line) override;

private:
    const QWidget& view_;
};

} // namespace chaselab::internal::ui
