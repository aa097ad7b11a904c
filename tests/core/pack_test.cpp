#include "tests/support/crowd_measures.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {
namespace {

/// Thirty chasers in a box `side` wide, far from a still target, with only the weights that are given.
Scenario packWith(Params params, double side) {
    for (const char* weight : {"cohesion", "alignment", "separation"}) {
        params.try_emplace(weight, 0.0);
    }
    return {.target = {.position = {20'000, 0}},
            .groups = {{.behaviour = "pack",
                        .params = params,
                        .radius = 5,
                        .start = {.from = Point{0, 0}, .to = Point{side, side}}}}};
}

std::vector<Disc> packAfter(const Scenario& scenario, double seconds) {
    Engine engine(scenario);
    engine.stepFor(seconds);
    return discsOf(engine);
}

double meanGapToNearest(const std::vector<Disc>& discs) {
    double sum = 0;
    for (const Disc& disc : discs) {
        double least = std::numeric_limits<double>::infinity();
        for (const Disc& other : discs) {
            least = &other == &disc ? least : std::min(least, length(other.centre - disc.centre));
        }
        sum += least;
    }
    return sum / static_cast<double>(discs.size());
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT
private slots:
    void withNoWeightsItIsLineOfSight() {
        Scenario scenario = packWith({}, 200);
        const std::vector<Disc> pack = packAfter(scenario, 2);
        scenario.groups[0].behaviour = "line-of-sight";
        scenario.groups[0].params = {};
        const std::vector<Disc> direct = packAfter(scenario, 2);
        for (std::size_t i = 0; i < pack.size(); ++i) {
            VERIFY_NEAR(length(pack[i].centre - direct[i].centre), 0, 0.01);
        }
    }

    void cohesionGathersThem() {
        QVERIFY(meanGapToNearest(packAfter(packWith({{"cohesion", 1.0}}, 200), 5)) <
                0.5 * meanGapToNearest(packAfter(packWith({}, 200), 5)));
    }

    void separationGivesThemTheirSpacing() {
        for (const double side : {0, 20}) {
            const Scenario scenario = packWith({{"separation", 2.0}, {"spacing", 30.0}}, side);
            VERIFY_NEAR(meanGapToNearest(packAfter(scenario, 10)), 30, 3);
        }
    }

    void alignmentTakesUpTheirHeading() {
        Scenario scenario = packWith({{"alignment", 0.5}}, 50);
        scenario.groups[0].start.heading = 90;
        Engine engine(scenario);
        engine.step();
        const Vec2 heading = engine.groups()[0].chasers.heading[0];
        VERIFY_NEAR(heading.y / heading.x, 0.5, 0.01); // (1, 0) to the target, plus half of (0, 1).
    }

    void everyOneCatchesWhateverTheWeights() {
        for (int strong = 0; strong < 8; ++strong) {
            Scenario scenario = packWith({{"cohesion", 10.0 * (strong & 1)},
                                          {"alignment", 5.0 * (strong & 2)},
                                          {"separation", 2.5 * (strong & 4)},
                                          {"strike", 0.0}},
                                         100);
            scenario.target.position = {200, 200};
            Engine engine(scenario);
            engine.stepFor(283.0 / (0.2 * 60)); // The pull leaves at least a fifth of the speed for the hunt.
            QCOMPARE(engine.groups()[0].score().caught, 30U);
        }
    }
};

CHASELAB_SUITE(PackTest)

} // namespace chaselab::internal::test

#include "pack_test.moc"
