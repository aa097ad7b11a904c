#include "ui/rules/formula_box.h"

#include <QAbstractTextDocumentLayout>
#include <QtMath>

namespace chaselab::internal::ui {

FormulaBox::FormulaBox(QWidget* parent) : CodeView(parent) {
    setAccessibleName(tr("Formula"));
    setReadOnly(true);
    setFocusPolicy(Qt::NoFocus);
    setFrameShape(NoFrame);
    setFontScale(0.86);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &FormulaBox::fitText);
}

void FormulaBox::setFormula(const QString& formula) {
    if (const QString body = formula.trimmed(); body != toPlainText()) {
        setCode(body);
    }
}

void FormulaBox::fitText() {
    setFixedHeight(qCeil(document()->size().height()));
}

} // namespace chaselab::internal::ui
