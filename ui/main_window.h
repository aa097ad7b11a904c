#pragma once

#include "ui/workbench.h"

#include <QCoreApplication>

namespace chaselab::internal::ui {

/// A base of the window, and not members, so that it outlives the widgets that refer to it.
struct WindowModel {
    ScenarioDocument document;
    Playback playback{document};
};

/// Opens with the classic scene, paused.
class MainWindow : private WindowModel, public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    MainWindow();
    ~MainWindow() override;

    Workbench& workbench() { return *workbench_; }
    /// Takes up the size and docks of the last window, and stores this one's when it closes.
    void rememberLayout();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();

    Workbench* workbench_;
    bool remembersLayout_ = false;
};

} // namespace chaselab::internal::ui
