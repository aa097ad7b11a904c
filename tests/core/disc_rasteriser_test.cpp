#include "tests/support/disc_crowd.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <limits>
#include <numbers>

namespace chaselab::internal::test {

class DiscRasteriserTest : public QObject {
    Q_OBJECT

    static constexpr Viewport view{.width = 203, .height = 101};

    static Picture draw(const std::vector<DiscBatch>& batches, const Viewport& viewport = view,
                        const Executor& executor = Executor()) {
        Picture picture;
        DiscRasteriser().draw(batches, viewport, executor, picture);
        return picture;
    }

    static int alphaOf(std::uint32_t pixel) { return static_cast<int>(pixel >> 24U); }

    static int alphaAt(const Picture& picture, int x, int y) {
        return alphaOf(picture.pixels[y * picture.width + x]);
    }

    static double area(const Picture& picture) {
        double sum = 0;
        for (const std::uint32_t pixel : picture.pixels) {
            sum += alphaOf(pixel) / 255.0;
        }
        return sum;
    }

    /// The largest difference from coverage worked out for each pixel from its nearest centre.
    static double errorAgainstGeometry(const DiscCrowd& crowd, const Picture& picture) {
        double worst = 0;
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                double least = std::numeric_limits<double>::infinity();
                for (std::size_t i = 0; i < crowd.x.size(); ++i) {
                    least = std::min(least, std::hypot(x + 0.5 - crowd.x[i], y + 0.5 - crowd.y[i]));
                }
                const double expected = 255 * std::clamp(crowd.radius + 0.5 - least, 0.0, 1.0);
                worst = std::max(worst, std::abs(alphaAt(picture, x, y) - expected));
            }
        }
        return worst;
    }

