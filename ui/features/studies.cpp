// The dialogs that run the scenario many times: Difficulty, Sweep, Tune and the tick-rate check.
#include "ui/analysis/difficulty_dialog.h"
#include "ui/analysis/sweep_dialog.h"
#include "ui/analysis/tick_rate_dialog.h"
#include "ui/analysis/tune_dialog.h"
#include "ui/features/features.h"
#include "ui/panels/side_panel.h"
#include "ui/workbench.h"

#include <QPointer>

namespace chaselab::internal::ui {

namespace {

/// The dialog is made when it is first wanted, and kept until another scenario is opened. `fromNumber` is
/// its entry in the context menu of a number, if it has one.
void addStudy(Workbench& bench, const Command& command, const QString& fromNumber,
              const std::function<StudyDialog*()>& make) {
    const auto dialog = std::make_shared<QPointer<StudyDialog>>();
    const auto made = [dialog, make] {
        if (dialog->isNull()) {
            *dialog = make();
        }
        return dialog->data();
    };
    QAction* action = bench.addCommand(Menu::Analyse, command, [made] { made()->open(); });
    if (!fromNumber.isEmpty()) {
        bench.panel.addNumberCommand(fromNumber, [made, action](const std::string& path) {
            if (action->isEnabled()) {
                made()->openOn(path);
            }
        });
    }
    QObject::connect(&bench.document, &ScenarioDocument::replaced, action,
                     [dialog] { delete dialog->data(); });
    QObject::connect(&bench.document, &ScenarioDocument::changed, action,
                     [&bench, action] { action->setEnabled(!bench.document.scenario().groups.empty()); });
}

} // namespace

void installStudies(Workbench& bench, const TimelineParts& timeline) {
    bench.menu(Menu::Analyse).addSeparator();
    addStudy(bench, {"difficulty", Workbench::tr("&Difficulty…")}, {}, [&bench, shown = &timeline.shown] {
        auto* dialog = new DifficultyDialog(bench.document, &bench.window);
        QObject::connect(dialog, &DifficultyDialog::runOpened, &bench, [&bench, shown](std::int64_t tick) {
            shown->setChecked(true);
            bench.playback.setPlaying(false);
            bench.playback.restart();
            bench.playback.runner().seek(tick);
        });
        return dialog;
    });
    addStudy(bench, {"sweep", Workbench::tr("&Sweep…")}, Workbench::tr("&Sweep “%1”…"),
             [&bench] { return new SweepDialog(bench.document, bench.files, &bench.window); });
    addStudy(bench, {"tune", Workbench::tr("&Tune…")}, Workbench::tr("&Tune “%1”…"), [&bench] {
        auto* dialog = new TuneDialog(bench.document, &bench.window);
        QObject::connect(dialog, &QDialog::accepted, &bench, [&bench] { bench.playback.setPlaying(true); });
        return dialog;
    });
    addStudy(bench, {"tickRateCheck", Workbench::tr("Tic&k-Rate Check…")}, {},
             [&bench] { return new TickRateDialog(bench.document, &bench.window); });
}

} // namespace chaselab::internal::ui
