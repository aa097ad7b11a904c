#include "tests/support/suite.h"
#include "tests/ui/monkey.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    static int setting(const char* name, int usual) {
        return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
    }

    /// Such a scenario is fine, but would use up the test's time.
    static bool isHeavy(const Scenario& scenario) {
        return scenario.tickRate > 300 || scenario.world.walls.cells().size() > 100'000 ||
               std::ranges::any_of(scenario.groups, [](const Group& group) { return group.count > 500; });
    }

private slots:
    // For a long run, set CHASELAB_MONKEY_STEPS and CHASELAB_MONKEY_SEED.
    void survivesAndUndoesEverything() {
        TestWindow test;
        ui::ScenarioDocument& document = test.bench.document;
        Scenario first = test.scenario();
        QObject listener;
        connect(&document, &ui::ScenarioDocument::replaced, &listener, [&] { first = test.scenario(); });
        Monkey monkey(test, setting("CHASELAB_MONKEY_SEED", 1));
        // After the classic scene come a fight among terrain and doors, a side view, and a fight with states.
        const std::array<std::string, 4> scenes{"lessons/19-a-dungeon-room", "templates/side-3-tower-hunter",
                                                "templates/fight-1-boss", "templates/side-5-thrower"};
        constexpr int stepsInScene = 75;
        int stepsUndone = 0;
        for (int step = 1; step <= setting("CHASELAB_MONKEY_STEPS", 300); ++step) {
            monkey.act();
            while (isHeavy(test.scenario())) {
                document.history().canUndo() ? document.history().undo() : document.replace({});
            }
            if (step % stepsInScene != 0) {
                continue;
            }
            monkey.closeDialogs();
            test.frame(); // A recording that has just been stopped is still on its way to the document.
            const Scenario last = test.scenario();
            const int edits = document.history().index();
            stepsUndone += edits;
            document.history().setIndex(0);
            QVERIFY(test.scenario() == first);
            document.history().setIndex(edits);
            QVERIFY(test.scenario() == last);
            test.bench.playback.restart();
            QVERIFY(*test.frame().scenario == last);
            // Later scenes are left to chance half the time, so that edits pile up.
            if (const int scene = step / stepsInScene - 1; scene % 8 < 4) {
                document.replace(
                    loadScenario(CHASELAB_SOURCE_DIR "/resources/" + scenes.at(scene % 8) + ".chase"));
            }
        }
        QVERIFY(stepsUndone > 0);
        QCOMPARE(QStringList(monkey.namelessControls().begin(), monkey.namelessControls().end()).join("; "),
                 "");
    }
};

CHASELAB_SUITE(MonkeyTest)

} // namespace chaselab::internal::test

#include "monkey_test.moc"
