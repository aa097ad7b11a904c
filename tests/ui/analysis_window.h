#pragma once

#include "tests/ui/test_window.h"

#include <chaselab/scenario_file.h>

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>

namespace chaselab::internal::test {

/// The window, open on one of the lessons.
class AnalysisWindow : public TestWindow {
public:
    explicit AnalysisWindow(const std::string& lesson)
        : AnalysisWindow(loadScenario(CHASELAB_SOURCE_DIR "/resources/lessons/" + lesson + ".chase")) {}
    explicit AnalysisWindow(const Scenario& opened) {
        bench.document.replace(opened);
        frame();
    }

    /// The first that is on show, or null.
    template <class Widget>
    Widget* shown(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }
    QString textOf(const QString& label) const {
        return shown<QLabel>(label) != nullptr ? shown<QLabel>(label)->text() : QString();
    }
    void press(const QString& button) const {
        QVERIFY2(shown<QAbstractButton>(button) != nullptr, qPrintable(button));
        QTest::mouseClick(shown<QAbstractButton>(button), Qt::LeftButton);
    }
    void shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(&bench.canvas, key, modifiers);
        frame();
    }
    /// `format` is "savePng" or "saveCsv".
    void saveFrom(const QWidget* view, const QString& format, const QString& path) const {
        view->findChild<QAction*>(format)->trigger();
        auto* dialog = shown<QFileDialog>();
        QVERIFY(dialog != nullptr);
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }
    static void hover(QWidget* widget, QPointF place) {
        QMouseEvent event(QEvent::MouseMove, place, widget->mapToGlobal(place), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(widget, &event);
    }
};

} // namespace chaselab::internal::test
