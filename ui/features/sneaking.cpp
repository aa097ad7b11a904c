// The search for a way past the guards.
#include "ui/analysis/sneak_panel.h"
#include "ui/tools/place_tool.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

void installSneaking(Workbench& bench) {
    auto* panel = new SneakPanel(bench);
    QDockWidget* dock = bench.addDock(
        Menu::Analyse, {"sneak", Workbench::tr("S&neak"), Workbench::tr("Find a way that no guard notices")},
        Qt::LeftDockWidgetArea, panel);
    bench.canvas.addLayer(Depth::Overlays, [panel](const Scene& scene) { panel->paint(scene); });
    QAction* tool = bench.addTool(
        Menu::Analyse, {"sneakTool", Workbench::tr("Choose &Where to Sneak")},
        std::make_unique<PlaceTool>(
            Workbench::tr("Click where the target should sneak to. The way follows every edit."),
            [panel](Point place) { panel->setGoal(place); }));
    bench.useWhileOpen(tool, dock);
}

} // namespace chaselab::internal::ui
