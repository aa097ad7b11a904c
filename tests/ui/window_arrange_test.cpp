#include "tests/ui/test_window.h"

#include <chaselab/error.h>
#include <chaselab/scenario_file.h>

#include <QToolButton>
#include <QWindow>

namespace chaselab::internal::test {

class WindowArrangeTest : public QObject {
    Q_OBJECT

    static std::vector<Vec2> places(TestWindow& app, std::size_t group = 0) {
        std::vector<Vec2> all;
        for (const ChaserSample& chaser : app.frame().groups.at(group).sample) {
            all.push_back(chaser.position);
        }
        return all;
    }

    static void open(TestWindow& app, const Scenario& scenario) {
        app.bench.document.replace(scenario);
        app.action("arrangeTool")->trigger();
        app.frame();
    }

    static void drag(TestWindow& app, Point from, Point to) { app.drag(app.at(from), app.at(to)); }
    static bool isNear(Point place, Point expected) { return length(place - expected) < 2; }

private slots:
    void movingOneChaserLeavesTheRestOfTheChase() {
        TestWindow app;
        const Scenario classic = app.scenario();
        const std::vector<Vec2> starts = places(app);
        open(app, classic);
        app.step(20);
        std::vector<Vec2> expected = places(app);
        drag(app, toPoint(expected[3]), {390, 8});
        QVERIFY(isNear(toPoint(places(app)[3]), {390, 8}));
        expected[3] = places(app)[3];
        QVERIFY(places(app) == expected && app.frame().tick == 20);
        QCOMPARE(app.bench.document.history().count(), 1);

        app.action("undo")->trigger();
        expected[3] = starts[3];
        QVERIFY(app.scenario() == classic && places(app) == expected);
        app.action("redo")->trigger();
        app.action("restart")->trigger();
        expected = starts;
        expected[3] = toVec2(app.scenario().groups[0].start.positions.at(3));
        QVERIFY(places(app) == expected);
    }

    void placesTurnsAndRemoves() {
        TestWindow app;
        Scenario scenario = stillChasers({{50, 50}, {350, 50}});
        scenario.groups[0].behaviour = "line-of-sight";
        scenario.groups[0].speed = 30;
        open(app, scenario);
        app.step(60);
        const std::vector<Vec2> before = places(app);
        drag(app, {100, 320}, {100, 380});
        const ChaserSample placed = app.frame().groups[0].sample.at(2);
        QVERIFY(isNear(toPoint(placed.position), {100, 320}) && placed.gaze.y > 0.99 &&
                placed.velocity == Vec2{});
        QVERIFY(parseScenario(formatScenario(app.scenario())) == app.scenario());

        const double knob = 10 + 27 / app.bench.canvas.camera().zoom;
        drag(app, {100, 320 + knob}, {30, 320});
        QVERIFY(app.frame().groups[0].sample[2].gaze.x < -0.99);
        app.click({50, 50}, Qt::RightButton);
        QVERIFY(places(app) == (std::vector{placed.position, before[1]}));
        QVERIFY(app.frame().groups[0].sample[0].gaze.x < -0.99);
        app.action("undo")->trigger();
        QVERIFY(places(app) == (std::vector{Vec2{50, 50}, before[1], placed.position}));
        app.bench.document.history().setIndex(0);
        QVERIFY(app.scenario() == scenario);
    }

    void badFacingsAreRefusedByName() {
        for (const std::string facings : {"[0, 0]", "[\"up\"]", "[1e9]", "90"}) {
            try {
                parseScenario(R"({"version": 1, "groups": [{"start": {"positions": [[1, 1]], "facings": )" +
                              facings + "}}]}");
                QFAIL(facings.c_str());
            } catch (const InputError& error) {
                QVERIFY2(QString(error.what()).startsWith("groups.0.start.facings"), error.what());
            }
        }
    }

    void keysDoTheSame() {
        TestWindow app;
        open(app, stillChasers({{180, 50}}));
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_End, Qt::Key_Right,
                                  Qt::Key_Return, Qt::Key_Return, Qt::Key_Delete}) {
            QTest::keyClick(app.window.windowHandle(), key);
        }
        QVERIFY(app.scenario().groups[0].start ==
                (Start{.positions = {{190, 50}, {210, 70}}, .facings = {105}}));
    }

    void theTargetsStartMovesAndAPlainClickIsStillNoEdit() {
        TestWindow app;
        open(app, stillChasers({{50, 50}}));
        drag(app, {180, 180}, {300, 300});
        QVERIFY(isNear(app.scenario().target.position, {300, 300}));
        app.click({300, 300}, Qt::RightButton);
        app.window.findChild<QToolButton*>("arrangingDone")->click();
        app.click({100, 200});
        QVERIFY(isNear(toPoint(app.frame().arenas[0].target), {100, 200}));
        QCOMPARE(app.bench.document.history().count(), 1);
    }

    void spawnersArePlacedAndMovedWhileTheirChasersCarryOn() {
        TestWindow app;
        open(app, stillChasers({{50, 50}}));
        app.window.findChild<QToolButton*>("placeSpawner")->click();
        app.click({300, 100});
        app.step(5);
        drag(app, {300, 100}, {300, 300});
        app.step(60);
        const std::vector<Vec2> spawned = places(app, 1);
        QVERIFY(!spawned.empty() && isNear(toPoint(spawned.back()), {300, 300}));
        drag(app, {300, 300}, {100, 300});
        QVERIFY(places(app, 1) == spawned);
        app.click({100, 300}, Qt::RightButton);
        QVERIFY(!app.scenario().groups[1].spawn && places(app, 1).empty());

        Scenario ring;
        ring.groups[0].count = 0;
        ring.groups[0].spawn = Spawn{.ring = 100};
        open(app, ring);
        drag(app, {180, 280}, {180, 330});
        VERIFY_NEAR(app.scenario().groups[0].spawn.value().ring.value(), 150, 1.5);
    }

    void aHordeMovesByItsAreaAndTakesNoMoreByHand() {
        TestWindow app;
        Scenario scenario;
        scenario.groups[0].count = 1000;
        scenario.groups[0].start = {.from = Point{20, 20}, .to = Point{80, 60}};
        open(app, scenario);
        app.click({300, 300});
        QVERIFY(app.scenario() == scenario);
        drag(app, {50, 40}, {350, 40});
        QVERIFY(isNear(app.scenario().groups[0].start.from.value(), {320, 20}));
    }
};

CHASELAB_SUITE(WindowArrangeTest)

} // namespace chaselab::internal::test

#include "window_arrange_test.moc"
