#include "io/scenario_files.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <cmath>

namespace chaselab::internal::test {

class ExampleRulesTest : public QObject {
    Q_OBJECT

    static Scenario enemy(const std::string& name, Point start, Point target, Point velocity = {}) {
        Scenario scenario = duel(name, 60, start, target);
        scenario.target.motion = {.kind = MotionKind::Line, .velocity = velocity};
        addRuleFile(scenario, CHASELAB_SOURCE_DIR "/resources/examples/" + name + ".rule");
        return scenario;
    }

    /// One place for each tick.
    static std::vector<Point> pathOf(const Scenario& scenario, int seconds) {
        Engine engine(scenario);
        std::vector<Point> path;
        for (int tick = 0; tick <= 60 * seconds; ++tick, engine.step()) {
            path.push_back(placeOf(engine));
        }
        return path;
    }

private slots:
    void booComesOnlyFromBehind() {
        const std::vector<Point> path = pathOf(enemy("boo", {0, 0}, {100, 0}, {10, 0}), 1);
        VERIFY_NEAR(path.back().x, 60, 1);
        QVERIFY(std::ranges::max(path, {}, &Point::y).y > 5);
        QVERIFY(pathOf(enemy("boo", {0, 0}, {100, 0}, {-10, 0}), 1).back() == Point{});
    }

    void lakituSwingsAboveARunner() {
        const std::vector<Point> path = pathOf(enemy("lakitu", {0, -110}, {0, 0}, {2, 0}), 6);
        VERIFY_NEAR(path[120].x, 2 * 2.5 + 70, 1);
        VERIFY_NEAR(path[360].x, 2 * 6.5 - 70, 1);
        VERIFY_NEAR(path[360].y, -110, 0.01);
    }

    void aMedusaHeadCrossesOnASineAndTurnsRound() {
        const std::vector<Point> path = pathOf(enemy("medusa-head", {0, 0}, {90, 0}), 5);
        VERIFY_NEAR(path[31].y, 40, 0.5);
        VERIFY_NEAR(path[91].y, -40, 0.5);
        VERIFY_NEAR(path[120].x, 120, 0.01);
        VERIFY_NEAR(path[300].x, 90 + 150 - 60, 3);
    }

    void aBladeTrapShootsAlongItsColumnAndSlidesBack() {
        // The target crosses its column at 1 s.
        const std::vector<Point> path = pathOf(enemy("blade-trap", {0, 0}, {-30, 100}, {30, 0}), 5);
        QVERIFY(path[55] == Point{} && path.back() == Point{});
        VERIFY_NEAR(path[80].y - path[70].y, 40, 0.01);
        VERIFY_NEAR(path[150].y - path[160].y, 10, 0.01);
        VERIFY_NEAR(std::ranges::max(path, {}, &Point::y).y, 160, 0.01);
        QVERIFY(std::ranges::all_of(path, [](Point place) { return place.x == 0; }));
    }

    void aGalagaDiverLoopsAwayHitsAndReturns() {
        Scenario scenario = enemy("galaga", {0, 0}, {0, 250});
        scenario.target.radius = 10;
        const std::vector<Point> path = pathOf(scenario, 40);
        const auto deep = std::ranges::find_if(path, [](Point place) { return place.y > 250; });
        QVERIFY(deep != path.end() && catchTime(scenario, 40) > 0);
        QVERIFY(std::any_of(path.begin(), deep, [](Point place) { return place.y < -20; }));
        QVERIFY(std::any_of(deep, path.end(), [](Point place) { return std::hypot(place.x, place.y) < 18; }));
    }

    void turnTowardStopsAtItsGoal() {
        Scenario scenario = duel("mine", 60, {0, 0}, {0, -100});
        scenario.rules["mine"] =
            "return move(turn_toward(vec(60, 0), target.position, time < 0.5 ? 30 : 170))";
        VERIFY_NEAR(velocityOf(runFor(scenario, 0.2)).y, -30, 0.01);
        VERIFY_NEAR(velocityOf(runFor(scenario, 1)).x, 0, 0.01);
    }
};

CHASELAB_SUITE(ExampleRulesTest)

} // namespace chaselab::internal::test

#include "example_rules_test.moc"
