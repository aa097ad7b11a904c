#include "ui/rules/formula_box.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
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
    static const QRegularExpression closingFunctions(R"((\n++(?:#.*\n)*+def .*(?:\n++[ \t].*)*+)++\s*\z)");
    if (const QString body = QString(formula).remove(closingFunctions).trimmed(); body != toPlainText()) {
        setCode(body);
        verticalScrollBar()->setValue(0);
    }
}

void FormulaBox::fitText() {
    constexpr int mostLines = 12; // More would push the sliders off a small screen.
    const int margin = qCeil(document()->documentMargin());
    const int most = mostLines * qCeil(QFontMetricsF(font()).height()) + margin;
    const int whole = qCeil(document()->size().height());
    setFixedHeight(whole <= most + margin ? whole : most);
}

} // namespace chaselab::internal::ui
