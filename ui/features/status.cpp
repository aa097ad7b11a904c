#include "ui/common/widgets.h"
#include "ui/panels/status_readout.h"
#include "ui/workbench.h"

#include <QStatusBar>

namespace chaselab::internal::ui {

void installStatus(Workbench& bench) {
    QLabel* hint = noteLabel();
    hint->setWordWrap(false);
    hint->setIndent(6);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QStatusBar* bar = bench.window.statusBar();
    bar->setSizeGripEnabled(false);
    bar->addWidget(hint, 1);
    bar->addPermanentWidget(new StatusReadout(bench.playback, bench.canvas));

    const auto follow = [&bench, hint] {
        hint->setText(bench.canvas.tool() != nullptr ? bench.canvas.tool()->hint() : QString());
    };
    QObject::connect(&bench.canvas, &Canvas::toolChanged, hint, follow);
    follow();
    QObject::connect(&bench.document, &ScenarioDocument::refused, &bench, [&bench](const QString& reason) {
        bench.showMessage(Workbench::tr("Not changed: %1").arg(reason));
    });
    QObject::connect(&bench.playback, &Playback::failed, &bench, [&bench](const QString& reason) {
        showError(
            &bench.window, Workbench::tr("The chase had to stop: %1.").arg(reason),
            Workbench::tr("Your scenario is unharmed, and can be saved. Undo the last change, or try fewer "
                          "chasers or a smaller level."));
    });
    QObject::connect(&bench.files, &FileController::noticed, &bench, &Workbench::showMessage);
}

} // namespace chaselab::internal::ui
