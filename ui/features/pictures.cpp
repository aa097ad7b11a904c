#include "ui/dialogs/stretch_dialog.h"
#include "ui/screenshot.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {
namespace {

void saveCanvasPicture(Workbench& bench) {
    const QImage picture = bench.canvas.pictureOf(bench.playback.frame(),
                                                  bench.canvas.size() * bench.canvas.devicePixelRatioF());
    bench.files.offerToSave(Workbench::tr("Save a Picture"), Workbench::tr("PNG pictures (*.png)"), {}, "png",
                            pngBytes(picture));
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
