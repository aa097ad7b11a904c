#include "run/runner.h"
#include "run/session.h"
#include "scenario/groups.h"
#include "sim/state_digest.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void theFrameRateNeverChangesTheState() {
        const Scenario scenario = randomScenario(7);
        for (const int framesPerSecond : {30, 60, 144}) {
            Session session(std::make_shared<const Scenario>(scenario));
            Engine reference(scenario);
            session.setPlaying(true);
            for (int frame = 1; frame <= framesPerSecond; ++frame) {
                session.advance(frame % 29 == 0 ? 3.0 : 1.0 / framesPerSecond); // With stalls.
                session.catchUp(std::chrono::hours(1));
                while (reference.tick() < session.makeFrame().tick) {
                    reference.step();
                }
                QCOMPARE(stateHash(session.engine()), stateHash(reference));
            }
            // A stall is not caught up with: each costs a quarter second of simulation at most.
            VERIFY_NEAR(reference.time(),
                        1 + std::floor(framesPerSecond / 29.0) * (0.25 - 1.0 / framesPerSecond),
                        1.0 / scenario.tickRate);
        }
    }

    void timeScaleAndPauseDecideTheTicks() {
        Session session(std::make_shared<const Scenario>(classicScenario()));
        const auto playOneSecond = [&] {
            for (int frame = 0; frame < 60; ++frame) {
                session.advance(1.0 / 60);
                session.catchUp(std::chrono::hours(1));
            }
            return session.makeFrame();
        };
        QCOMPARE(playOneSecond().tick, 0);
        session.setPlaying(true);
        session.setTimeScale(0.1);
        QCOMPARE(playOneSecond().tick, 6);
        session.setTimeScale(10);
        QCOMPARE(playOneSecond().tick, 606);
        QVERIFY(!session.makeFrame().lagging);
    }

    void itSaysSoWhenItCannotKeepUp() {
        Session session(std::make_shared<const Scenario>(classicScenario()));
        session.setPlaying(true);
        session.advance(0.2);
        session.catchUp({});
        QVERIFY(session.makeFrame().lagging);
    }

    void commandsApplyInOrderOnTheThread() {
        Scenario scenario = classicScenario();
        Runner threaded(scenario);
        Engine reference(scenario);
        threaded.step(10);
        reference.stepFor(10.0 / 60);
        threaded.apply(PlaceTarget{{20, 30}});
        reference.apply(PlaceTarget{{20, 30}});
        for (int speed = 1; speed <= 50; ++speed) {
            scenario.groups[0].speed = speed;
            threaded.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
        }
        reference.apply(ChangeScenario{std::make_shared<const Scenario>(scenario)});
        threaded.step(30);
        reference.stepFor(0.5);
        threaded.wait();
        QVERIFY(toPoint(threaded.frame()->groups[0].sample[4].position) == placeOf(reference, 4));
        QCOMPARE(threaded.frame()->scenario->groups[0].speed, 50);
    }

    void aCrowdArrivesAsOnePicture() {
        Scenario scenario = duel("line-of-sight", 0, {10, 20}, {300, 300});
        scenario.groups[0].count = 5000;
        scenario.groups[0].radius = 4;
        Runner threaded(scenario);
        threaded.setView({.viewport = {100, 100, 2, {0, 0}}});
        threaded.wait();
        QVERIFY(threaded.frame()->groups[0].rasterised);
        QCOMPARE(threaded.frame()->arenas[0].crowd->pixels[40 * 100 + 20], 0xff0000ffU);
        QCOMPARE(threaded.frame()->arenas[0].crowd->pixels[0], 0U);
    }

    void aRecordedRunReplaysAsATrack() {
        Scenario scenario = classicScenario();
        Session session(std::make_shared<const Scenario>(scenario));
        std::vector<Point> path;
        session.startRecording();
        for (int tick = 0; tick < 120; ++tick) {
            session.apply(tick < 90 ? Edit(SteerTarget{{1, tick < 40 ? 0.0 : -1.0}})
                                    : DragTarget{Point{50, 60}});
            session.step();
            path.push_back(targetOf(session.engine()));
        }
        scenario.target.motion = {.kind = MotionKind::Track, .samples = session.stopRecording()};
        QVERIFY(scenario.target.motion.samples.size() < 40);
        Engine replay = runFor(scenario, 0);
        for (const Point expected : path) {
            replay.step();
            VERIFY_NEAR(length(targetOf(replay) - expected), 0, 1e-6);
        }
    }
};

CHASELAB_SUITE(RunnerTest)

} // namespace chaselab::internal::test

#include "runner_test.moc"
