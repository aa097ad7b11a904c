#include "ui/rules/condition_edit.h"

#include "behaviours/behaviour.h"

#include <QKeyEvent>
#include <QMimeData>

namespace chaselab::internal::ui {

ConditionEdit::ConditionEdit(Code code)
    : checker([code](const std::string& text) { compileText(code, text, {}); }),
      isOneLine_(code != Code::Statements) {
    setAccessibleName(tr("Condition"));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QTextEdit::textChanged, this, &ConditionEdit::check);
}

QSize ConditionEdit::sizeHint() const {
    const int margin = static_cast<int>(document()->documentMargin()) + frameWidth();
    const int lines = std::clamp(document()->blockCount(), 1, 5);
    return {fontMetrics().averageCharWidth() * 30, lines * fontMetrics().lineSpacing() + 2 * margin + 1};
}

bool ConditionEdit::takeKey(const QKeyEvent& key) {
    const bool enters = isOneLine_ && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter);
    if (enters) {
        emit editingFinished();
    }
    return enters;
}

void ConditionEdit::insertFromMimeData(const QMimeData* source) {
    insertPlainText(isOneLine_ ? source->text().simplified() : source->text());
}

void ConditionEdit::check() {
    updateGeometry();
    try {
        checker(toPlainText().toStdString());
        setMistake(std::nullopt);
    } catch (const lang::RuleError& error) {
        setMistake(error);
    }
}

} // namespace chaselab::internal::ui
