#include "sim/engine.h"
#include "tests/bench/game_scenes.h"
#include "tests/core/allocations.h"
#include "tests/support/examples.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class WarmStepTest : public QObject {
    Q_OBJECT

    /// A list grows when it has to hold more than it ever has. In the same ticks over again, none does.
    static std::size_t allocationsWhenWarm(const Scenario& scenario) {
        Engine engine(scenario, Executor(1));
        engine.stepFor(2);
        const Engine start = engine;
        std::size_t before = 0;
        for (int round = 0; round < 3; ++round) { // Going back takes some of the recycled memory too.
            engine = start;
            before = allocationsSoFar();
            engine.stepFor(2);
        }
        return allocationsSoFar() - before;
    }

private slots:
    void crowdsPreyMatesAndFightsAllocateNothing() {
        QCOMPARE(allocationsWhenWarm(bench::preyOnOneSpot(80)), 0U);
        QCOMPARE(allocationsWhenWarm(bench::matesInADenseCrowd(80)), 0U);
        QCOMPARE(allocationsWhenWarm(bench::convergingCrowd(Crowd::Avoid, 5)), 0U);
        QCOMPARE(allocationsWhenWarm(bench::wholeFight(50)), 0U);
    }

    void lessonsAndTemplatesAllocateNothing() {
        QStringList allocating;
        for (const std::filesystem::path& file : lessonsAndTemplates()) {
            const Scenario scenario = loadScenario(file);
            if (const std::size_t count = scenario.groups[0].count <= 100 ? allocationsWhenWarm(scenario) : 0;
                count > 0) {
                allocating << QString::fromStdString(file.stem().string() + ": " + std::to_string(count));
            }
        }
        QVERIFY2(allocating.empty(), qPrintable(allocating.join(", ")));
    }
};

CHASELAB_SUITE(WarmStepTest)

} // namespace chaselab::internal::test

#include "warm_step_test.moc"
