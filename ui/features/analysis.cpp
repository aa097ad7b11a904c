// The docks that look into the present chase: Explain, the catch map and the plots.
#include "ui/analysis/explain_panel.h"
#include "ui/analysis/findings_feed.h"
#include "ui/analysis/plots_panel.h"
#include "ui/analysis/timeline_slider.h"
#include "ui/features/features.h"
#include "ui/tools/catch_map_tool.h"
#include "ui/workbench.h"

namespace chaselab::internal::ui {

namespace {

void drawExplainIcon(QPainter& painter) {
    painter.drawEllipse(QPointF(10, 10), 7.5, 7.5);
    painter.drawArc(QRectF(7.5, 5.7, 5, 4.8), -80 * 16, 250 * 16);
    painter.drawLine(QLineF(10.2, 10.5, 10, 11.6));
    painter.drawEllipse(QPointF(10, 14.2), 0.3, 0.3);
}

void drawCatchMapIcon(QPainter& painter) {
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            painter.fillRect(QRectF(2.5 + 5 * column, 2.5 + 5 * row, 5, 5),
                             QColor(scaleColour((row + column) / 5.0)));
        }
    }
}

QDockWidget* addCatchMap(Workbench& bench) {
    auto* panel = new CatchMapPanel(bench);
    QDockWidget* dock = bench.addDock(Menu::Analyse,
                                      {"catchMap", Workbench::tr("Catch &Map"),
                                       Workbench::tr("Colour every starting place by its time to catch"),
                                       Qt::CTRL | Qt::Key_M, drawnIcon(drawCatchMapIcon), Bar::Features},
                                      Qt::LeftDockWidgetArea, panel);
    bench.canvas.addLayer(Depth::Map, [panel, dock](const Scene& scene) {
        if (!isBehindTab(*dock)) {
            panel->paintMap(scene);
        }
    });
    QObject::connect(dock, &QDockWidget::visibilityChanged, &bench.canvas, qOverload<>(&QWidget::update));
    bench.canvas.addLayer(Depth::Overlays, [panel](const Scene& scene) { panel->paintPreview(scene); });
    QAction* tool = bench.addTool(Menu::Analyse,
                                  {"catchMapTool", Workbench::tr("Play &Chases from the Map"),
                                   Workbench::tr("Click a place to play the chase from there"), Qt::Key_C},
                                  std::make_unique<CatchMapTool>(*panel));
    bench.useWhileOpen(tool, dock);
    return dock;
}

ExplainPanel* addExplain(Workbench& bench, QAction* timeline, TimelineSlider* slider) {
    // The playback owns it, so that it never hears from a run that has gone.
    auto* feed = new FindingsFeed(bench.document, bench.playback, &bench.playback);
    auto* panel = new ExplainPanel(*feed, bench.document);
    QDockWidget* dock = bench.addDock(Menu::Analyse,
                                      {"explain", Workbench::tr("&Explain"),
                                       Workbench::tr("Find out what goes wrong, and fix it"),
                                       Qt::CTRL | Qt::Key_I, drawnIcon(drawExplainIcon), Bar::Features},
                                      Qt::LeftDockWidgetArea, panel);
    QAction* shown = dock->toggleViewAction();
    const auto follow = [&bench, feed, shown, timeline] {
        // The timeline's marks alone are not worth rerunning a large crowd for.
        constexpr int mostChasers = 2000;
        int chasers = 0;
        for (const Group& group : bench.document.scenario().groups) {
            chasers += group.count;
        }
        feed->setWanted(shown->isChecked() || (timeline->isChecked() && chasers <= mostChasers));
    };
    QObject::connect(shown, &QAction::toggled, feed, [timeline, follow](bool on) {
        timeline->setChecked(on || timeline->isChecked());
        follow();
    });
    QObject::connect(timeline, &QAction::toggled, feed, follow);
    QObject::connect(&bench.document, &ScenarioDocument::changed, feed, follow);

    bench.canvas.addLayer(Depth::Overlays, [panel](const Scene& scene) { panel->paintEvidence(scene); });
    for (const auto signal : {&FindingsFeed::changed, &FindingsFeed::chosenChanged}) {
        QObject::connect(feed, signal, &bench.canvas, qOverload<>(&QWidget::update));
    }
    QObject::connect(shown, &QAction::toggled, &bench.canvas, qOverload<>(&QWidget::update));

    QObject::connect(slider, &TimelineSlider::flagClicked, feed, &FindingsFeed::goTo);
    QObject::connect(feed, &FindingsFeed::changed, slider, [&bench, feed, slider] {
        std::vector<TimelineSlider::Flag> flags;
        for (const Finding& finding : feed->findings()) {
            flags.push_back({finding.tick, findingSentence(finding, bench.document.scenario())});
        }
        slider->setFlags(std::move(flags));
    });
    return panel;
}

void addPlots(Workbench& bench, QAction* timeline, QDockWidget* scores) {
    auto* panel = new PlotsPanel(bench.playback, bench.files);
    QDockWidget* dock =
        bench.addDock(Menu::Analyse, {"plots", Workbench::tr("&Plots"), {}, Qt::CTRL | Qt::Key_P},
                      Qt::BottomDockWidgetArea, panel);
    QAction* shown = dock->toggleViewAction();
    const auto follow = [&bench, panel, shown, timeline] {
        bench.canvas.askForSeries(shown->isChecked() || timeline->isChecked(),
                                  shown->isChecked() && panel->followsChaser());
    };
    QObject::connect(shown, &QAction::toggled, &bench.playback, [timeline, follow](bool on) {
        timeline->setChecked(on || timeline->isChecked());
        follow();
    });
    QObject::connect(timeline, &QAction::toggled, &bench.playback, follow);
    QObject::connect(panel, &PlotsPanel::subjectChanged, &bench.playback, follow);

    // Each needs the whole width, so the two take turns.
    bench.window.tabifyDockWidget(scores, dock);
    for (QDockWidget* tab : {scores, dock}) {
        QObject::connect(tab->toggleViewAction(), &QAction::triggered, tab, &QWidget::raise);
    }
}

} // namespace

void installAnalysis(Workbench& bench, const TimelineParts& timeline, QDockWidget& scores) {
    ExplainPanel* explanations = addExplain(bench, &timeline.shown, &timeline.slider);
    explanations->offerCatchMap(addCatchMap(bench)->toggleViewAction());
    addPlots(bench, &timeline.shown, &scores);
}

} // namespace chaselab::internal::ui
