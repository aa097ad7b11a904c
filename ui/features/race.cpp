// The Race dialog, split panes and the scoreboard.
#include "scenario/groups.h"
#include "ui/dialogs/race_dialog.h"
#include "ui/panels/scoreboard.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

void showScoreboard(Workbench& bench, QDockWidget* dock) {
    dock->show();
    const int titleBar = dock->fontMetrics().height() + 8;
    bench.window.resizeDocks({dock}, {dock->widget()->sizeHint().height() + titleBar}, Qt::Vertical);
}

void askForRace(Workbench& bench, QDockWidget* scores) {
    auto* dialog = new RaceDialog(bench.document.scenario(), bench.document.currentGroup(), &bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &bench, [&bench, dialog, scores] {
        const bool done = bench.document.edit(
            Workbench::tr("Race"),
            [&](Scenario& scenario) {
                setUpRace(scenario, bench.document.currentGroup(), dialog->chosen());
                scenario.race = dialog->raceLayout();
            },
            Run::Restarts);
        if (done) {
            bench.playback.setPlaying(true);
            bench.canvas.fit();
            showScoreboard(bench, scores);
            if (bench.document.scenario().target.motion.kind == MotionKind::Manual) {
                bench.showMessage(Workbench::tr(
                    "Lead the target, or give it a motion on the Target page, to tell them apart."));
            }
        }
    });
    dialog->open();
}

} // namespace

QDockWidget& installRace(Workbench& bench) {
    ScenarioDocument& document = bench.document;
    QAction* race = bench.addCommand(
        Menu::Analyse,
        {"race", Workbench::tr("&Race…"), Workbench::tr("Race algorithms from the same starts"),
         Qt::CTRL | Qt::SHIFT | Qt::Key_R, standardIcon(Icon::Race), Bar::Features},
        [] {});
    QAction* split =
        bench.addToggle(Menu::Analyse,
                        {"split", Workbench::tr("Sp&lit Panes"),
                         Workbench::tr("Give each group its own pane and its own copy of the target"),
                         Qt::Key_Backslash, standardIcon(Icon::Split), Bar::View},
                        [&document](bool on) {
                            document.edit(on ? Workbench::tr("Split Panes") : Workbench::tr("Overlay Groups"),
                                          [on](Scenario& scenario) {
                                              scenario.race = on ? RaceLayout::Split : RaceLayout::Overlaid;
                                          });
                        });
    QDockWidget* scores = bench.addDock(Menu::Analyse,
                                        {"scoreboard", Workbench::tr("Score&board"),
                                         Workbench::tr("Compare the groups' live scores"),
                                         Qt::CTRL | Qt::Key_B, standardIcon(Icon::Scores), Bar::Features},
                                        Qt::BottomDockWidgetArea, new Scoreboard(document, bench.playback));
    QObject::connect(race, &QAction::triggered, scores, [&bench, scores] { askForRace(bench, scores); });
    bench.menu(Menu::Analyse).addSeparator();

    const auto follow = [&document, race, split] {
        race->setEnabled(!document.scenario().groups.empty());
        split->setEnabled(document.scenario().groups.size() > 1);
        split->setChecked(document.scenario().race == RaceLayout::Split);
    };
    QObject::connect(&document, &ScenarioDocument::changed, split, follow);
    follow();
    QObject::connect(&document, &ScenarioDocument::replaced, scores, [&bench, scores] {
        // A fight needs the room, and shows its score as bars.
        if (const Scenario& opened = bench.document.scenario();
            opened.groups.size() > 1 && !isFight(opened)) {
            showScoreboard(bench, scores);
        } else {
            scores->hide();
        }
    });
    QObject::connect(&document, &ScenarioDocument::changed, scores,
                     [&bench, scores, rows = std::size_t{1}]() mutable {
                         const std::size_t groups = bench.document.scenario().groups.size();
                         if (std::exchange(rows, groups) != groups && scores->isVisible()) {
                             showScoreboard(bench, scores);
                         }
                     });
    return *scores;
}

} // namespace chaselab::internal::ui
