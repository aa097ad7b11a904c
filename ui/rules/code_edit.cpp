#include "ui/rules/code_edit.h"

#include "ui/common/convert.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTextBlock>

namespace chaselab::internal::ui {

namespace {

/// The signature and the type, over the meaning.
class CompletionPainter : public QStyledItemDelegate {
public:
    explicit CompletionPainter(QWidget& editor) : QStyledItemDelegate(&editor), editor_(editor) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, 2 * option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const QPalette& colours = editor_.palette();
        const QRect inside = option.rect.adjusted(6, 3, -6, -3);
        painter->save();
        painter->fillRect(option.rect, chosen ? colours.highlight() : colours.base());
        painter->setPen(colours.color(chosen ? QPalette::HighlightedText : QPalette::PlaceholderText));
        painter->drawText(inside, Qt::AlignRight | Qt::AlignTop, index.data(Qt::UserRole).toString());
        painter->drawText(inside, Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data(Qt::AccessibleDescriptionRole).toString(),
                                                        Qt::ElideRight, inside.width()));
        painter->setPen(colours.color(chosen ? QPalette::HighlightedText : QPalette::Text));
        painter->setFont(editor_.font());
        painter->drawText(inside, Qt::AlignTop, index.data().toString());
        painter->restore();
    }

private:
    const QWidget& editor_;
};

} // namespace

CodeEdit::CodeEdit(QWidget* parent)
    : CodeView(parent), rows_(new QStandardItemModel(this)), completer_(new QCompleter(rows_, this)) {
    completer_->setWidget(this);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    QAbstractItemView* list = completer_->popup();
    list->setAccessibleName(tr("Completions"));
    list->setItemDelegate(new CompletionPainter(*this));
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { complete(index.row()); });
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this, &CodeEdit::hintChanged);
    connect(this, &QTextEdit::cursorPositionChanged, this, &CodeEdit::hintChanged);
}

bool CodeEdit::isCompleting() const {
    return completer_->popup()->isVisible();
}

QString CodeEdit::hint() const {
    const QModelIndex chosen = completer_->popup()->currentIndex();
    if (isCompleting() && chosen.isValid()) {
        return explain(offered_.at(static_cast<std::size_t>(chosen.row())).name);
    }
    const std::string before = lineBeforeCursor();
    const std::string_view call = openCall(before);
    return hasFocus() && expectsKnownName(before) && !call.empty() ? explain(call) : QString();
}

std::string CodeEdit::lineBeforeCursor() const {
    return textCursor().block().text().left(textCursor().positionInBlock()).toStdString();
}

bool CodeEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (isCompleting() && key->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
        const bool undoes = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                            key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
        if (undoes) {
            // Otherwise the window undoes, such as the step that made this text.
            event->setAccepted(document()->isUndoAvailable() || document()->isRedoAvailable());
            return true;
        }
    }
    return CodeView::event(event);
}

void CodeEdit::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (isCompleting() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab)) {
        complete(completer_->popup()->currentIndex().row());
    } else if (isCompleting() && key == Qt::Key_Escape) {
        completer_->popup()->hide();
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offerCompletions(true);
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        redo();
    } else if (!takeKey(*event)) {
        const int before = textCursor().position();
        CodeView::keyPressEvent(event);
        const bool typed = !event->text().isEmpty() && event->text()[0].isPrint();
        if (typed || (isCompleting() && key == Qt::Key_Backspace)) {
            offerCompletions(false);
        } else if (textCursor().position() != before) {
            completer_->popup()->hide();
        }
    }
    emit hintChanged();
}

void CodeEdit::focusOutEvent(QFocusEvent* event) {
    CodeView::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        emit editingFinished();
        emit hintChanged();
    }
}

/// A dropped file is for the window to open.
bool CodeEdit::canInsertFromMimeData(const QMimeData* source) const {
    return !source->hasUrls() && source->hasText();
}

void CodeEdit::offerCompletions(bool asked) {
    const std::string before = lineBeforeCursor();
    const std::string_view typed = nameEnding(before);
    std::vector<NameHelp> found = completionsOf(typed, names());
    // After a whole name, Enter must start a new line.
    const bool isWhole = std::ranges::any_of(found, [&](const NameHelp& each) {
        return each.name == typed && each.kind != NameHelp::Kind::Function;
    });
    QAbstractItemView* list = completer_->popup();
    if (found.empty() || (!asked && (typed.size() < 2 || isWhole || !expectsKnownName(before)))) {
        list->hide();
        return;
    }
    // Changing the list or hiding it asks for a hint, so there is never a row without its name.
    rows_->clear();
    offered_ = std::move(found);
    for (const NameHelp& each : offered_) {
        auto* row = new QStandardItem(toQt(each.signature));
        row->setData(toQt(each.type), Qt::UserRole);
        row->setAccessibleDescription(toQt(each.help).remove('`'));
        rows_->appendRow(row);
    }
    QRect place = cursorRect().translated(viewport()->pos());
    place.moveLeft(place.left() - fontMetrics().horizontalAdvance(toQt(typed)) - 7);
    place.setWidth(fontMetrics().averageCharWidth() * 60);
    completer_->complete(place);
    list->setCurrentIndex(list->model()->index(0, 0));
}

void CodeEdit::complete(int row) {
    completer_->popup()->hide();
    if (row < 0) {
        return;
    }
    const NameHelp chosen = offered_.at(static_cast<std::size_t>(row));
    QTextCursor cursor = textCursor();
    const int start = cursor.position() - static_cast<int>(nameEnding(lineBeforeCursor()).size());
    int end = cursor.position();
    while (document()->characterAt(end).isLetterOrNumber() || document()->characterAt(end) == '_') {
        ++end;
    }
    // What follows the cursor goes only if it is the end of this same name.
    const QString after = cursor.block().text().mid(cursor.positionInBlock(), end - cursor.position());
    end = toQt(chosen.name).endsWith(after) ? end : cursor.position();
    const bool opens = chosen.kind == NameHelp::Kind::Function && document()->characterAt(end) != '(';
    const bool goesOn = chosen.signature.starts_with(chosen.name + ' ');
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.insertText(toQt(chosen.name) + (goesOn                             ? " "
                                           : !opens                           ? ""
                                           : chosen.signature.ends_with("()") ? "()"
                                                                              : "("));
    setTextCursor(cursor);
}

} // namespace chaselab::internal::ui
