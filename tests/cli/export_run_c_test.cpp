// The shared library, from a program in C.
#include "tests/support/cli_json.h"
#include "tests/support/examples.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <QRegularExpression>
#include <QSysInfo>

namespace chaselab::internal::test {

class ExportRunCTest : public QObject {
    Q_OBJECT

    const QString libraries_ = CHASELAB_BIN_DIR "/../lib/chaselab/linux-" + QSysInfo::buildCpuArchitecture();

private slots:
    void everyExampleGivesTheCommandLinesHash() {
        const ScratchFolder folder;
        const QString root = CHASELAB_SOURCE_DIR;
        const ProgramResult built =
            runProgram("cc", {"-std=c99", "-pedantic", "-Wall", "-Werror", "-I", root + "/core/include",
                              root + "/examples/c/hash.c", "-L" + libraries_, "-Wl,-rpath," + libraries_,
                              "-lchaselab", "-o", folder.qtPath("hash")});
        QVERIFY2(built.status == 0, built.errors);
        for (const std::filesystem::path& file : lessonsAndTemplates()) {
            const Scenario scenario = loadScenario(file);
            const int ticks = ticksToCompare(scenario);
            const QJsonValue run = cliJson({"run", file.c_str(), "--seconds",
                                            QString::number(1.0 * ticks / scenario.tickRate, 'g', 17)});
            QCOMPARE(runProgram(folder.qtPath("hash"), {file.c_str(), QString::number(ticks)}).output,
                     QString("%1 ticks, hash %2\n").arg(ticks).arg(run["hash"].toString()).toUtf8());
        }
    }

    void aGameNeedsToShipNoOtherLibrary() {
        const QString table = runProgram("readelf", {"--dynamic", libraries_ + "/libchaselab.so"}).output;
        QStringList needed;
        for (const auto& found : QRegularExpression(R"(NEEDED.*\[([^.]+))").globalMatch(table)) {
            needed << found.captured(1);
        }
        QVERIFY(needed.contains("libc"));
        QCOMPARE(needed.filter(QRegularExpression(R"(^(?!(libc|libm|libgcc_s|libstdc\+\+|ld-linux.*)$))")),
                 QStringList());
    }
};

CHASELAB_SUITE(ExportRunCTest)

} // namespace chaselab::internal::test

#include "export_run_c_test.moc"
