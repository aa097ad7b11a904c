#include "ui/features/features.h"

class QDockWidget;

namespace chaselab::internal::ui {

class StateEditor;

// Each is defined in the file of its name, in this folder. One that others build on returns its parts, and
// those take them as arguments.
void installFiles(Workbench& bench);
void installCodeExport(Workbench& bench);
void installPictures(Workbench& bench);
void installUndo(Workbench& bench);
QAction& installTransport(Workbench& bench);
TimelineParts installTimeline(Workbench& bench);
void installTarget(Workbench& bench);
void installGoals(Workbench& bench);
void installPlayers(Workbench& bench);
void installFights(Workbench& bench);
QDockWidget& installRace(Workbench& bench);
void installGroups(Workbench& bench);
void installArranging(Workbench& bench);
void installEncounters(Workbench& bench);
void installSelection(Workbench& bench, QAction& panelShown);
QAction& installView(Workbench& bench);
void installScatterOffer(Workbench& bench, QAction& scatter);
void installWalls(Workbench& bench);
void installSideView(Workbench& bench);
void installLevelSetting(Workbench& bench);
StateEditor& installStates(Workbench& bench, const TimelineParts& timeline);
void installRules(Workbench& bench, StateEditor& states);
void installRoutes(Workbench& bench, StateEditor& editor);
void installImports(Workbench& bench);
void installAnalysis(Workbench& bench, const TimelineParts& timeline, QDockWidget& scores);
void installSneaking(Workbench& bench);
void installStudies(Workbench& bench, const TimelineParts& timeline);
void installLessons(Workbench& bench);
void installNotes(Workbench& bench);
void installStatus(Workbench& bench);
void installHelp(Workbench& bench);

/// Menus and the parts of the toolbar fill in this order.
void installFeatures(Workbench& bench) {
    installFiles(bench);
    installCodeExport(bench);
    installUndo(bench);
    QAction& scatter = installTransport(bench);
    const TimelineParts timeline = installTimeline(bench);
    installTarget(bench);
    installGoals(bench);
    installPlayers(bench);
    installFights(bench);
    QAction& panelShown = installView(bench);
    installGroups(bench);
    installEncounters(bench);
    StateEditor& states = installStates(bench, timeline);
    installRules(bench, states);
    installArranging(bench);
    installSelection(bench, panelShown);
    installScatterOffer(bench, scatter);
    installWalls(bench);
    installSideView(bench);
    installRoutes(bench, states);
    installLevelSetting(bench);
    QDockWidget& scores = installRace(bench);
    installImports(bench);
    installAnalysis(bench, timeline, scores);
    installSneaking(bench);
    installStudies(bench, timeline);
    installLessons(bench);
    installNotes(bench);
    installPictures(bench);
    installStatus(bench);
    installHelp(bench);
}

} // namespace chaselab::internal::ui
