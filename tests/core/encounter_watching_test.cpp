#include "analysis/serials.h"
#include "analysis/sweep.h"
#include "analysis/theory.h"
#include "editing/encounter_parts.h"
#include "run/session.h"
#include "scenario/groups.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class EncounterWatchingTest : public QObject {
    Q_OBJECT

    /// A shot leaves (0,0) each second at 100 px/s, and hits after 2.49 s.
    static Scenario steadyFire() {
        Scenario scenario = duel("line-of-sight", 100, {0, 0}, {250, 0});
        scenario.groups[0].count = 0;
        scenario.groups[0].spawn = Spawn{.every = 1};
        scenario.groups[0].onCatch = OnCatch::Expire;
        return scenario;
    }

    static Frame frameAt(Session& session, double seconds) {
        session.seek(std::llround(seconds * 60));
        do {
            session.catchUp(std::chrono::seconds(1));
        } while (session.isBusy());
        return session.makeFrame();
    }

    static Scenario lesson(const std::string& name) {
        return loadScenario(CHASELAB_SOURCE_DIR "/resources/lessons/" + name + ".chase");
    }

private slots:
    void theSelectionFollowsItsChaserThroughDeathsAndRewinds() {
        Session session(std::make_shared<const Scenario>(steadyFire()));
        session.setView({.chaserSeries = true});
        session.select(ChaserId{0, 2});
        QVERIFY(!frameAt(session, 1).selected);
        for (const double time : {2.25, 4.25, 3.0}) {
            const Inspection selected = frameAt(session, time).selected.value();
            QCOMPARE(selected.serial, 2);
            VERIFY_NEAR(selected.position.x, 100 * (time - 2), 0.01);
            const Frame later = frameAt(session, 6);
            QVERIFY(!later.selected);
            VERIFY_NEAR(later.chaserSeries.value().points.front().time, 2, 0.02);
            VERIFY_NEAR(later.chaserSeries.value().points.back().time, 4.49, 0.02);
        }
        frameAt(session, 6.25); // Shots 4, 5 and 6 are in the air.
        const auto after = [&](std::size_t serial, bool forward) {
            return neighbourOfSelection(session.engine(), ChaserId{0, serial}, 0, forward).value().index;
        };
        QCOMPARE(
            (std::array{after(2, true), after(4, true), after(6, true), after(4, false), after(6, false)}),
            (std::array<std::size_t, 5>{4, 5, 4, 6, 5}));
    }

    void trailsOutliveOtherChasersAndWraps() {
        Session session(std::make_shared<const Scenario>(steadyFire()));
        session.setView({.trails = true});
        const std::vector<Trail> trails = frameAt(session, 3.75).groups[0].trails;
        QCOMPARE(trails.size(), 2);
        for (const Trail& trail : trails) {
            VERIFY_NEAR(trail.front().x, 0, 0.01);
            QVERIFY(std::ranges::is_sorted(trail, {}, &Vec2::x));
        }
        Scenario wrapping = duel("line-of-sight", 100, {350, 50}, {100, 50});
        wrapping.world.edges = Edges::Wrap;
        session.load(std::make_shared<const Scenario>(wrapping));
        const Trail trail = frameAt(session, 1).groups[0].trails.at(0);
        VERIFY_NEAR(trail.front().x, 350, 0.01);
        VERIFY_NEAR(trail.back().x, 50, 0.01);
    }

    void plotsAndSweepsCountTheSpawned() {
        Session session(std::make_shared<const Scenario>(steadyFire()));
        session.setView({.series = true});
        const SeriesPoint last = frameAt(session, 9.75).series.at(0).points.back();
        QCOMPARE((std::array{last.spawned, last.alive, last.shareCaught}), (std::array{10.0F, 2.0F, 1.0F}));
        VERIFY_NEAR(last.hitsPerMinute, 8 * 60 / 9.75, 1e-3);
        VERIFY_NEAR(last.speed, 100, 0.01);

        Job job;
        const Sweep sweep = runSweep(steadyFire(), std::array{Variable{"groups.0.spawn.batch", 1, 3}}, 9.75,
                                     1, Executor(), job);
        const GroupMetrics& triple = sweep.cells.at(1).groups[0];
        QCOMPARE(triple.valueOf(Metric::Spawned), 30);
        QCOMPARE(triple.valueOf(Metric::Alive), 6);
        QCOMPARE(triple.valueOf(Metric::ShareCaught), 1);
        VERIFY_NEAR(triple.valueOf(Metric::HitsPerMinute).value(), 24 * 60 / 9.75, 1e-9);
    }

    void rewindKeepsToItsBudgetAsAGroupGrows() {
        Scenario scenario = steadyFire();
        scenario.groups[0].spawn->batch = 100;
        scenario.groups[0].onCatch = OnCatch::Stop;
        constexpr std::size_t budget = 500'000;
        Timeline timeline(Engine(scenario), {}, budget);
        while (timeline.tick() < 3600) {
            timeline.step();
            QCOMPARE_LE(timeline.bytes(), budget);
        }
        QCOMPARE(timeline.firstTick(), 0);
    }

    void theBugsWalkTheirSpirals() {
        const Scenario bugs = lesson("17-four-bugs");
        const std::vector<std::vector<Point>> spirals = pursuitSpirals(bugs.groups[0].start.positions);
        QCOMPARE(spirals.size(), 4);
        Engine engine(bugs);
        for (std::size_t i = 0; i < 100; ++i) {
            // The gap falls from 300 px at 50 px/s, and is the root of 2 times the distance to the centre.
            const double time = (300 - std::sqrt(2.0) * length(spirals[1][i] - Point{200, 200})) / 50;
            engine.stepFor(time - engine.time());
            VERIFY_NEAR(length(placeOf(engine, 1) - spirals[1][i]), 0, 0.6);
        }
        VERIFY_NEAR(catchTime(bugs, 7), 5.8, 0.02);
        QVERIFY(pursuitSpirals({{0, 0}, {300, 0}, {300, 200}, {0, 200}}).empty());
    }

    void eachReadyMadePartScores() {
        for (int part = 0; part < 3; ++part) {
            Scenario scenario = classicScenario();
            part == 0 ? addWaves(scenario) : part == 1 ? addShots(scenario, 0) : addPrey(scenario, 0);
            QCOMPARE_GT(runFor(scenario, 5).groups()[part == 2 ? 0 : 1].score().catches, 4U);
        }
    }

    void spawnersAreMarkedWhileWavesAreToCome() {
        Scenario scenario = steadyFire();
        scenario.groups[0].spawn = Spawn{.every = 1, .until = 2, .ring = 80};
        Session session(std::make_shared<const Scenario>(scenario));
        const Mark ring = frameAt(session, 1).groups[0].overlay.at(0);
        QVERIFY(ring.size == 80 && ring.points == std::vector{(Vec2{250, 0})});
        QVERIFY(frameAt(session, 3).groups[0].overlay.empty());
    }
};

CHASELAB_SUITE(EncounterWatchingTest)

} // namespace chaselab::internal::test

#include "encounter_watching_test.moc"
