#include "ui/common/screen_fitter.h"

#include "ui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>

namespace chaselab::internal::ui {
namespace {

void makeDialogScroll(QWidget& dialog) {
    QWidget* focused = dialog.focusWidget();
    auto* contents = new QWidget;
    contents->setLayout(dialog.layout()); // Which takes the widgets with it.
    QScrollArea* scroller = scrolling(contents);
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins({});
    column->addWidget(scroller);
    scroller->show();
    dialog.setMinimumSize(0, 0);
    if (focused != nullptr) {
        focused->setFocus();
    }
}

void fitToScreen(QWidget& window) {
    constexpr QMargins frame(2, 28, 2, 2); // The real one is not known until the window is on the screen.
    const QRect room = window.screen()->availableGeometry() - frame;
    if (window.isMaximized() || window.isFullScreen() ||
        window.size().boundedTo(room.size()) == window.size()) {
        return;
    }
    const QSize size = window.size().boundedTo(room.size());
    if (qobject_cast<QDialog*>(&window) != nullptr && window.layout() != nullptr &&
        window.minimumSize().boundedTo(size) != window.minimumSize()) {
        makeDialogScroll(window);
    }
    QRect place({}, size);
    place.moveCenter(room.center());
    window.setGeometry(place);
}

} // namespace

ScreenFitter::ScreenFitter() {
    qApp->installEventFilter(this);
}

bool ScreenFitter::eventFilter(QObject* watched, QEvent* event) {
    // A message box fits itself.
    if (event->type() == QEvent::Show && !event->spontaneous() &&
        qobject_cast<QMessageBox*>(watched) == nullptr &&
        (qobject_cast<QDialog*>(watched) != nullptr || qobject_cast<QMainWindow*>(watched) != nullptr)) {
        fitToScreen(*static_cast<QWidget*>(watched));
    }
    return false;
}

} // namespace chaselab::internal::ui
