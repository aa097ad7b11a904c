#include "ui/features/features.h"

namespace chaselab::internal::ui {

// Each is defined in the file of its name, in this folder.
void installFiles(Workbench& bench);
void installCodeExport(Workbench& bench);
void installPictures(Workbench& bench);
void installUndo(Workbench& bench);
void installTransport(Workbench& bench);
void installTimeline(Workbench& bench);
void installTarget(Workbench& bench);
void installRace(Workbench& bench);
void installGroups(Workbench& bench);
void installSelection(Workbench& bench);
void installView(Workbench& bench);
void installWalls(Workbench& bench);
void installImports(Workbench& bench);
void installAnalysis(Workbench& bench);
void installStudies(Workbench& bench);
void installLessons(Workbench& bench);
void installNotes(Workbench& bench);
void installStatus(Workbench& bench);
void installHelp(Workbench& bench);

/// Menus and the parts of the toolbar fill in this order.
void installFeatures(Workbench& bench) {
    installFiles(bench);
    installCodeExport(bench);
    installUndo(bench);
    installTransport(bench);
    installTimeline(bench);
    installTarget(bench);
    installRace(bench);
    installGroups(bench);
    installSelection(bench);
    installView(bench);
    installWalls(bench);
    installImports(bench);
    installAnalysis(bench);
    installStudies(bench);
    installLessons(bench);
    installNotes(bench);
    installPictures(bench);
    installStatus(bench);
    installHelp(bench);
}

} // namespace chaselab::internal::ui