private slots:
    void looksLikeDrawEllipse_data() {
        QTest::addColumn<double>("radius");
        QTest::addColumn<int>("count");
        for (const double radius : {1.0, 2.5, 5.0, 10.0, 25.0, 60.0}) {
            const int sparse = std::max(1, static_cast<int>(600 / (radius * radius)));
            QTest::addRow("sparse %g", radius) << radius << sparse;
            QTest::addRow("dense %g", radius)
                << radius << static_cast<int>(20'000 / radius / std::sqrt(radius));
        }
    }

    void looksLikeDrawEllipse() {
#ifndef QT_GUI_LIB
        QSKIP("A build without the window has no QPainter.");
#else
        QFETCH(double, radius);
        QFETCH(int, count);
        DiscCrowd back{.radius = static_cast<float>(radius), .colour = 0xff8000};
        DiscCrowd front{.radius = static_cast<float>(radius), .colour = 0x2060ff};
        back.scatter(count, {-10, -10}, {130, 80}, 1);
        front.scatter(count, {80, 40}, {210, 110}, 2);
        QImage expected(view.width, view.height, QImage::Format_ARGB32_Premultiplied);
        expected.fill(Qt::transparent);
        QPainter painter(&expected);
        back.drawEllipses(painter);
        front.drawEllipses(painter);
        painter.end();

        const Picture picture = draw({back.batch(), front.batch()});
        const QImage actual = imageOf(picture);
        double difference = 0;
        double ink = 0;
        for (qsizetype i = 0; i < expected.sizeInBytes(); ++i) {
            difference += std::abs(actual.constBits()[i] - expected.constBits()[i]);
            ink += expected.constBits()[i];
        }
        // Only outlines differ, and they are a share of the ink that falls with the radius.
        VERIFY_NEAR(difference / ink, 0, 0.2 / radius);
#endif
    }

    void eachPixelFollowsItsNearestCentre() {
        QVERIFY(rc::check([] {
            const float radius =
                *rc::gen::element(0.5F, 1.7F, 3.5F, 4.0F, 7.9F, 16.0F, 31.3F, 48.0F, 49.0F, 900.0F);
            const Viewport viewport{.width = *rc::gen::inRange(1, 70), .height = *rc::gen::inRange(1, 70)};
            const double left = *rc::gen::element(0.0, 10.0 - radius, 30.0 + radius);
            DiscCrowd crowd{.radius = radius};
            crowd.scatter(*rc::gen::inRange(1, 200), {left - 20, -20}, {left + 30, 60},
                          *rc::gen::inRange(0, 999));
            for (std::size_t i = 0; i < crowd.x.size(); ++i) {
                crowd.x[i] = std::round(crowd.x[i] * 4) / 4;
                crowd.y[i] = std::round(crowd.y[i] * 4) / 4;
            }
            RC_ASSERT(errorAgainstGeometry(crowd, draw({crowd.batch()}, viewport)) < 1.5);
        }));
    }

    void hiddenDiscsChangeNoPixel() {
        for (const float radius : {4.0F, 11.0F, 30.0F, 55.0F}) {
            DiscCrowd crowd{.radius = radius};
            crowd.scatter(3000, {20, 20}, {60, 70}).scatter(3000, {170, 50}, {173, 52});
            // A few at a time, none is left out.
            std::vector<int> expected(view.width * view.height);
            Picture few;
            DiscRasteriser rasteriser;
            for (std::size_t first = 0; first < crowd.x.size(); first += 100) {
                const DiscBatch some{.x = std::span(crowd.x).subspan(first, 100),
                                     .y = std::span(crowd.y).subspan(first, 100),
                                     .radius = radius};
                rasteriser.draw({&some, 1}, view, Executor(1), few);
                for (std::size_t i = 0; i < expected.size(); ++i) {
                    expected[i] = std::max(expected[i], alphaOf(few.pixels[i]));
                }
            }
            QVERIFY(std::ranges::equal(draw({crowd.batch()}).pixels, expected, {}, alphaOf));
        }
    }

    void everyExecutorGivesTheSamePixels() {
        for (const float radius : {0.1F, 0.8F, 6.0F, 20.0F, 70.0F}) {
            DiscCrowd crowd{.radius = radius, .colour = 0x3377bb};
            crowd.scatter(60'000, {-30, 20}, {90, 70}).scatter(50'000, {180, 50}, {190, 55});
            DiscCrowd others{.radius = radius, .colour = 0xffcc11};
            others.scatter(3, {0, 0}, {200, 100});
            const std::vector<DiscBatch> batches{crowd.batch(), others.batch()};
            const Picture expected = draw(batches, view, Executor(1, InstructionSet::Baseline));
            for (const InstructionSet instructions : supportedInstructionSets()) {
                for (const int threads : {2, 5}) {
                    QVERIFY(draw(batches, view, Executor(threads, instructions)).pixels == expected.pixels);
                }
            }
        }
    }

    void viewportScalesAndShifts() {
        const DiscCrowd crowd{.radius = 10, .x = {99'020}, .y = {-490}};
        const DiscCrowd onScreen{.radius = 20, .x = {40.5F}, .y = {20}};
        const Viewport zoomed{.width = 90, .height = 50, .scale = 2, .origin = {98'999.75, -500}};
        const Picture picture = draw({crowd.batch()}, zoomed);
        VERIFY_NEAR(errorAgainstGeometry(onScreen, picture), 0, 1);
        VERIFY_NEAR(area(picture), std::numbers::pi * 400, 2);
    }

    void tinyDiscsShowAsDensity() {
        DiscCrowd crowd{.radius = 0.001F};
        crowd.scatter(1, {5.5, 5.5}, {5.5, 5.5}).scatter(10, {9.5, 5.5}, {9.5, 5.5});
        crowd.scatter(512, {202.5, 100.5}, {202.5, 100.5});
        const Picture picture = draw({crowd.batch()});
        QVERIFY(alphaAt(picture, 5, 5) >= 100);
        QVERIFY(alphaAt(picture, 9, 5) > alphaAt(picture, 5, 5));
        QCOMPARE(alphaAt(picture, 202, 100), 255);
        QCOMPARE(std::ranges::count(picture.pixels, 0U), view.width * view.height - 3);
    }

    void manySparseGroupsLookAsDenseOnesWould() {
        std::vector<DiscCrowd> crowds;
        for (std::uint32_t i = 0; i < 20; ++i) {
            crowds.push_back({.radius = i % 7 == 3 ? 5 : 0.3F, .colour = i * 0x0b0d03});
            crowds.back()
                .scatter(300, {-2, -2}, {view.width + 2.0, view.height + 2.0}, i)
                .scatter(300, {50, 30}, {53, 34}, i);
        }
        const auto drawAll = [&](const Executor& executor) {
            std::vector<DiscBatch> batches;
            std::ranges::transform(crowds, std::back_inserter(batches), &DiscCrowd::batch);
            return draw(batches, view, executor).pixels;
        };
        const std::vector<std::uint32_t> sparse = drawAll(Executor(3));
        // Discs that are off screen change the method, and nothing else.
        for (DiscCrowd& crowd : crowds) {
            crowd.scatter(view.width * view.height / 4, {-90, -90}, {-80, -80});
        }
        QVERIFY(drawAll(Executor(1)) == sparse);
    }

    void laterBatchesLieOverEarlierOnes() {
        std::vector<DiscCrowd> crowds(64);
        std::vector<DiscBatch> batches;
        for (std::uint32_t i = 0; i < crowds.size(); ++i) {
            crowds[i] = {.radius = 200.0F - 3.0F * i, .colour = i * 0x030201, .x = {0}, .y = {0.5F}};
            batches.push_back(crowds[i].batch());
        }
        const Picture picture = draw(batches);
        for (std::uint32_t i = 0; i < crowds.size(); ++i) {
            QCOMPARE(picture.pixels[198 - 3 * i], 0xff000000U | i * 0x030201);
        }
    }

    void expiredFarAndNonFiniteDiscsAreLeftOut() {
        constexpr float nan = std::numeric_limits<float>::quiet_NaN();
        constexpr float infinity = std::numeric_limits<float>::infinity();
        std::vector<ChaserStatus> status(8, ChaserStatus::Stopped);
        status.back() = ChaserStatus::Expired;
        for (const float radius : {0.2F, 5.0F, 80.0F}) {
            const DiscCrowd crowd{.radius = radius,
                                  .x = {30, nan, 9, infinity, 9, 3e38F, -500, 150},
                                  .y = {30, 9, nan, 9, -infinity, -3e38F, 9, 50}};
            DiscBatch batch = crowd.batch();
            batch.status = status;
            const DiscCrowd lone{.radius = radius, .x = {30}, .y = {30}};
            QVERIFY(draw({batch}).pixels == draw({lone.batch()}).pixels);
        }
    }

    void extremeSizesAreSafe() {
        const DiscCrowd vast{.radius = 1e30F, .x = {1e6F}, .y = {-1e6F}};
        QCOMPARE(area(draw({vast.batch()})), view.width * view.height);
        QVERIFY(draw({vast.batch()}, Viewport{}).pixels.empty());
    }

    void nothingRemainsOfTheLastPicture() {
        DiscCrowd dense;
        dense.scatter(9000, {0, 0}, {300, 300});
        DiscCrowd sparse{.radius = 3};
        sparse.scatter(5, {0, 0}, {200, 100});
        DiscRasteriser rasteriser;
        Picture picture;
        rasteriser.draw(std::vector{dense.batch()}, {.width = 300, .height = 300}, Executor(), picture);
        rasteriser.draw(std::vector{sparse.batch()}, view, Executor(), picture);
        QVERIFY(picture.pixels == draw({sparse.batch()}).pixels);
        rasteriser.draw({}, view, Executor(), picture);
        QCOMPARE(area(picture), 0);
    }
};

CHASELAB_SUITE(DiscRasteriserTest)

} // namespace chaselab::internal::test

#include "disc_rasteriser_test.moc"
