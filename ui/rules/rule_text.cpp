#include "ui/rules/rule_text.h"

#include "ui/rules/line_editing.h"
#include "ui/rules/rule_highlighter.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace chaselab::internal::ui {

RuleText::RuleText(QWidget* parent)
    : CodeEdit(parent), numbers_(new QWidget(this)), values_(new QWidget(this)) {
    setAccessibleName(tr("Rule text"));
    setFrameShape(NoFrame);
    numbers_->installEventFilter(this);
    values_->installEventFilter(this);
    connect(this, &QTextEdit::textChanged, this, &RuleText::layOutMargins);
    connect(this, &QTextEdit::cursorPositionChanged, this, &RuleText::layOutMargins);
    connect(this, &CodeView::mistakeChanged, this, &RuleText::layOutMargins);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &RuleText::layOutMargins);
}

void RuleText::setNotes(std::optional<LineNotes> notes) {
    if (notes != notes_) {
        notes_ = std::move(notes);
        layOutMargins();
        viewport()->update();
    }
}

bool RuleText::takeKey(const QKeyEvent& key) {
    QTextCursor cursor = textCursor();
    const bool control = key.modifiers().testFlag(Qt::ControlModifier);
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        breakLine(cursor);
    } else if (key.key() == Qt::Key_Tab && !control) {
        indentLines(cursor);
    } else if (!control &&
               (key.key() == Qt::Key_Backtab || (key.key() == Qt::Key_Backspace && isInIndent(cursor)))) {
        outdentLines(cursor);
    } else if (key.text() == ":" && !isCompleting()) {
        typeColon(cursor);
    } else if (control && key.key() == Qt::Key_Slash) {
        toggleComment(cursor);
    } else if (key.modifiers().testFlag(Qt::AltModifier) &&
               (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down)) {
        const int steps = key.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
        nudgeNumber(cursor, key.key() == Qt::Key_Up ? steps : -steps);
    } else {
        return false;
    }
    setTextCursor(cursor);
    return true;
}

bool RuleText::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint && (watched == numbers_ || watched == values_)) {
        watched == numbers_ ? paintNumbers() : paintNotes();
        return true;
    }
    return CodeEdit::eventFilter(watched, event);
}

void RuleText::resizeEvent(QResizeEvent* event) {
    CodeEdit::resizeEvent(event);
    layOutMargins();
}

void RuleText::layOutMargins() {
    const int digit = fontMetrics().horizontalAdvance('0');
    const auto digits = static_cast<int>(QString::number(std::max(document()->blockCount(), 10)).size());
    const QMargins margins(digit * digits + 12, 0, notes_ ? digit * 13 + 6 : 0, 0);
    if (margins != viewportMargins()) {
        setViewportMargins(margins);
    }
    const QRect text = viewport()->geometry();
    numbers_->setGeometry(text.left() - margins.left(), text.top(), margins.left(), text.height());
    values_->setGeometry(text.right() + 1, text.top(), margins.right(), text.height());
    numbers_->update();
    values_->update();
}

std::vector<RuleText::Row> RuleText::visibleRows() const {
    std::vector<Row> rows;
    for (QTextBlock block = cursorForPosition({0, 0}).block(); block.isValid(); block = block.next()) {
        const QRectF place = document()->documentLayout()->blockBoundingRect(block).translated(
            0, -verticalScrollBar()->value());
        if (place.top() > viewport()->height()) {
            break;
        }
        const int line = block.blockNumber() + 1;
        rows.push_back({line, place, notes_ && notes_->contains(line) ? &notes_->at(line) : nullptr});
    }
    return rows;
}

void RuleText::paintEvent(QPaintEvent* event) {
    CodeEdit::paintEvent(event);
    QPainter painter(viewport());
    QColor veil = palette().base().color();
    veil.setAlphaF(0.55F);
    QColor glow = inkColour(Ink::Good, palette());
    glow.setAlphaF(0.1F);
    for (const auto& [line, place, note] : visibleRows()) {
        const QRectF across(0, place.top(), viewport()->width(), place.height());
        const bool isBeingTyped = hasFocus() && line == textCursor().blockNumber() + 1;
        if (note != nullptr && note->kind == LineNote::Kind::Skipped && !isBeingTyped) {
            painter.fillRect(across, veil);
        } else if (note != nullptr && note->kind == LineNote::Kind::Returned) {
            painter.fillRect(across, glow);
        }
    }
}

void RuleText::paintNumbers() {
    QPainter painter(numbers_);
    painter.fillRect(numbers_->rect(), palette().alternateBase());
    const std::optional<lang::RuleError>& wrong = mistake();
    for (const auto& [line, place, note] : visibleRows()) {
        const QRectF across(0, place.top(), numbers_->width(), place.height());
        painter.setPen(wrong && wrong->span().line == line      ? inkColour(Ink::Bad, palette())
                       : line == textCursor().blockNumber() + 1 ? palette().text().color()
                                                                : inkColour(Ink::Comment, palette()));
        painter.drawText(across.adjusted(0, 0, -7, 0), Qt::AlignRight, QString::number(line));
        if (note != nullptr && note->kind != LineNote::Kind::Skipped &&
            note->kind != LineNote::Kind::Setting) {
            painter.fillRect(
                across.adjusted(across.width() - 3, 0, 0, 0),
                inkColour(note->kind == LineNote::Kind::NotFinite ? Ink::Bad : Ink::Good, palette()));
        }
    }
}

void RuleText::paintNotes() {
    QPainter painter(values_);
    painter.fillRect(values_->rect(), palette().alternateBase());
    for (const auto& [line, place, note] : visibleRows()) {
        if (note != nullptr) {
            const QRectF across(6, place.top(), values_->width() - 6, place.height());
            painter.setPen(inkColour(note->kind == LineNote::Kind::NotFinite  ? Ink::Bad
                                     : note->kind == LineNote::Kind::Returned ? Ink::Good
                                     : note->kind == LineNote::Kind::Setting  ? Ink::Comment
                                                                              : Ink::Function,
                                     palette()));
            painter.drawText(across, Qt::AlignLeft,
                             fontMetrics().elidedText(note->value, Qt::ElideRight, values_->width() - 6));
        }
    }
}

} // namespace chaselab::internal::ui
