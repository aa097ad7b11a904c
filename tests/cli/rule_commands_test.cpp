#include "tests/support/cli_json.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace chaselab::internal::test {

class RuleCommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    QString written(const std::string& name, std::string_view text) {
        folder_.write(name, text);
        return folder_.qtPath(name);
    }

private slots:
    void checkPrintsAMistakeAsACompilerWould() {
        const QString bad = written("bad.rule", "\xef\xbb\xbf# Hello\r\nreturn go_to(target.positon)\r\n");
        const ProgramResult result = runCli({"check", bad});
        QCOMPARE(result.status, 2);
        QCOMPARE(QString(result.errors),
                 bad + ":2:14: unknown name \"target.positon\"; did you mean \"target.position\"?\n");
        QCOMPARE(runCli({"check", written("good.rule", "return hold()")}).status, 0);
        QCOMPARE(runCli({"check", CHASELAB_SOURCE_DIR "/tests/data/rules-states-encounters.chase"}).status,
                 0);
        QCOMPARE(runCli({"check", folder_.qtPath("none.rule")}).status, 2);
        VERIFY_CONTAINS(runCli({"list", "--source", "persue"}).errors.toStdString(),
                        "did you mean \"pursue\"?");
    }

    void aListedSourceRunsAsARule() {
        const QString copy =
            written("mine.rule", runCli({"list", "--source", "arrive"}).output.toStdString());
        const QString file =
            written("a.chase",
                    R"({"version": 1, "groups": [{"behaviour": "mine", "params": {"slow_radius": 200}}]})");
        const QString builtIn = written("b.chase", R"({"version": 1, "groups": [{"behaviour": "arrive"}]})");
        const QJsonValue run = cliJson({"run", "--rule", copy, file, "--seconds", "1"});
        QVERIFY(run["groups"][0]["distance"].toDouble() > 0);
        QCOMPARE(run,
                 cliJson({"run", builtIn, "--seconds", "1", "--set", "groups.0.params.slow_radius=200"}));
        QCOMPARE(run, cliJson({"run", builtIn, "--seconds", "1", "--rule", copy, "--set",
                               "groups.0.behaviour=mine", "--set", "groups.0.params.slow_radius=200"}));
        VERIFY_CONTAINS(
            runCli({"run", file, "--seconds", "1", "--rule", copy, "--rule", copy}).errors.toStdString(),
            "the same name");
    }
};

CHASELAB_SUITE(RuleCommandsTest)

} // namespace chaselab::internal::test

#include "rule_commands_test.moc"
