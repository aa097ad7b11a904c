// Inspecting one chaser.
#include "ui/panels/chaser_card.h"
#include "ui/tools/select_tool.h"
#include "ui/workbench.h"

#include <QScrollArea>

namespace chaselab::internal::ui {

namespace {

/// Under the side panel while a chaser is selected, so that it covers none of the world.
void addInspector(Workbench& bench, QAction& panelShown) {
    auto* card = new ChaserCard(bench.playback);
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setBackgroundRole(QPalette::Base);
    scroller->setWidgetResizable(true);
    scroller->setWidget(card);
    QDockWidget* dock = bench.addDock(Menu::View, {"inspector", Workbench::tr("Inspector")},
                                      Qt::RightDockWidgetArea, scroller);
    dock->setTitleBarWidget(new QWidget); // The card has a title of its own.
    bench.menu(Menu::View).removeAction(dock->toggleViewAction());
    const auto follow = [&bench, &panelShown, card, dock, tallest = std::make_shared<int>()] {
        const bool shown = panelShown.isChecked() && bench.playback.frame().selected;
        dock->setVisible(shown);
        const int wanted = shown ? std::min(card->sizeHint().height() + 12, bench.window.height() / 2) : 0;
        // It only grows, or the panel would jump as rows come and go.
        if (wanted > *tallest) {
            bench.window.resizeDocks({dock}, {wanted}, Qt::Vertical);
        }
        *tallest = shown ? std::max(*tallest, wanted) : 0;
    };
    QObject::connect(&bench.playback, &Playback::figuresChanged, dock, follow);
    QObject::connect(&panelShown, &QAction::triggered, dock, follow);
}

} // namespace

void installSelection(Workbench& bench, QAction& panelShown) {
    bench.addTool(Menu::Groups,
                  {"selectTool", Workbench::tr("&Inspect by Clicking"),
                   Workbench::tr("Click a chaser to see its aim and its numbers"), Qt::Key_I,
                   standardIcon(Icon::Select), Bar::Tools},
                  std::make_unique<SelectTool>());
    bench.addCommand(Menu::Groups, {"selectNext", Workbench::tr("Inspect &Next"), {}, Qt::Key_N}, [&bench] {
        bench.playback.runner().selectNeighbour(bench.document.currentGroup(), true);
    });
    bench.addCommand(
        Menu::Groups, {"selectPrevious", Workbench::tr("Inspect Previ&ous"), {}, Qt::SHIFT | Qt::Key_N},
        [&bench] { bench.playback.runner().selectNeighbour(bench.document.currentGroup(), false); });
    bench.addCommand(Menu::Groups, {"selectNone", Workbench::tr("Stop Inspe&cting"), {}, Qt::Key_Escape},
                     [&bench] {
                         bench.playback.runner().select(std::nullopt);
                         bench.canvas.setFocus();
                     });
    addInspector(bench, panelShown);

    // Picking a chaser brings up its group in the panel, once: the user may then choose another.
    QObject::connect(&bench.playback, &Playback::frameChanged, &bench,
                     [&bench, last = std::optional<ChaserId>()]() mutable {
                         const std::optional<Inspection>& selected = bench.playback.frame().selected;
                         const std::optional<ChaserId> id =
                             selected ? std::optional(ChaserId{selected->id.group, selected->serial})
                                      : std::nullopt;
                         if (std::exchange(last, id) != id && id) {
                             bench.document.setCurrentGroup(id->group);
                         }
                     });
}

} // namespace chaselab::internal::ui
