#include "tests/support/chases.h"
#include "tests/support/cli_json.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <chaselab/scenario_file.h>

#include <QRegularExpression>

namespace chaselab::internal::test {

class RunCommandTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    QString saved(const Scenario& scenario) {
        saveScenario(scenario, folder_.path("a.chase"));
        return folder_.qtPath("a.chase");
    }

private slots:
    void listsEveryBehaviour() {
        const QJsonValue listed = cliJson({"list"})["behaviours"];
        QCOMPARE(listed.toArray().size(), std::ssize(behaviours()));
        QCOMPARE(listed[0]["params"][0]["key"], "settle");
        VERIFY_CONTAINS(runCli({"list"}).output.toStdString(), "normalize=false");
    }

    void printsTheScoreboard() {
        const QString file = saved(runner("line-of-sight", 100, {300, 0}, {0, 60}));
        const QJsonValue caught = cliJson({"run", file, "--seconds", "5"});
        QCOMPARE(caught["ticks"], 3000);
        VERIFY_NEAR(caught["groups"][0]["median_catch"].toDouble(), 4.6625, 0.01);
        const QJsonValue missed =
            cliJson({"run", "--set", "groups.0.speed=60", file, "--seconds", "5"})["groups"][0];
        QVERIFY(missed["first_catch"].isNull() && missed["caught"] == 0 &&
                missed["closest"].toDouble() > 150);
        VERIFY_CONTAINS(runCli({"run", file, "--seconds", "5"}).output.toStdString(), "4.66");
    }

    void reportsAFightAndItsEvents() {
        Scenario scenario = duel("line-of-sight", 60, {0, 0}, {31.5, 0});
        scenario.target.body.health = 10;
        scenario.groups[0].body = {.damage = 6, .damageEvery = 1};
        const QString file = saved(scenario);
        const QJsonValue run = cliJson({"run", file, "--seconds", "5", "--events", folder_.qtPath("e.csv")});
        QVERIFY(run["outcome"] == "lose" && run["ticks"] == 91 && run["ended"] == 91.0 / 60);
        QVERIFY(run["groups"][0]["hits"] == 2 && run["groups"][0]["kills"] == 1);
        QVERIFY(run["target"]["damage_taken"] == 12 && run["target"]["health"].isNull());
        QCOMPARE(QString::fromStdString(folder_.read("e.csv")).remove(QRegularExpression(R"(\d\.\d+,)")),
                 "tick,time,kind,group,index,other_group,other_index,value\n31,catch,blue,0,target,0,\n"
                 "31,hit,blue,0,target,0,6\n91,hit,blue,0,target,0,6\n91,death,target,0,blue,0,\n");
        const QJsonValue early = cliJson({"run", file, "--seconds", "1"});
        QVERIFY(early["outcome"].isNull() && early["ended"].isNull() && early["target"]["health"] == 4);
        VERIFY_CONTAINS(runCli({"run", file, "--seconds", "5"}).output.toStdString(), "Lost at 1.5");
    }

    void theHashIgnoresThreadsButNotTheSeed() {
        Scenario scenario;
        scenario.groups[0].count = 10'000;
        const QString file = saved(scenario);
        const auto hashWith = [&](const QStringList& more) {
            return cliJson(QStringList{"run", file, "--seconds", "0.1"} + more)["hash"].toString();
        };
        QCOMPARE(hashWith({"--threads", "1"}), hashWith({"--threads", "5"}));
        QVERIFY(hashWith({}) != hashWith({"--set", "seed=2"}));
    }

    void tracesFromTickZeroAndKeepsNamesAsText() {
        Scenario scenario = duel("simple", 60, {100, 100}, {102, 100});
        scenario.groups[0].name = "=a,b";
        QCOMPARE(
            runCli({"run", saved(scenario), "--seconds", "0.017", "--trace", folder_.qtPath("t.csv")}).status,
            0);
        QCOMPARE(folder_.read("t.csv"), "tick,time,group,index,x,y,vx,vy\n"
                                        "0,0,target,0,102,100,0,0\n"
                                        "0,0,\"'=a,b\",0,100,100,0,0\n"
                                        "1,0.016666666666666666,target,0,102,100,0,0\n"
                                        "1,0.016666666666666666,\"'=a,b\",0,101,99,60,-60\n");
    }

    void namesAndArgumentsMayBeInAnyScript() {
        const std::string folder = "größe-追跡/";
        folder_.write(folder + "погоня.chase", formatScenario({}));
        const QString file = folder_.qtPath(folder + "погоня.chase");
        const ProgramResult result =
            runCli({"run", file, "--seconds", "0.1", "--set", "groups.0.name=κυνηγός", "--trace",
                    folder_.qtPath(folder + "след.csv")});
        VERIFY_CONTAINS(result.output.toStdString(), "κυνηγός");
        QVERIFY(QFile::exists(folder_.qtPath(folder + "след.csv")));
        VERIFY_CONTAINS(runCli({"run", folder_.qtPath("無.chase"), "--seconds", "1"}).errors.toStdString(),
                        "無.chase: cannot be read");
    }

    void badInputExitsWith2AndOneMessage() {
        const QString good = saved({});
        folder_.write("bad.chase", "{\"version\": 1, \"sead\": 1}");
        const std::vector<std::pair<QStringList, std::string>> cases{
            {{}, "subcommand"},
            {{"rum"}, "did you mean \"run\""},
            {{"run", good}, "--seconds"},
            {{"run", good, "--seconds", "nan"}, "not a number"},
            {{"run", good, "--seconds", "-1"}, "--seconds"},
            {{"run", good, "--seconds", "1", "--threads", "0"}, "--threads"},
            {{"run", good, "--seconds", "1", "--set", "groups.0.speed=-1"}, "groups.0.speed"},
            {{"run", good, "--seconds", "1", "--trace", folder_.qtPath("no/t.csv")},
             "t.csv: cannot be written"},
            {{"run", folder_.qtPath("none.chase"), "--seconds", "1"}, "none.chase: cannot be read"},
            {{"run", folder_.qtPath("bad.chase"), "--seconds", "1"}, "bad.chase: top level: unknown key"},
        };
        for (const auto& [arguments, message] : cases) {
            const ProgramResult result = runCli(arguments);
            VERIFY_CONTAINS(result.errors.toStdString(), message);
            QCOMPARE(result.status, 2);
            QCOMPARE(result.errors.count('\n'), 1);
            QVERIFY(result.output.isEmpty());
        }
    }

    void aFullDiskExitsWith1() {
#ifndef __linux__
        QSKIP("Only Linux has /dev/full.");
#endif
        const ProgramResult result = runCli({"run", saved({}), "--seconds", "1", "--trace", "/dev/full"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors.toStdString(), "No space left");
    }
};

CHASELAB_SUITE(RunCommandTest)

} // namespace chaselab::internal::test

#include "run_command_test.moc"
