#include "run/runner.h"
#include "run/session.h"
#include "scenario/groups.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class TimelineTest : public QObject {
    Q_OBJECT

    static Edit randomEdit(const Scenario& now, Random& random) {
        const Point point{random.between(0, 400), random.between(0, 400)};
        const int kind = random.below(6);
        if (kind < 4) {
            return std::array<Edit, 4>{PlaceTarget{point}, DragTarget{point},
                                       SteerTarget{point - Point{200, 200}}, Scatter{}}[kind];
        }
        auto changed = std::make_shared<Scenario>(kind == 4 ? randomScenario(random.bits()) : now);
        changed->seed = now.seed;
        changed->tickRate = now.tickRate;
        changed->groups[0].count = 1 + random.below(20);
        return ChangeScenario{changed};
    }

    static void seekTo(Session& session, std::int64_t tick) {
        session.seek(tick);
        session.catchUp(std::chrono::hours(1));
    }

    static void stepTimes(Session& session, int ticks) {
        for (int i = 0; i < ticks; ++i) {
            session.step();
        }
    }

    static Session sessionOf(const Scenario& scenario) {
        return Session(std::make_shared<const Scenario>(scenario));
    }

private slots:
    void jitteringOnTheTargetKeepsTheTrailThatLedThere() {
        Session session(std::make_shared<const Scenario>(duel("simple", 50, {0.3, 0}, {100, 40})));
        session.setView({.trails = true});
        seekTo(session, 2000);
        QCOMPARE(session.makeFrame().groups[0].trails[0].front(), (Vec2{0.3F, 0}));
    }

    void seeksAreExactThroughRandomEditsAndBranches() {
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            Random random(seed, RandomStream::Tune);
            Session session = sessionOf(classicScenario());
            std::vector<std::uint64_t> hashes{stateHash(session.engine())};
            for (int branch = 0; branch < 3; ++branch) {
                for (int tick = 0; tick < 400; ++tick) {
                    for (int edits = tick == 0 ? 2 : random.below(60) / 59; edits > 0; --edits) {
                        session.apply(randomEdit(session.engine().scenario(), random));
                        hashes.resize(session.engine().tick() + 1);
                        hashes.back() = stateHash(session.engine());
                    }
                    session.step();
                    hashes.push_back(stateHash(session.engine()));
                }
                QCOMPARE(session.timeline().endTick() + 1, std::ssize(hashes));
                for (int round = 0; round < 6; ++round) {
                    const int tick = round == 0 ? static_cast<int>(hashes.size()) - 1
                                                : random.below(static_cast<int>(hashes.size()));
                    seekTo(session, tick);
                    QCOMPARE(stateHash(session.engine()), hashes[tick]);
                }
            }
            const Recording recording = session.timeline().whole();
            Replay replay = recording.play();
            while (replay.engine().tick() < recording.endTick) {
                replay.step(recording.edits);
            }
            QCOMPARE(stateHash(replay.engine()), hashes.back());
        }
    }

    void historyStaysWithinItsBudgetAndStaysExact() {
        Scenario scenario = classicScenario();
        scenario.groups[0].count = 300;
        const std::size_t budget = 5 * stateBytes(Engine(scenario));
        Timeline timeline(Engine(scenario), {}, budget);
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < 6000; ++tick) {
            hashes.push_back(tick % 500 == 0 ? stateHash(timeline.engine()) : 0);
            timeline.step();
            QVERIFY(timeline.bytes() <= budget);
        }
        for (const int goal : {5500, 0, 3000}) {
            for (timeline.jumpToward(goal); timeline.tick() < goal;) {
                timeline.step();
            }
            QCOMPARE(stateHash(timeline.engine()), hashes[goal]);
        }
    }

    void endlessEditsCrowdOutOnlyTheStart() {
        Timeline timeline(Engine(classicScenario()), {}, 200'000);
        std::uint64_t recent = 0;
        for (int tick = 0; tick < 5120; ++tick) {
            timeline.apply(DragTarget{Point{tick % 400 + 0.0, 100}});
            recent = tick == 5100 ? stateHash(timeline.engine()) : recent;
            timeline.step();
        }
        QVERIFY(timeline.bytes() <= 200'000 && timeline.firstTick() > 0);
        for (timeline.jumpToward(5100); timeline.tick() < 5100;) {
            timeline.step();
        }
        QCOMPARE(stateHash(timeline.engine()), recent);
    }

    void anHourLeavesMemoryFlat() {
        Session session = sessionOf(runner("line-of-sight", 50, {300, 0}, {0, 10}));
        Scenario scenario = session.engine().scenario();
        scenario.tickRate = 20;
        session.load(std::make_shared<const Scenario>(scenario));
        session.setView({.trails = true, .series = true});
        stepTimes(session, 20 * 1800);
        const std::size_t halfway = session.timeline().bytes();
        stepTimes(session, 20 * 1800);
        VERIFY_NEAR(session.timeline().bytes(), halfway, 0.02 * halfway);
        const Frame frame = session.makeFrame();
        QVERIFY(frame.series[0].points.size() <= 1024 && frame.groups[0].trails[0].size() < 500);
    }

    void aChangeInThePastKeepsTheOldRunAsAGhost() {
        Scenario scenario = duel("line-of-sight", 60, {0, 0}, {1000, 0});
        Session session = sessionOf(scenario);
        session.setView({.oldRun = true, .series = true});
        stepTimes(session, 120);
        seekTo(session, 30);
        session.apply(SteerTarget{});
        QCOMPARE(session.timeline().endTick(), 120);
        scenario.groups[0].speed = 120;
        session.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
        stepTimes(session, 20);
        session.catchUp(std::chrono::hours(1));
        const Frame frame = session.makeFrame();
        QCOMPARE(frame.timeline.endTick, 50);
        QCOMPARE(frame.groups[0].sample[0].position.x, 70.0F);
        QCOMPARE(frame.oldRun.value().groups[0].positions[0].x, 50.0F);
        QCOMPARE(frame.series[0].points.size(), 50);
        VERIFY_NEAR(frame.series[0].points[29].speed, 60, 1e-3);
        VERIFY_NEAR(frame.series[0].points[30].speed, 120, 1e-3);

        seekTo(session, 10);
        QVERIFY(session.makeFrame().timeline.olderSettings);
        session.seekWithNewestSettings(10);
        session.catchUp(std::chrono::hours(1));
        QCOMPARE(placeOf(session.engine()).x, 20);
    }

    void aChaserSelectedLateStillHasItsWholeSeries() {
        Scenario scenario = duel("line-of-sight", 100, {0, 0}, {0, 50});
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].turnRate = 57.2958;
        Runner threaded(scenario);
        threaded.step(2500);
        threaded.select(ChaserId{});
        threaded.setView({.chaserSeries = true});
        threaded.seek(100);
        threaded.seekBy(-1);
        threaded.wait();
        QCOMPARE(threaded.frame()->tick, 99);
        const std::vector<SeriesPoint> points = threaded.frame()->chaserSeries.value().points;
        QVERIFY(points.front().tick < 5 && points.back().tick > 2495);
        for (const SeriesPoint& point : points) {
            VERIFY_NEAR(point.turnRate, 57.2958, 0.05);
            VERIFY_NEAR(point.speed, 100, 0.01);
            VERIFY_NEAR(point.distance, 100, 50.1);
        }
    }
};

CHASELAB_SUITE(TimelineTest)

} // namespace chaselab::internal::test

#include "timeline_test.moc"
