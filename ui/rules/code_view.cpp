#include "ui/rules/code_view.h"

#include "ui/common/convert.h"
#include "ui/rules/rule_highlighter.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHelpEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace chaselab::internal::ui {

QString asSentence(std::string_view text) {
    QString sentence = toQt(text);
    if (!sentence.isEmpty()) {
        sentence[0] = sentence[0].toUpper();
        sentence += sentence.endsWith('.') || sentence.endsWith('?') ? "" : ".";
    }
    return sentence.replace('`', '"');
}

CodeView::CodeView(QWidget* parent)
    : QTextEdit(parent), highlighter_(new RuleHighlighter(document(), *this)) {
    setAcceptRichText(false);
    setFontScale(0.95);
}

void CodeView::setFontScale(double scale) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(QApplication::font().pointSizeF() * scale);
    setFont(fixed);
    setTabStopDistance(4 * QFontMetricsF(fixed).horizontalAdvance(' '));
    setCode({});
}

void CodeView::setCode(const QString& code) {
    const int line = textCursor().blockNumber();
    const int column = textCursor().positionInBlock();
    const int scrolled = verticalScrollBar()->value();
    setPlainText(code);

    QTextBlockFormat hanging;
    hanging.setLeftMargin(1.5 * tabStopDistance());
    hanging.setTextIndent(-hanging.leftMargin());
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.mergeBlockFormat(hanging);
    document()->clearUndoRedoStacks();

    const QTextBlock block = document()->findBlockByNumber(std::min(line, document()->blockCount() - 1));
    cursor.setPosition(block.position() + std::min(column, block.length() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void CodeView::setMistake(const std::optional<lang::RuleError>& mistake) {
    if (mistake || mistake_) {
        mistake_ = mistake;
        underline();
        emit mistakeChanged();
    }
}

QTextCursor CodeView::mistakeCursor() const {
    if (!mistake_) {
        return {};
    }
    const lang::TextSpan span = mistake_->span();
    const QTextBlock block = document()->findBlockByNumber(std::min(span.line, document()->blockCount()) - 1);
    // The compiler counts characters, and Qt counts halves of some.
    const std::u32string line = block.text().toStdU32String();
    const auto positionOf = [&](std::size_t characters) {
        return block.position() +
               static_cast<int>(QString::fromStdU32String(line.substr(0, characters)).size());
    };
    // What is missing at the end of a line is shown on its last character.
    const std::size_t first =
        std::min(static_cast<std::size_t>(span.column), std::max<std::size_t>(line.size(), 1)) - 1;
    QTextCursor cursor(block);
    cursor.setPosition(positionOf(first));
    cursor.setPosition(positionOf(first + static_cast<std::size_t>(span.length)), QTextCursor::KeepAnchor);
    return cursor;
}

void CodeView::underline() {
    QColor red = inkColour(Ink::Bad, palette());
    ExtraSelection wave{mistakeCursor(), {}};
    wave.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wave.format.setUnderlineColor(red);
    red.setAlphaF(0.16F);
    wave.format.setBackground(red);
    setExtraSelections(mistake_ ? QList{wave} : QList<ExtraSelection>());
}

QString CodeView::explain(std::string_view name) const {
    QStringList forms;
    for (const NameHelp& each : names()) {
        if (each.name == name) {
            forms << toQt(each.signature + (each.type.empty() ? "" : "  (" + each.type + ')') + "  " +
                          each.help)
                         .remove('`');
        }
    }
    return forms.join('\n');
}

QString CodeView::tooltipAt(QPoint place) const {
    QTextCursor cursor = cursorForPosition(place);
    if (std::abs(cursorRect(cursor).x() - place.x()) > fontMetrics().averageCharWidth()) {
        return {};
    }
    if (const QTextCursor wrong = mistakeCursor(); mistake_ && cursor.position() >= wrong.selectionStart() &&
                                                   cursor.position() <= wrong.selectionEnd()) {
        return asSentence(mistake_->cause());
    }
    const QString line = cursor.block().text();
    qsizetype end = cursor.positionInBlock();
    while (end < line.size() && (line[end].isLetterOrNumber() || line[end] == '_' || line[end] == '.')) {
        ++end;
    }
    const std::string before = line.left(end).toStdString();
    std::string_view name = nameEnding(before);
    name.remove_suffix(name.ends_with(".x") || name.ends_with(".y") ? 2 : 0);
    return before.find('#') == std::string::npos ? explain(name) : QString();
}

bool CodeView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QTextEdit::viewportEvent(event);
    }
    const auto* asked = static_cast<QHelpEvent*>(event);
    const QString text = tooltipAt(asked->pos());
    QToolTip::showText(asked->globalPos(), text.isEmpty() ? text : plainTooltip(text), this);
    return true;
}

void CodeView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        highlighter_->rehighlight();
        underline();
    }
}

} // namespace chaselab::internal::ui
