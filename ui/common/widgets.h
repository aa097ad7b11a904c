#pragma once

#include <QLabel>

namespace chaselab::internal::ui {

/// Wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, smaller and fainter, for explanations.
QLabel* noteLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, in bold.
QLabel* headingLabel(const QString& text = {}, QWidget* parent = nullptr);

/// Makes an input ignore the wheel unless it has the focus, and leave Undo, Redo and the other Ctrl
/// commands to the window.
void tameInput(QWidget* input);

/// Opens a message over `parent` and returns at once.
void showError(QWidget* parent, const QString& summary, const QString& cause);

} // namespace chaselab::internal::ui
