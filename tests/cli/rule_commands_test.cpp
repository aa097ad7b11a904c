#include "tests/support/cli_json.h"
#include "tests/support/suite.h"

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
        QCOMPARE(runCli({"check", written("empty.rule", "\n")}).status, 2);
        QCOMPARE(runCli({"check", folder_.qtPath("none.rule")}).status, 2);
        VERIFY_CONTAINS(runCli({"list", "--source", "persue"}).errors.toStdString(),
                        "did you mean \"pursue\"?");
    }

    void anUnknownStateInARuleIsPointedOutButStillRuns() {
        const QString file = written("stray.chase", R"x({"version": 1,
            "rules": {"mine": ["let a = 1", "return move(vec(a, mates_in('atack', 50)))"]},
            "groups": [{"states": [{"name": "attack", "behaviour": "mine"}]}, {"name": "other"}]})x");
        const QString mistake =
            file + ": rules.mine: line 2, column 29: unknown state \"atack\"; did you mean \"attack\"?\n";
        const ProgramResult checked = runCli({"check", file});
        QCOMPARE(QString(checked.errors), "chaselab-cli: " + mistake);
        QCOMPARE(checked.status, 2);
        const ProgramResult run = runCli({"run", file, "--seconds", "0"});
        QCOMPARE(QString(run.errors), "chaselab-cli: warning: " + mistake);
        QCOMPARE(run.status, 0);
        // A group without that state may share the rule.
        QCOMPARE(runCli({"run", file, "--seconds", "0", "--set", "groups.0.states.0.name=atack", "--set",
                         "groups.1.behaviour=mine"})
                     .errors,
                 "");
    }

    void aListedSourceRunsAsARule() {
        const QString copy =
            written("mine.rule", runCli({"list", "--source", "arrive"}).output.toStdString());
        const QString file = written(
            "a.chase",
            "{\"version\": 1, \"groups\": [{\"behaviour\": \"mine\", \"params\": {\"slow_radius\": 200}}]}");
        const QString builtIn =
            written("b.chase", "{\"version\": 1, \"groups\": [{\"behaviour\": \"arrive\"}]}");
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

    void aRunReportsStatesAndSerialNumbers() {
        const QString file =
            written("waves.chase",
                    "{\"version\": 1, \"tick_rate\": 4, \"groups\": [{\"name\": \"g\", \"speed\": 0, "
                    "\"start\": {\"positions\": [[5, 5]]}, \"spawn\": {\"every\": 1}, \"lifetime\": 2, "
                    "\"states\": [{\"name\": \"new\", \"next\": [{\"when\": \"state_time > 0.8\", \"to\": "
                    "\"=old\"}]}, {\"name\": \"=old\"}]}]}");
        const QJsonValue group =
            cliJson({"run", file, "--seconds", "3.5", "--trace", folder_.qtPath("t.csv")})["groups"][0];
        QVERIFY(group["spawned"] == 4 && group["alive"] == 2);
        QCOMPARE(group["states"].toObject(), (QJsonObject{{"new", 1}, {"=old", 1}}));
        const std::string trace = folder_.read("t.csv");
        QVERIFY(trace.starts_with("tick,time,group,index,x,y,vx,vy,state\n0,0,target,0,180,180,0,0,\n"));
        QVERIFY2(trace.ends_with("14,3.5,g,2,5,5,0,0,'=old\n14,3.5,g,3,5,5,0,0,new\n"), trace.c_str());
    }
};

CHASELAB_SUITE(RuleCommandsTest)

} // namespace chaselab::internal::test

#include "rule_commands_test.moc"
