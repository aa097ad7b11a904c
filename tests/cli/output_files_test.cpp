#include "scenario/groups.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

#include <QDir>
#include <QProcess>

#include <csignal>

namespace chaselab::internal::test {

class OutputFilesTest : public QObject {
    Q_OBJECT

    /// Runs `script` in the folder, with the program as $0 and the classic scene as a.chase.
    static ProgramResult inShell(const ScratchFolder& folder, const QString& script) {
        folder.write("a.chase", formatScenario(classicScenario()));
        return runProgram("/bin/sh", {"-c", script, CHASELAB_BIN_DIR "/chaselab-cli"}, folder.qtPath(""));
    }

    static QStringList filesIn(const ScratchFolder& folder, const std::string& name = {}) {
        return QDir(folder.qtPath(name)).entryList(QDir::Files | QDir::Hidden);
    }

    static void startLongTrace(QProcess& process, const ScratchFolder& folder, const QString& prelude) {
        folder.write("a.chase", formatScenario(classicScenario()));
        process.setWorkingDirectory(folder.qtPath(""));
        process.start("/bin/sh", {"-c", prelude + R"(exec "$0" run a.chase --seconds 3000 --trace t.csv)",
                                  CHASELAB_BIN_DIR "/chaselab-cli"});
        QTRY_COMPARE(filesIn(folder).size(), 2);
    }

private slots:
    void aRedirectedStreamIsAddedTo() {
        for (const QString ending :
             {"/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/5 5>> log", "log >> log"}) {
            const ScratchFolder folder;
            folder.write("log", "earlier\n");
            QCOMPARE(inShell(folder, R"("$0" run a.chase --seconds 0.1 --trace )" + ending).status, 0);
            QVERIFY2(folder.read("log").starts_with("earlier\ntick,"), qPrintable(ending));
        }
    }

    void theScoresFollowATraceInTheSameStream() {
        const ScratchFolder folder;
        inShell(folder, R"("$0" run a.chase --seconds 0.1 --trace /dev/stdout > log)");
        QVERIFY(folder.read("log").starts_with("tick,"));
        VERIFY_CONTAINS(folder.read("log"), "ticks, hash");
    }

    void aSignalLeavesNoTemporaryFile() {
        for (const int signal : {SIGHUP, SIGTERM, SIGXCPU}) {
            const ScratchFolder folder;
            QProcess process;
            startLongTrace(process, folder, "ulimit -c 0; ");
            ::kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished(patience));
            QCOMPARE(filesIn(folder), QStringList{"a.chase"});
        }
    }

    void anIgnoredHangUpStaysIgnored() {
        const ScratchFolder folder;
        QProcess process;
        startLongTrace(process, folder, "trap '' HUP; ");
        ::kill(static_cast<pid_t>(process.processId()), SIGHUP);
        QVERIFY(!process.waitForFinished(100));
        process.terminate();
        QVERIFY(process.waitForFinished(patience));
    }

    void aFailedExportChangesNoFile() {
        const ScratchFolder folder;
        const QString exportIt = R"("$0" export a.chase --to cpp --out out)";
        QCOMPARE(inShell(folder, exportIt).status, 0);
        const QStringList names = QDir(folder.qtPath("out")).entryList(QDir::Files);
        QCOMPARE(names.size(), 3);
        for (const QString& blocked : names) {
            std::filesystem::remove_all(folder.path("out"));
            std::filesystem::create_directories(folder.path("out/" + blocked.toStdString()));
            QCOMPARE(inShell(folder, exportIt).status, 2);
            QCOMPARE(filesIn(folder, "out"), QStringList());
        }
    }

    void aMapSavesBothFilesOrNeither() {
        const ScratchFolder folder;
        QCOMPARE(
            inShell(folder,
                    R"("$0" map a.chase --group blue --grid 2x2 --seconds 1 --csv m.csv --png /dev/full)")
                .status,
            1);
        QCOMPARE(filesIn(folder), QStringList{"a.chase"});
    }

    void aFormulaBehindBlanksStaysText() {
        for (const std::string name : {"=1", " =1", "   +1", "\u00a0 @a", "\ufeff-1", "\uff1d1"}) {
            QCOMPARE(csvField(name), "'" + name);
        }
        QCOMPARE(csvField("\n=1"), "\"'\n=1\"");
        for (const std::string name : {"", " ", " a=1", "blue-2"}) {
            QCOMPARE(csvField(name), name);
        }
    }
};

CHASELAB_SUITE(OutputFilesTest)

} // namespace chaselab::internal::test

#include "output_files_test.moc"
