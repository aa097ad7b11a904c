#include "tests/bench/drawing_baselines.h"
#include "tests/support/disc_crowd.h"

#include <QLocale>

namespace chaselab::internal::bench {
namespace {

constexpr Point drawingScreen{1280, 800};

struct DrawingScene {
    int count = 1'000'000;
    float radius = 10;
    Point from = {0, 0}; ///< The corners of the box that the discs are spread over.
    Point to = drawingScreen;
    int batches = 1;
    int pixelRatio = 1;
};

/// Rasterising, and one drawImage on to an opaque window.
Measurement drawingOf(const std::string& name, const DrawingScene& scene) {
    return {name, [scene](benchmark::State& state) {
                std::vector<test::DiscCrowd> crowds(scene.batches, {.radius = scene.radius});
                std::vector<DiscBatch> batches;
                for (test::DiscCrowd& crowd : crowds) {
                    crowd.colour += static_cast<std::uint32_t>(batches.size()) * 0x040300;
                    crowd.scatter(scene.count / scene.batches, scene.from, scene.to, batches.size() + 1);
                    batches.push_back(crowd.batch());
                }
                const Viewport viewport{.width = static_cast<int>(drawingScreen.x) * scene.pixelRatio,
                                        .height = static_cast<int>(drawingScreen.y) * scene.pixelRatio,
                                        .scale = static_cast<double>(scene.pixelRatio)};
                QImage window(viewport.width, viewport.height, QImage::Format_RGB32);
                window.fill(Qt::black);
                const Executor executor;
                DiscRasteriser rasteriser;
                Picture picture;
                rasteriser.draw(batches, viewport, executor, picture);
                for ([[maybe_unused]] const auto frame : state) {
                    rasteriser.draw(batches, viewport, executor, picture);
                    QPainter(&window).drawImage(0, 0, test::imageOf(picture));
                }
            }};
}

/// A shape that could be slow, against what a plain painter manages in about one frame.
Comparison hardDrawing(const std::string& name, const DrawingScene& scene) {
    return {.work = drawingOf(name, scene), .baseline = drawEllipseOn(2000), .goal = within()};
}

const bool drawingRows = addComparisons(
    "drawing",
    {
        {.work = drawingOf("Draw 100,000 discs of radius 10", {.count = 100'000}),
         .baseline = drawEllipseOn(100'000),
         .goal = fasterBy(150)},
        {.work = drawingOf("Draw 2,000 discs of radius 10, few of them hidden", {.count = 2000}),
         .baseline = drawEllipseOn(2000),
         .goal = fasterBy()},
        hardDrawing("Draw 100,000 at a device pixel ratio of 2", {.count = 100'000, .pixelRatio = 2}),
        hardDrawing("Draw a million under a pixel wide", {.radius = 0.3F}),
        hardDrawing("Draw a million of radius 1", {.radius = 1}),
        hardDrawing("Draw a million under a pixel wide in 64 groups", {.radius = 0.3F, .batches = 64}),
        hardDrawing("Draw a million of radius 1 in 64 groups", {.radius = 1, .batches = 64}),
        hardDrawing("Draw a million of radius 20 in a square",
                    {.radius = 20, .from = {260, 20}, .to = {1020, 780}}),
        hardDrawing("Draw a million on one spot", {.radius = 20, .from = {639, 399}, .to = {641, 401}}),
        hardDrawing("Draw a million of radius 3,000", {.radius = 3000, .from = {3600, 0}, .to = {4400, 800}}),
        hardDrawing("Draw a million of radius 20 in 64 groups",
                    {.radius = 20, .from = {260, 20}, .to = {1020, 780}, .batches = 64}),
    });

} // namespace

Measurement drawEllipseOn(int count) {
    return {"`drawEllipse` on " + QLocale(QLocale::English).toString(count).toStdString(),
            [count](benchmark::State& state) {
                test::DiscCrowd crowd;
                crowd.scatter(count, {0, 0}, drawingScreen);
                QImage window(static_cast<int>(drawingScreen.x), static_cast<int>(drawingScreen.y),
                              QImage::Format_RGB32);
                window.fill(Qt::black);
                for ([[maybe_unused]] const auto frame : state) {
                    QPainter painter(&window);
                    crowd.drawEllipses(painter);
                }
            }};
}

} // namespace chaselab::internal::bench
