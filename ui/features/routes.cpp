// Patrol routes: showing them, and drawing them on the canvas.
#include "ui/panels/side_panel.h"
#include "ui/states/route_bar.h"
#include "ui/states/state_editor.h"
#include "ui/states/state_layers.h"
#include "ui/tools/route_tool.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

void installRoutes(Workbench& bench, StateEditor& editor) {
    auto owned = std::make_unique<RouteTool>(editor);
    RouteTool* tool = owned.get();
    QAction* action = bench.addTool(Menu::Level,
                                    {"routeTool", Workbench::tr("Draw Ro&utes"),
                                     Workbench::tr("Draw and edit patrol routes"), Qt::SHIFT | Qt::Key_P,
                                     standardIcon(Icon::Waypoints)},
                                    std::move(owned));
    bench.leaveToolOnOpen(action);
    bench.canvas.addLayer(Depth::Walls, [action, tool](const Scene& scene) {
        paintRoutes(scene,
                    action->isChecked() && !scene.thumbnail ? std::optional(tool->name) : std::nullopt);
    });

    auto* bar = new RouteBar(editor, *tool);
    bench.addAboveCanvas(bar);
    bar->hide();
    QObject::connect(action, &QAction::toggled, bar, [bar](bool on) {
        bar->setVisible(on);
        bar->chooseLikelyRoute();
    });
    QObject::connect(bar, &RouteBar::routeChosen, &bench.canvas, qOverload<>(&QWidget::update));
    QObject::connect(bar, &RouteBar::done, action,
                     [action] { action->actionGroup()->actions().constFirst()->trigger(); });

    // The side panel offers the tool to whatever follows a route.
    for (const Page page : {Page::Chasers, Page::State}) {
        auto* offer = new QAction(action->icon(), Workbench::tr("Draw Its Route"), bar);
        offer->setEnabled(false);
        QObject::connect(offer, &QAction::triggered, bar, [action, bar] {
            action->trigger();
            bar->chooseLikelyRoute();
        });
        QObject::connect(&editor, &StateEditor::changed, offer, [&editor, offer, page] {
            offer->setEnabled(editor.states().empty() == (page == Page::Chasers) &&
                              followsRoute(editor.document.scenario(), editor.walker()));
        });
        bench.panel.addButton(page, offer);
    }
}

} // namespace chaselab::internal::ui
