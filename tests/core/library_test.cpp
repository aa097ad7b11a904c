#include "tests/support/chases.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <chaselab/chaselab.h>

namespace chaselab::internal::test {

class LibraryTest : public QObject {
    Q_OBJECT

    static Scenario emptyField(const std::string& behaviour) {
        return {.target = {{300, 0}, 0.5},
                .groups = {{.behaviour = behaviour, .count = 0, .radius = 0.5, .speed = 100}}};
    }

private slots:
    void aGameDrivesTheTargetAndHearsOfTheCatch() {
        Simulation simulation(emptyField("intercept"));
        QCOMPARE(simulation.addChaser(0, {0, 0}), 0);
        std::vector<Catch> catches;
        while (catches.empty() && simulation.time() < 5) {
            simulation.moveTarget({300, simulation.tick() + 1.0});
            catches = simulation.step();
        }
        QCOMPARE(catches.size(), 1);
        VERIFY_NEAR(catches[0].time, 3.7375, 0.001);
        VERIFY_NEAR(catches[0].position.y, 60 * 3.7375, 0.1);
        VERIFY_NEAR(simulation.score(0).firstCatch.value(), catches[0].time, 1e-5);
    }

    void chasersComeAndGoAndAreReadInPlace() {
        Simulation simulation(emptyField("line-of-sight"));
        for (const double x : {0, 100, 200}) {
            simulation.addChaser(0, {x, 0}, 0);
        }
        const float* before = simulation.chasers(0).x.data();
        simulation.step();
        QCOMPARE(simulation.chasers(0).x.data(), before);
        simulation.removeChaser(0, 0);
        QCOMPARE(simulation.chasers(0).size(), 2);
        VERIFY_NEAR(simulation.chasers(0).x[0], 200 + 100.0 / 60, 1e-4);
        VERIFY_NEAR(simulation.velocity(0, 1).x, 100, 1e-4);

        Scenario faster = simulation.scenario();
        faster.groups[0].speed = 200;
        simulation.setScenario(faster);
        simulation.step();
        VERIFY_NEAR(simulation.velocity(0, 1).x, 200, 1e-4);
    }

    void addedChasersTakeTheirPartInASquad() {
        Simulation simulation(emptyField("surround"));
        simulation.addChaser(0, {0, 0});
        simulation.addChaser(0, {0, 1});
        while (simulation.step().empty() && simulation.time() < 10) {
        }
        const ChaserView pair = simulation.chasers(0);
        VERIFY_NEAR(pair.headingX[0] * pair.headingX[1] + pair.headingY[0] * pair.headingY[1], -1, 0.01);
    }

    void addingAndRemovingWorksWithEverySetting() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Simulation simulation(randomScenario(seed));
            for (int round = 0; round < 10; ++round) {
                const std::size_t added = simulation.addChaser(0, {50.0 + round, 50});
                simulation.step();
                simulation.removeChaser(0, round % 2 == 0 ? added : 0);
                QCOMPARE(simulation.score(0).count, simulation.scenario().groups[0].count);
                QVERIFY(simulation.score(0).caught <= simulation.score(0).count);
            }
            Simulation copy = simulation;
            simulation.step();
            QVERIFY(copy.hash() != simulation.hash());
            copy.step();
            QCOMPARE(copy.hash(), simulation.hash());
        }
    }

    void badArgumentsThrowAndChangeNothing() {
        Simulation simulation(emptyField("pursue"));
        const std::uint64_t before = simulation.hash();
        VERIFY_CONTAINS(inputErrorOf([&] { simulation.addChaser(1, {0, 0}); }), "group");
        VERIFY_CONTAINS(inputErrorOf([&] { simulation.removeChaser(0, 0); }), "chaser");
        VERIFY_CONTAINS(inputErrorOf([&] { simulation.moveTarget({std::nan(""), 0}); }), "position");
        VERIFY_CONTAINS(inputErrorOf([&] { simulation.setScenario(emptyField("none")); }),
                        "groups.0.behaviour");
        QCOMPARE(simulation.hash(), before);
    }
};

CHASELAB_SUITE(LibraryTest)

} // namespace chaselab::internal::test

#include "library_test.moc"
