// The camera, trails, arrows, the side panel and the theme.
#include "ui/canvas/scene_layers.h"
#include "ui/common/theme.h"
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
    bench.menu(Menu::View).addSeparator();

    QDockWidget* panel = bench.addDock(Menu::View, {"panel", Workbench::tr("Side &Panel"), {}, Qt::Key_F9},
                                       Qt::RightDockWidgetArea, &bench.panel);
    panel->setTitleBarWidget(new QWidget); // Its tabs are title enough.
    panel->show();
    addThemeMenu(bench);

    QObject::connect(&bench.document, &ScenarioDocument::replaced, &canvas, [&bench, trails] {
        bench.canvas.fit();
        // A curve from theory is there to be compared with the chaser's own.
        if (bench.document.scenario().guide != Guide::None) {
            trails->setChecked(true);
        }
    });
    return *trails;
}

} // namespace chaselab::internal::ui
