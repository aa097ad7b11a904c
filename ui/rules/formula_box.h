#pragma once

#include "ui/rules/code_view.h"

namespace chaselab::internal::ui {

/// A rule, to be read in the side panel. It is as tall as its text.
class FormulaBox : public CodeView {
    Q_OBJECT

public:
    explicit FormulaBox(QWidget* parent = nullptr);

    void setFormula(const QString& formula);

signals:
    void doubleClicked();

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { emit doubleClicked(); }

private:
    void fitText();
};

} // namespace chaselab::internal::ui
