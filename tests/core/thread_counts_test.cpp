// Short enough for ThreadSanitizer, which watches every phase of a tick here.
#include "sim/engine.h"
#include "sim/state_digest.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class ThreadCountsTest : public QObject {
    Q_OBJECT

private slots:
    void everyBundledScenarioRunsAlikeOnThreeThreads() {
        for (const char* folder : {"/resources/lessons", "/resources/templates"}) {
            for (const auto& file :
                 std::filesystem::directory_iterator(CHASELAB_SOURCE_DIR + std::string(folder))) {
                Scenario scenario = loadScenario(file.path());
                // More than one job's worth, and small, so that a crowd of them has room.
                scenario.groups.front().count = 4500;
                scenario.groups.front().radius = 1;
                scenario.groups.front().start = {};
                Engine alone(scenario, Executor(1));
                Engine shared(scenario, Executor(3));
                for (int tick = 0; tick < 3; ++tick) {
                    alone.step();
                    shared.step();
                }
                QVERIFY2(stateHash(alone) == stateHash(shared), scenario.title.c_str());
            }
        }
    }
};

CHASELAB_SUITE(ThreadCountsTest)

} // namespace chaselab::internal::test

#include "thread_counts_test.moc"
