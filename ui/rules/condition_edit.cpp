#include "ui/rules/condition_edit.h"

#include "lang/compiled_text.h"

#include <QKeyEvent>
#include <QMimeData>

namespace chaselab::internal::ui {

ConditionEdit::ConditionEdit(QWidget* parent) : CodeEdit(parent) {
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
    return {fontMetrics().averageCharWidth() * 30, fontMetrics().lineSpacing() + 2 * margin + 1};
}

bool ConditionEdit::takeKey(const QKeyEvent& key) {
    const bool enters = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (enters) {
        emit editingFinished();
    }
    return enters;
}

void ConditionEdit::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().simplified());
}

void ConditionEdit::check() {
    try {
        const lang::CompiledText sound(lang::parse(toPlainText().toStdString(), Code::Condition));
        setMistake(std::nullopt);
    } catch (const lang::RuleError& error) {
        setMistake(error);
    }
}

} // namespace chaselab::internal::ui
