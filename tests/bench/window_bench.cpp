#include "import/level/level_scenario.h"
#include "scenario/groups.h"
#include "tests/bench/drawing_baselines.h"
#include "tests/bench/tick_baselines.h"
#include "tests/support/levels.h"
#include "ui/main_window.h"
#include "ui/screenshot.h"

#include <QCoreApplication>

namespace chaselab::internal::bench {
namespace {

/// One tick and one repaint of the real window, one after the other, as `chaselab --frames` does them.
Comparison windowRow(const std::string& name, const std::function<void(ui::Workbench&)>& setUp,
                     double goal = 0) {
    const auto run = [setUp](benchmark::State& state) {
        ui::MainWindow window;
        ui::Workbench& bench = window.workbench();
        bench.document.replace(openField("line-of-sight", 1'000'000));
        ui::playFrames(bench, 0, QSize(1280, 800));
        setUp(bench);
        ui::playFrames(bench, 30, std::nullopt);
        const std::int64_t paintedBefore = bench.canvas.framesPainted();
        for ([[maybe_unused]] const auto round : state) {
            ui::playOneFrame(bench);
        }
        if (bench.canvas.framesPainted() - paintedBefore < state.iterations()) {
            state.SkipWithError("the canvas did not paint every frame");
        }
    };
    return {{name, run, 30}, drawEllipseOn(2000), within(goal)};
}

Scenario inTheLargestLevel() {
    Random random(1, RandomStream::Level);
    return levelScenario({test::scatteredWalls(random, 4096, 4096, 10, 0.02)}, "largest");
}

const bool windowRows = addComparisons(
    "window",
    {windowRow(
         "A frame of the window: 1,000,000 small chasers, tick and paint", [](ui::Workbench& /*bench*/) {},
         1),
     windowRow("The same frame with trails on", [](ui::Workbench& bench) { bench.canvas.showTrails(true); }),
     windowRow("The same frame zoomed in 100 times", [](ui::Workbench& bench) { bench.canvas.zoomBy(100); }),
     windowRow("The same frame in 64 groups",
               [](ui::Workbench& bench) { bench.document.replace(inSixtyFourGroups(1'000'000)); }),
     windowRow("A frame of 200 chasers among 4096 x 4096 cells",
               [](ui::Workbench& bench) { bench.document.replace(inTheLargestLevel()); }),
     windowRow("A frame of the classic scene with 1,000,000 chasers", [](ui::Workbench& bench) {
         Scenario scenario = classicScenario();
         scenario.groups[0].count = 1'000'000;
         bench.document.replace(scenario);
     })});

} // namespace
} // namespace chaselab::internal::bench
