#include "behaviours/behaviour.h"
#include "io/files.h"
#include "sim/state_digest.h"
#include "tests/core/kernel_printer.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

namespace chaselab::internal::test {

class KernelsTest : public QObject {
    Q_OBJECT

private slots:
    void theCheckedInCodeIsWhatTheRuleTextsGive() {
        const std::filesystem::path path = CHASELAB_SOURCE_DIR "/core/engine/behaviours/kernels_simd.cpp";
        const std::string wanted = printKernels();
        if (qEnvironmentVariableIsSet("CHASELAB_UPDATE_KERNELS")) {
            writeFileAtomically(path, wanted);
        }
        QVERIFY2(readTextFile(path) == wanted, "Out of date: run this test with CHASELAB_UPDATE_KERNELS=1");
    }

    void aCopyOfACompiledBuiltInGivesTheSameBits() {
        for (const char* id : {"simple", "line-of-sight", "intercept"}) {
            const Behaviour& behaviour = findBehaviour(id);
            for (const bool limited : {false, true}) {
                Scenario scenario{.target = {.motion = {.kind = MotionKind::Circle}},
                                  .groups = {{.behaviour = behaviour.id, .count = 37, .speed = 170}}};
                scenario.groups[0].turnRate = limited ? std::optional(200.0) : std::nullopt;
                Engine builtIn(scenario);
                scenario.rules["mine"] = behaviour.text;
                scenario.groups[0].behaviour = "mine";
                Engine copy(scenario, Executor(1, limited ? InstructionSet::Baseline : bestInstructionSet()));
                QVERIFY2(builtIn.groups()[0].modeOf(0).rule.isCompiled, behaviour.id.c_str());
                QVERIFY(!copy.groups()[0].modeOf(0).rule.isCompiled);
                builtIn.stepFor(4);
                copy.stepFor(4);
                QVERIFY2(stateHash(builtIn) == stateHash(copy), behaviour.id.c_str());
            }
        }
    }
};

CHASELAB_SUITE(KernelsTest)

} // namespace chaselab::internal::test

#include "kernels_test.moc"
