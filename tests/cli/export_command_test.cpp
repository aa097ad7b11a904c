#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace chaselab::internal::test {

class ExportCommandTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    ProgramResult exportWith(const QStringList& options) const {
        return runCli(QStringList{"export", folder_.qtPath("two.chase")} + options);
    }

private slots:
    void initTestCase() {
        folder_.write("two.chase", "{\"version\": 1, \"groups\": [{\"name\": \"bat\", \"spawn\": {}},"
                                   "{\"name\": \"../shot\", \"behaviour\": \"pro-nav\"}]}");
    }

    void writesTheTunedGroupIntoANewFolder() {
        const ProgramResult result =
            exportWith({"--group", "../shot", "--to", "gdscript", "--out", folder_.qtPath("a/b"), "--set",
                        "groups.1.speed=123", "--json"});
        QCOMPARE(result.status, 0);
        QCOMPARE(QJsonDocument::fromJson(result.output)["files"].toArray().size(), 3);
        QCOMPARE(QDir(folder_.qtPath("a/b")).entryList(QDir::Files).size(), 3);
        VERIFY_CONTAINS(folder_.read("a/b/shot_chaser.gd"), "const SPEED: float = 123.0");
    }

    void saysWhatIsLeftOutAndHowToCheck() {
        const ProgramResult result =
            exportWith({"--group", "bat", "--to", "js", "--out", folder_.qtPath("js")});
        VERIFY_CONTAINS(result.output.toStdString(), "Not exported: \"spawn\"");
        VERIFY_CONTAINS(result.output.toStdString(), "node bat-chaser-check.mjs");
    }

    void badInputWritesNothing() {
        const QString out = folder_.qtPath("never");
        const std::vector<std::pair<QStringList, std::string>> cases{
            {{"--to", "cpp", "--out", out}, "--group: choose one of \"bat\", \"../shot\""},
            {{"--group", "bat", "--to", "js", "--out", out, "--set", "groups.0.crowd=separate"}, "\"crowd\""},
            {{"--group", "bta", "--to", "cpp", "--out", out}, "\"bat\""},
            {{"--group", "bat", "--to", "gdscrip", "--out", out}, "did you mean \"gdscript\""},
            {{"--group", "bat", "--to", "cpp", "--out", folder_.qtPath("two.chase")},
             "cannot make this folder"}};
        for (const auto& [options, message] : cases) {
            const ProgramResult result = exportWith(options);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors.toStdString(), message);
        }
        QVERIFY(!QDir(out).exists());
    }
};

CHASELAB_SUITE(ExportCommandTest)

} // namespace chaselab::internal::test

#include "export_command_test.moc"
