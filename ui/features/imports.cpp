// Levels and tracks from other programs.
#include "import/level/level_setting.h"
#include "import/track/track_scenario.h"
#include "text/words.h"
#include "ui/common/convert.h"
#include "ui/dialogs/level_dialog.h"
#include "ui/dialogs/track_dialog.h"
#include "ui/workbench.h"

#include <QFileInfo>

namespace chaselab::internal::ui {

namespace {

void adoptImport(Workbench& bench, const QString& description, const Scenario& imported) {
    if (bench.document.edit(
            description, [&](Scenario& scenario) { scenario = imported; }, Run::Restarts)) {
        bench.canvas.fit();
    }
}

void importLevelFile(Workbench& bench, const QString& path, Questions questions) {
    if (questions == Questions::Guess) {
        const ImportedLevel level = importLevel(toPath(path));
        bench.document.replace(guessedChase(level));
        bench.showMessage(toQt(joined(level.walls.notes, " ")));
        return;
    }
    auto* dialog = new LevelDialog(openLevel(toPath(path)), QFileInfo(path).fileName(),
                                   bench.document.scenario(), &bench.window);
    QObject::connect(dialog, &QDialog::accepted, &bench, [&bench, dialog] {
        const Scenario imported = dialog->scenario(); // The dialog may go while a question is open.
        if (dialog->keepsChase()) {
            adoptImport(bench, Workbench::tr("Import Level"), imported);
        } else if (bench.files.confirmDiscard()) {
            bench.document.replace(imported);
        } else {
            return;
        }
        bench.playback.setPlaying(true);
    });
    dialog->open();
}

void importTrackFile(Workbench& bench, const QString& path, Questions questions) {
    TrackTable table = TrackTable::load(toPath(path));
    if (questions == Questions::Guess) {
        bench.document.replace(scenarioForTrack(table.read(table.suggestedChoices()).samples,
                                                bench.document.scenario().world.size));
        return;
    }
    auto* dialog = new TrackDialog(std::move(table), QFileInfo(path).fileName(), bench.document.scenario(),
                                   &bench.window);
    QObject::connect(dialog, &QDialog::accepted, &bench, [&bench, dialog] {
        adoptImport(bench, Workbench::tr("Import Track"), dialog->scenario());
        bench.playback.setPlaying(true);
    });
    dialog->open();
}

QStringList levelSuffixes() {
    QStringList suffixes;
    for (const std::string_view extension : levelExtensions()) {
        suffixes << toQt(extension.substr(1));
    }
    return suffixes;
}

} // namespace

void installImports(Workbench& bench) {
    QAction* level = bench.addImport(
        {"importLevel", Workbench::tr("&Level…"),
         Workbench::tr("Import a level from Tiled, LDtk, Godot or a plain grid")},
        {Workbench::tr("Levels"), levelSuffixes(),
         [&bench](const QString& path, Questions questions) { importLevelFile(bench, path, questions); },
         [](const QString& path) { return isLevelFile(toPath(path)); }});
    bench.menu(Menu::Level).addAction(Workbench::tr("&Import…"), level, &QAction::trigger);
    bench.addImport(
        {"importTrack", Workbench::tr("&Track…"),
         Workbench::tr("Make the target follow a path that a game logged")},
        {Workbench::tr("Tracks"), {"csv", "tsv"}, [&bench](const QString& path, Questions questions) {
             importTrackFile(bench, path, questions);
         }});
}

} // namespace chaselab::internal::ui
