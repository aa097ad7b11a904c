// Enemies with states: the graph, the side panel's State page, badges and the bands on the timeline.
#include "ui/analysis/timeline_slider.h"
#include "ui/features/features.h"
#include "ui/panels/parameter_form.h"
#include "ui/panels/side_panel.h"
#include "ui/states/override_button.h"
#include "ui/states/state_bands.h"
#include "ui/states/state_layers.h"
#include "ui/states/state_name_bar.h"
#include "ui/states/states_panel.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

void drawStatesIcon(QPainter& painter) {
    painter.drawRoundedRect(QRectF(2.5, 2.5, 9.5, 5.5), 2, 2);
    painter.drawRoundedRect(QRectF(2.5, 12, 9.5, 5.5), 2, 2);
    painter.drawPolyline(QPolygonF({{12, 5.2}, {17.5, 5.2}, {17.5, 14.7}, {13.5, 14.7}}));
}

/// It is there only for a group with states.
StateNameBar* addStatePage(SidePanel& panel, StateEditor& editor) {
    auto* form = new ParameterForm(editor.document, [&editor] {
        return editor.states().empty() ? std::vector<Parameter>()
                                       : stateParameters(editor.document.scenario(),
                                                         editor.document.currentGroup(), editor.stateIndex());
    });
    form->addExtra(makeOverrideButton(editor));
    auto* name = new StateNameBar(editor);
    panel.addPage(Workbench::tr("State"), form);
    panel.addHeader(Page::State, name);
    const auto follow = [&panel, &editor, form] {
        form->follow();
        if (editor.states().empty() && panel.currentIndex() == static_cast<int>(Page::State)) {
            panel.showPage(Page::Chasers);
        }
        panel.setTabVisible(static_cast<int>(Page::State), !editor.states().empty());
    };
    QObject::connect(&editor, &StateEditor::changed, form, follow);
    QObject::connect(&editor, &StateEditor::picked, form, [&panel, &editor] {
        if (!editor.states().empty()) {
            panel.showPage(Page::State);
        }
    });
    follow();
    return name;
}

/// A scenario with states opens on its graph, following its first such chaser. Any other opens on neither.
void openOnStates(Workbench& bench, QDockWidget* dock) {
    const std::vector<Group>& groups = bench.document.scenario().groups;
    const auto first = std::ranges::find_if(groups, [](const Group& group) { return !group.states.empty(); });
    dock->setVisible(first != groups.end());
    if (bench.document.openingView().follow == Follow::Chaser) {
        return; // Its view names a chaser already.
    }
    if (first == groups.end()) {
        bench.playback.runner().select(std::nullopt);
        return;
    }
    const auto group = static_cast<std::size_t>(first - groups.begin());
    dock->raise();
    bench.document.setCurrentGroup(group);
    bench.playback.runner().select(ChaserId{group, 0});
}

} // namespace

StateEditor& installStates(Workbench& bench, const TimelineParts& timeline) {
    auto* editor = new StateEditor(bench.document, &bench);
    auto* panel = new StatesPanel(*editor, bench.playback);
    QDockWidget* dock =
        bench.addDock(Menu::Groups,
                      {"states", Workbench::tr("&States"),
                       Workbench::tr("Switch between behaviours: patrol, notice, chase, go home"),
                       Qt::CTRL | Qt::Key_K, drawnIcon(drawStatesIcon), Bar::Features},
                      Qt::LeftDockWidgetArea, panel);
    QObject::connect(dock->toggleViewAction(), &QAction::triggered, panel, [panel](bool shown) {
        if (shown) {
            panel->setFocus();
        }
    });
    QObject::connect(&bench.document, &ScenarioDocument::replaced, dock,
                     [&bench, dock] { openOnStates(bench, dock); });

    StateNameBar* name = addStatePage(bench.panel, *editor);
    QObject::connect(panel, &StatesPanel::renameWanted, name, [&bench, name] {
        bench.panel.parentWidget()->show();
        bench.panel.showPage(Page::State);
        name->beginRenaming();
    });
    QObject::connect(name, &StateNameBar::renamed, panel, qOverload<>(&QWidget::setFocus));

    bench.canvas.addLayer(Depth::Overlays, paintStateBadges);
    bench.addBelowCanvas(new StateBands(bench.playback, timeline.slider));
    // The timeline comes up with the graph's first history, once: the user may then put it away.
    QObject::connect(&bench.playback, &Playback::frameChanged, dock,
                     [&bench, dock, &shown = timeline.shown, had = false]() mutable {
                         const bool has = dock->isVisible() && bench.playback.frame().stay;
                         if (!std::exchange(had, has) && has) {
                             shown.setChecked(true);
                         }
                     });
    return *editor;
}

} // namespace chaselab::internal::ui
