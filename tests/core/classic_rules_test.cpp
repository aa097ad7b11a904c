#include "scenario/groups.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <set>

namespace chaselab::internal::test {

class ClassicRulesTest : public QObject {
    Q_OBJECT

    static std::vector<Point> pathOf(const Scenario& scenario, int ticks) {
        Engine engine(scenario);
        std::vector<Point> path;
        for (int i = 0; i < ticks; ++i) {
            engine.step();
            path.push_back(placeOf(engine));
        }
        return path;
    }

private slots:
    void simpleBreaksTiesTowardTheNegativeSide() {
        QVERIFY(pathOf(duel("simple", 60, {100, 100}, {102, 100}), 4) ==
                (std::vector<Point>{{101, 99}, {102, 100}, {101, 99}, {102, 100}}));
    }

    void simpleMatchesTheWholeNumberRuleAtAnyScale() {
        Random random(1, RandomStream::Tune);
        for (int round = 0; round < 60; ++round) {
            const int stride = 1 + random.below(9);
            const auto somewhere = [&] { return Point{random.below(101) - 50.0, random.below(101) - 50.0}; };
            Point place = somewhere();
            const Point target = somewhere();
            const int rate = std::array{1, 30, 60, 144, 1000}[random.below(5)];
            Scenario scenario = duel("simple", stride * rate, place, target);
            scenario.tickRate = rate;
            for (const Point actual : pathOf(scenario, 120)) {
                place.x += target.x > place.x ? stride : -stride;
                place.y += target.y > place.y ? stride : -stride;
                QVERIFY(actual == place);
            }
        }
    }

    void simpleIsFastOnDiagonalsUnlessNormalized() {
        for (const Point corner : {Point{100, 100}, Point{-100, 100}, Point{100, -100}, Point{-100, -100}}) {
            Scenario scenario = duel("simple", 10, {0, 0}, corner);
            VERIFY_NEAR(gapOf(runFor(scenario, 10)), 0, 0.01);
            scenario.groups[0].params["normalize"] = true;
            for (const Scenario& even : {scenario, duel("line-of-sight", 10, {0, 0}, corner)}) {
                VERIFY_NEAR(gapOf(runFor(even, 10)), 41.42, 0.01);
                VERIFY_NEAR(gapOf(runFor(even, 14.142)), 0, 0.1);
            }
        }
    }

    void settledSimpleAndLineOfSightStayOnTheTarget() {
        for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            const Point start{100, 100};
            const Point end = start + way * 2;
            Scenario settled = duel("simple", 60, start, end);
            settled.groups[0].params["settle"] = true;
            Scenario cured = settled;
            cured.groups[0].params["normalize"] = true;
            for (const Scenario& scenario : {settled, cured, duel("line-of-sight", 60, start, end)}) {
                QVERIFY(pathOf(scenario, 5) == (std::vector<Point>{start + way, end, end, end, end}));
            }
        }
    }

    void lineOfSightLandsInsteadOfOvershooting() {
        QVERIFY(pathOf(duel("line-of-sight", 300, {0, 0}, {12, 0}), 5) ==
                (std::vector<Point>{{5, 0}, {10, 0}, {12, 0}, {12, 0}, {12, 0}}));
        for (const Similarity& view : similarities()) {
            const Scenario scenario = view.of(duel("line-of-sight", 300, {0, 0}, {12, 0}));
            const std::vector<Point> path = pathOf(scenario, 6);
            VERIFY_NEAR(length(path[1] - view.ofPoint({10, 0})), 0, 1e-4 * view.scale);
            QVERIFY(path[5] == toPoint(toVec2(scenario.target.position)));
        }
    }

    void theClassicSceneStartsOnWholeNumbers() {
        Scenario scenario = classicScenario();
        QCOMPARE(scenario.groups[0].count, 30);
        scenario.groups[0].count = 5000;
        const Engine engine(scenario);
        std::set<double> used;
        for (std::size_t i = 0; i < 5000; ++i) {
            used.insert({placeOf(engine, i).x, placeOf(engine, i).y});
        }
        QCOMPARE(used.size(), 380);
        QCOMPARE(*used.begin(), 11);
        QCOMPARE(*used.rbegin(), 390);
    }
};

CHASELAB_SUITE(ClassicRulesTest)

} // namespace chaselab::internal::test

#include "classic_rules_test.moc"
