#include "analysis/tick_rate_check.h"
#include "analysis/tuner.h"
#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class TuningTest : public QObject {
    Q_OBJECT

    static Scenario pursuit() { return runner("line-of-sight", 100, {300, 0}, {0, 60}); }

    static Tuning tuned(const Scenario& scenario, const std::vector<Variable>& variables,
                        const std::vector<Goal>& goals, double seconds) {
        Job job;
        return tune(scenario, variables, goals, seconds, Executor(), job);
    }

    static Sweep swept(const Scenario& scenario, const std::vector<Variable>& variables, int seeds,
                       int threads = 0) {
        Job job;
        return runSweep(scenario, variables, 6, seeds, Executor(threads), job);
    }

    static Scenario shotAtDodger() {
        Scenario scenario = duel("line-of-sight", 300, {0, 0}, {400, 0});
        scenario.tickRate = 30;
        scenario.target = {
            {400, 0}, 12, {.kind = MotionKind::Dodge, .speed = 150, .reaction = 0.25, .range = 200}};
        scenario.groups[0].start.heading = 0;
        scenario.groups[0].turnRate = 90;
        return scenario;
    }

private slots:
    void aSweepFollowsTheClosedForm() {
        const Sweep sweep =
            swept(pursuit(), {{"groups.0.speed", 100, 200, 3}, {"target.motion.velocity.1", 0, 60, 2}}, 2);
        QCOMPARE(sweep.cells.size(), 6);
        QVERIFY(sweep.cells[3].values == (std::vector<double>{150, 60}));
        for (const SweepCell& cell : sweep.cells) {
            const double v = cell.values[0];
            const double u = cell.values[1];
            VERIFY_NEAR(cell.groups[0].valueOf(Metric::MedianCatch).value(),
                        (300 * v - (v + u)) / (v * v - u * u), 0.01);
        }
        VERIFY_CONTAINS(sweepToCsv(sweep), "\n200,0,blue,1,1,1,1,1,1,1.495");
    }

    void seedsGiveASpreadThatIgnoresThreads() {
        const Sweep sweep = swept({}, {{"groups.0.count", 1, 4, 2}}, 9, 1);
        const Spread spread = sweep.cells[0].groups[0][Metric::MedianCatch].value();
        std::vector<double> times;
        for (std::uint32_t seed = 1; seed <= 9; ++seed) {
            times.push_back(catchTime({.seed = seed, .groups = {{.count = 1}}}, 6));
        }
        std::ranges::sort(times);
        QVERIFY(spread.low == times[0] && spread.value == times[4] && spread.high == times[8]);
        QCOMPARE(sweepToCsv(swept({}, sweep.variables, 9, 3)), sweepToCsv(sweep));
    }

    void aBadVariableIsRefusedBeforeAnyRun() {
        VERIFY_CONTAINS(inputErrorOf([] { swept({}, {{"groups.0.sped", 1, 2, 2}}, 1); }), "groups.0.speed");
        VERIFY_CONTAINS(inputErrorOf([] {
                            swept({}, {{"groups.0.speed", 1, -2, 1000}}, 1000);
                        }),
                        "past the limit");
        VERIFY_CONTAINS(inputErrorOf([] { swept({}, {{"groups.0.crowd", 1, 2, 2}}, 1); }), "not a number");
        VERIFY_CONTAINS(inputErrorOf([] {
                            swept({}, {{"groups.0.sight.range", 1, 2, 2}}, 1);
                        }),
                        "does not apply");
        VERIFY_CONTAINS(inputErrorOf([] {
                            tuned(pursuit(), {{"groups.0.speed", 1, 7'654'321}}, {{.value = 4}}, 1);
                        }),
                        "7654321");
    }

    void thePursuitCaseTunesTo108() {
        const Tuning tuning = tuned(pursuit(), {{"groups.0.speed", 20, 300}}, {{.value = 4}}, 6);
        QVERIFY(tuning.met);
        VERIFY_NEAR(tuning.values[0], 108.1, 0.2);
    }

    void twoGoalsFixTwoValues() {
        Scenario scenario = pursuit();
        scenario.tickRate = 60;
        scenario.groups[0].onCatch = OnCatch::Stop;
        const Tuning tuning =
            tuned(scenario, {{"groups.0.speed", 50, 250}, {"target.motion.velocity.1", 0, 120}},
                  {{.value = 3}, {.metric = Metric::Distance, .value = 450}}, 5);
        QVERIFY(tuning.met);
        VERIFY_NEAR(tuning.values[0], 150, 3);
        VERIFY_NEAR(tuning.values[1], 87, 5);
    }

    void aShareIsMetOnSeedsThatTheSearchDidNotUse() {
        Scenario scenario = shotAtDodger();
        const Tuning tuning = tuned(scenario, {{"groups.0.turn_rate", 10, 200}},
                                    {{.metric = Metric::ShareCaught, .value = 0.7}}, 2);
        QVERIFY(tuning.met && tuning.confirmingSeeds >= 200);
        scenario.groups[0].turnRate = tuning.values[0];
        int caught = 0;
        for (scenario.seed = 5000; scenario.seed < 5400; ++scenario.seed) {
            caught += catchTime(scenario, 2) >= 0 ? 1 : 0;
        }
        VERIFY_NEAR(caught / 400.0, 0.7, 0.08);
    }

    void anImpossibleGoalGivesTheNearest() {
        const Tuning tuning = tuned(pursuit(), {{"groups.0.speed", 20, 150}}, {{.value = 1}}, 4);
        QVERIFY(!tuning.met);
        QCOMPARE(tuning.values[0], 150);
        VERIFY_NEAR(tuning.goals[0].value.value(), 2.37, 0.01);
        QVERIFY(tuned(pursuit(), {{"groups.0.speed", 20, 150}},
                      {{.relation = Goal::Relation::AtMost, .value = 3}}, 4)
                    .met);
    }

    void theTickRateCheckFlagsOnlyWhatChanges() {
        Job job;
        QCOMPARE(checkTickRates(pursuit(), 6, Executor(), job)[0].warning, "");
        // Its strides are 20 px at 30 ticks a second, so it hops to and fro beside a small target.
        const Scenario hopping = duel("simple", 600, {0, 0}, {200, 8.4});
        VERIFY_CONTAINS(checkTickRates(hopping, 3, Executor(), job)[0].warning, "Share caught is 0% at 30");
        QCOMPARE(job.progress(), 1);
    }
};

CHASELAB_SUITE(TuningTest)

} // namespace chaselab::internal::test

#include "tuning_test.moc"
