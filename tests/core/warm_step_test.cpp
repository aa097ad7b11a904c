#include "sim/engine.h"
#include "tests/bench/game_scenes.h"
#include "tests/core/allocations.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class WarmStepTest : public QObject {
    Q_OBJECT

    /// A list still grows when it has to hold more than it ever has, so this counts the ticks in which none
    /// did.
    static int quietTicksInHundred(const Scenario& scenario, double warmSeconds) {
        Engine engine(scenario, Executor(1));
        engine.stepFor(warmSeconds);
        int quiet = 0;
        for (int tick = 0; tick < 100; ++tick) {
            const std::size_t before = allocationsSoFar();
            engine.step();
            quiet += allocationsSoFar() == before && !engine.outcome() ? 1 : 0;
        }
        return quiet;
    }

private slots:
    void crowdsPreyMatesAndPlayersAllocateNothing() {
        Scenario hunted = bench::convergingCrowd(Crowd::Avoid, 5);
        hunted.target.motion = {.kind = MotionKind::Player};
        for (Scenario scenario : {hunted, bench::preyOnOneSpot(80), bench::matesInADenseCrowd(80)}) {
            scenario.groups[0].speed = 1; // No catch adds to the scores.
            QCOMPARE(quietTicksInHundred(scenario, 2), 100);
        }
    }

    void aFightAllocatesOnlyToGrow() {
        QVERIFY(quietTicksInHundred(bench::wholeFight(50), 10) >= 95);
        QVERIFY(quietTicksInHundred(
                    loadScenario(CHASELAB_SOURCE_DIR "/resources/lessons/08-four-ghosts-in-a-maze.chase"),
                    5) >= 95);
    }
};

CHASELAB_SUITE(WarmStepTest)

} // namespace chaselab::internal::test

#include "warm_step_test.moc"
