// The camera, the overlays, the side panel and the theme.
#include "ui/canvas/scene_layers.h"
#include "ui/common/theme.h"
#include "ui/panels/setting_search.h"
#include "ui/panels/side_panel.h"
#include "ui/workbench.h"

#include <QSettings>

namespace chaselab::internal::ui {

namespace {

void addThemeMenu(Workbench& bench) {
    static constexpr const char* key = "theme";
    QMenu* menu = bench.menu(Menu::View).addMenu(Workbench::tr("T&heme"));
    auto* choices = new QActionGroup(menu);
    const std::tuple<Theme, QString, QString> themes[] = {
        {Theme::System, "system", Workbench::tr("As the &Desktop")},
        {Theme::Light, "light", Workbench::tr("&Light")},
        {Theme::Dark, "dark", Workbench::tr("Dar&k")}};
    const QString stored = QSettings().value(key).toString();
    Theme current = Theme::System;
    for (const auto& [theme, id, label] : themes) {
        QAction* action = choices->addAction(menu->addAction(label, menu, [chosen = theme, name = id] {
            applyTheme(chosen);
            QSettings().setValue(key, name);
        }));
        action->setObjectName(id + "Theme");
        action->setCheckable(true);
        if (theme == Theme::System || id == stored) {
            action->setChecked(true);
            current = theme;
        }
    }
    applyTheme(current);
}

void addFollowing(Workbench& bench) {
    Canvas& canvas = bench.canvas;
    const auto add = [&](Follow whom, const Command& command) {
        QAction* action = bench.addToggle(Menu::View, command, [](bool /*on*/) {});
        QObject::connect(action, &QAction::triggered, &canvas,
                         [&canvas, whom](bool on) { canvas.setFollow(on ? whom : Follow::None); });
        QObject::connect(&canvas, &Canvas::followChanged, action,
                         [&canvas, whom, action] { action->setChecked(canvas.follow() == whom); });
        return action;
    };
    add(Follow::Target, {"followTarget", Workbench::tr("Follow the Tar&get"), {}, Qt::SHIFT | Qt::Key_F});
    const QAction* chaser = add(Follow::Chaser, {"followChaser", Workbench::tr("Follow a &Chaser"),
                                                 Workbench::tr("Keep the inspected chaser in the middle"),
                                                 Qt::CTRL | Qt::SHIFT | Qt::Key_F});
    QObject::connect(chaser, &QAction::triggered, &bench, [&bench](bool on) {
        if (on && !bench.playback.frame().selected) {
            bench.playback.runner().select(ChaserId{bench.document.currentGroup(), 0});
        }
    });
}

void keepViewWithScenario(Workbench& bench, QAction* trails, QAction* arrows, QAction* navigation) {
    bench.document.setViewSource([=, &bench] {
        SavedView view = bench.canvas.savedCamera();
        view.trails = trails->isChecked();
        view.arrows = arrows->isChecked();
        view.navigation = navigation->isChecked();
        return view;
    });
    QObject::connect(&bench.document, &ScenarioDocument::replaced, &bench, [=, &bench] {
        const SavedView& view = bench.document.openingView();
        bench.canvas.restoreCamera(view);
        // A curve from theory is there to be compared with the chaser's own.
        trails->setChecked(view.trails || bench.document.scenario().guide != Guide::None);
        arrows->setChecked(view.arrows);
        navigation->setChecked(view.navigation);
    });
}

} // namespace

QAction& installView(Workbench& bench) {
    constexpr double zoomStep = 1.4;
    Canvas& canvas = bench.canvas;
    QAction* trails = bench.addToggle(Menu::View,
                                      {"trails", Workbench::tr("&Trails"),
                                       Workbench::tr("Show where the chasers have been"), Qt::Key_T,
                                       standardIcon(Icon::Trails), Bar::View},
                                      [&canvas](bool on) { canvas.showTrails(on); });
    QAction* arrows = bench.addToggle(Menu::View,
                                      {"arrows", Workbench::tr("&Velocity Arrows"),
                                       Workbench::tr("Show each velocity, as the distance covered in 0.4 s"),
                                       Qt::Key_V, standardIcon(Icon::Arrows), Bar::View},
                                      [&canvas](bool /*on*/) { canvas.update(); });
    canvas.addLayer(Depth::Overlays, [arrows](const Scene& scene) {
        if (arrows->isChecked() && !scene.thumbnail) {
            paintVelocities(scene);
        }
    });
    QAction* navigation =
        bench.addToggle(Menu::View,
                        {"navigation", Workbench::tr("&Navigation"),
                         Workbench::tr("Show paths, searched cells, flow fields and sight"), Qt::Key_O},
                        [&canvas](bool on) { canvas.showNavigation(on); });
    keepViewWithScenario(bench, trails, arrows, navigation);
    bench.menu(Menu::View).addSeparator();

    QAction* zoomIn = bench.addCommand(Menu::View, {"zoomIn", Workbench::tr("Zoom &In")},
                                       [&canvas] { canvas.zoomBy(zoomStep); });
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    bench.addCommand(Menu::View, {"zoomOut", Workbench::tr("Zoom &Out"), {}, Qt::CTRL | Qt::Key_Minus},
                     [&canvas] { canvas.zoomBy(1 / zoomStep); });
    QAction* fit =
        bench.addCommand(Menu::View,
                         {"fit", Workbench::tr("&Fit"), Workbench::tr("Fit the world to the window"),
                          Qt::Key_F, standardIcon(Icon::Fit), Bar::View},
                         [&canvas] { canvas.fit(); });
    fit->setShortcuts({fit->shortcut(), Qt::CTRL | Qt::Key_0});
    addFollowing(bench);
    bench.menu(Menu::View).addSeparator();

    QDockWidget* panel = bench.addDock(Menu::View, {"panel", Workbench::tr("Side &Panel"), {}, Qt::Key_F9},
                                       Qt::RightDockWidgetArea, &bench.panel);
    // Or the page's first list would get the focus, and the arrows and letters with it.
    QObject::connect(&bench.panel, &QTabWidget::tabBarClicked, &canvas, qOverload<>(&QWidget::setFocus));
    auto* search = new SettingSearch(bench.panel);
    auto* title = new QWidget; // Its tabs are title enough.
    (new QHBoxLayout(title))->addWidget(search);
    title->layout()->setContentsMargins(8, 4, 8, 4);
    panel->setTitleBarWidget(title);
    bench.addCommand(Menu::Edit, {"findSetting", Workbench::tr("&Find a Setting"), {}, QKeySequence::Find},
                     [panel, search] {
                         panel->show();
                         search->setFocus(Qt::ShortcutFocusReason);
                     });
    panel->show();
    addThemeMenu(bench);
    return *panel->toggleViewAction();
}

} // namespace chaselab::internal::ui
