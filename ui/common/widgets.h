#pragma once

#include <QLabel>

class QScrollArea;

namespace chaselab::internal::ui {

/// Wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, smaller and fainter, for explanations.
QLabel* noteLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same, in bold.
QLabel* headingLabel(const QString& text = {}, QWidget* parent = nullptr);

/// Lets `contents` scroll, with no frame and no stop for the Tab key.
QScrollArea* scrolling(QWidget* contents);

/// Makes an input ignore the wheel unless it has the focus, and leave Undo, Redo and the other Ctrl
/// commands to the window. A list keeps the letters that are typed in it, so it takes no focus from a click:
/// the keys go on playing the chase.
void tameInput(QWidget* input);

/// Makes Tab go through the controls as they are laid out. Qt's own order is that of their making.
void tabInOrder(const QLayout& layout, QWidget* after = nullptr);

/// Opens a message over `parent` and returns at once.
void showError(QWidget* parent, const QString& summary, const QString& cause);

} // namespace chaselab::internal::ui
