#include "io/files.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace chaselab::internal::test {

class SafeSavingTest : public QObject {
    Q_OBJECT

    /// Runs `action` in a process of its own, and returns how that ended: 0, 3 for an exception, or
    /// minus the signal.
    static int inChildProcess(const std::function<void()>& action) {
        const pid_t child = ::fork();
        if (child == 0) {
            try {
                action();
            } catch (const std::exception&) {
                ::_exit(3);
            }
            ::_exit(0);
        }
        int status = 0;
        ::waitpid(child, &status, 0);
        return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    }

    static Scenario large() { return {.notes = std::string(200'000, 'x')}; }

private slots:
    void beingKilledInMidSaveLeavesTheEarlierFile() {
        const ScratchFolder folder;
        const std::filesystem::path path = folder.write("a.chase", "earlier");
        const int end = inChildProcess([&] {
            AtomicFile file(path);
            file.write(formatScenario(large()));
            std::raise(SIGKILL);
        });
        QCOMPARE(end, -SIGKILL);
        QCOMPARE(folder.read("a.chase"), "earlier");
    }

    void runningOutOfRoomLeavesTheEarlierFileAndNoOther() {
        const ScratchFolder folder;
        const std::filesystem::path path = folder.write("a.chase", "earlier");
        const int end = inChildProcess([&] {
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit room{1000, 1000};
            ::setrlimit(RLIMIT_FSIZE, &room);
            saveScenario(large(), path);
        });
        QCOMPARE(end, 3);
        QCOMPARE(folder.read("a.chase"), "earlier");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
    }

    void savingKeepsALinkAndThePermissions() {
        using std::filesystem::perms;
        const ScratchFolder folder;
        const std::filesystem::path path = folder.write("a.chase", "earlier");
        std::filesystem::permissions(path, perms::owner_read | perms::owner_write);
        std::filesystem::create_symlink(path, folder.path("link.chase"));
        saveScenario(large(), folder.path("link.chase"));
        QVERIFY(loadScenario(path) == large());
        QVERIFY(std::filesystem::status(path).permissions() == (perms::owner_read | perms::owner_write));
        QCOMPARE(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 2);
    }

    void aReadOnlyFolderOrFileIsLeftAsItWas() {
        using std::filesystem::perms;
        for (const bool folderIsReadOnly : {true, false}) {
            const ScratchFolder folder;
            const std::filesystem::path path = folder.write("a.chase", "earlier");
            std::filesystem::permissions(path, static_cast<perms>(folderIsReadOnly ? 0666 : 0444));
            std::filesystem::permissions(path.parent_path(),
                                         static_cast<perms>(folderIsReadOnly ? 0555 : 0777));
            const int end = inChildProcess([&] {
                constexpr uid_t nobody = 65534; // Permissions do not bind root.
                if (::geteuid() != 0 || ::setuid(nobody) == 0) {
                    saveScenario({}, path);
                }
            });
            std::filesystem::permissions(path.parent_path(), perms::owner_all);
            QCOMPARE(end, 3);
            QCOMPARE(folder.read("a.chase"), "earlier");
        }
    }
};

CHASELAB_SUITE(SafeSavingTest)

} // namespace chaselab::internal::test

#include "safe_saving_test.moc"
