#include "ui/screenshot.h"

#include "io/files.h"
#include "ui/common/convert.h"
#include "ui/workbench.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QWindow>

namespace chaselab::internal::ui {

void playOneFrame(Workbench& workbench) {
    workbench.playback.runner().step();
    workbench.playback.runner().wait();
    // Delivers the frame, and then the repaint that it asks for.
    workbench.playback.advance(0);
    QCoreApplication::processEvents();
}

void playFrames(Workbench& workbench, int frames, std::optional<QSize> canvasSize) {
    QMainWindow& window = workbench.window;
    workbench.playback.setPlaying(false);
    window.show();
    // Nothing is painted until the window system has put the window on screen.
    const QDeadlineTimer patience(2000);
    do {
        QCoreApplication::processEvents();
    } while (!window.windowHandle()->isExposed() && !patience.hasExpired());
    if (canvasSize) {
        const QSize surround = window.size() - workbench.canvas.size();
        workbench.canvas.setFixedSize(*canvasSize);
        window.resize(*canvasSize + surround);
        QCoreApplication::processEvents();
    }
    workbench.playback.settle(); // A new scenario can change the camera, which the runner must then hear of.
    for (int frame = 0; frame < frames; ++frame) {
        playOneFrame(workbench);
    }
    workbench.playback.settle();
    QCoreApplication::processEvents();
}

void saveScreenshot(Workbench& workbench, const QString& path) {
    writeFileAtomically(toPath(path), pngBytes(workbench.window.grab().toImage()));
}

std::string pngBytes(const QImage& picture) {
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data().toStdString();
}

} // namespace chaselab::internal::ui
