#include "ui/common/convert.h"
#include "ui/common/widgets.h"
#include "ui/dialogs/stretch_dialog.h"
#include "ui/screenshot.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {
namespace {

void saveCanvasPicture(Workbench& bench) {
    // Taken first: the chase runs on while the user picks a name.
    const QImage picture = bench.canvas.pictureOf(bench.playback.frame(),
                                                  bench.canvas.size() * bench.canvas.devicePixelRatioF());
    const QString path = bench.files.chooseOutput(Workbench::tr("Save a Picture"),
                                                  Workbench::tr("PNG pictures (*.png)"), "png");
    try {
        if (!path.isEmpty()) {
            savePng(picture, path);
        }
    } catch (const std::exception& error) {
        showError(&bench.window, Workbench::tr("The picture could not be saved."), toQt(error.what()));
    }
}

} // namespace

void installPictures(Workbench& bench) {
    bench.addCommand(
        Menu::Export,
        {"exportPicture", Workbench::tr("&Picture (PNG)…"), Workbench::tr("Save what the canvas shows")},
        [&bench] { saveCanvasPicture(bench); });
    bench.addCommand(Menu::Export,
                     {"exportClip", Workbench::tr("C&lip (GIF)…"),
                      Workbench::tr("Save a stretch of the timeline as an animation")},
                     [&bench] { makeClipDialog(bench)->open(); });
    bench.addCommand(Menu::Export,
                     {"exportTrace", Workbench::tr("&Trace (CSV)…"),
                      Workbench::tr("Save every position of a stretch of the timeline")},
                     [&bench] { makeTraceDialog(bench)->open(); });
}

} // namespace chaselab::internal::ui
