#include "import/art/image_file.h"
#include "tests/support/chases.h"
#include "tests/support/cli_json.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QSize>
#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    QString orbit_ = CHASELAB_SOURCE_DIR "/resources/lessons/04-orbiting-shot.chase";
    QString pursuit_ = folder_.qtPath("pursuit.chase");

private slots:
    void initTestCase() {
        saveScenario(runner("line-of-sight", 100, {300, 0}, {0, 60}), folder_.path("pursuit.chase"));
    }

    void explainGivesAFixThatCanBePassedToSet() {
        const QJsonValue finding = cliJson({"explain", orbit_, "--seconds", "10"})["findings"][0];
        QVERIFY(finding["group"] == "shot" && finding["kind"] == "orbit" &&
                finding["fix"]["groups.0.break_orbit"] == true);
        QCOMPARE(runCli({"explain", orbit_, "--seconds", "10", "--set", "groups.0.break_orbit=true"}).output,
                 "No findings.\n");
    }

    void mapWritesATableAndAPicture() {
        const QJsonValue summary =
            cliJson({"map", pursuit_, "--seconds", "2", "--group", "blue", "--grid", "4x3", "--csv",
                     folder_.qtPath("m.csv"), "--png", folder_.qtPath("m.png")});
        QCOMPARE(summary["cells"], 12);
        VERIFY_CONTAINS(folder_.read("m.csv"), "\n50,333.3333333333333,\n");
        const Picture picture = decodeImage(folder_.read("m.png"));
        QCOMPARE(QSize(picture.width, picture.height), QSize(4, 3));
        QCOMPARE(picture.pixels[2 * 4 + 0], 0xff707070U);
        QVERIFY((picture.pixels[3] >> 8U & 0xffU) > 0x72); // In the quicker half of the scale.
    }

    void mapNeedsAGroupOnlyAmongSeveral() {
        QCOMPARE(cliJson({"map", pursuit_, "--seconds", "2", "--grid", "4x3"}),
                 cliJson({"map", pursuit_, "--seconds", "2", "--grid", "4x3", "--group", "blue"}));
        folder_.write("two.chase", R"({"version": 1, "groups": [{"name": "a"}, {"name": "b"}]})");
        const ProgramResult result =
            runCli({"map", folder_.qtPath("two.chase"), "--seconds", "2", "--grid", "4x3"});
        VERIFY_CONTAINS(result.errors.toStdString(), "--group: choose one of \"a\", \"b\"");
        QCOMPARE(result.status, 2);
    }

    void sweepTuneAndRatesAgreeWithTheory() {
        const QJsonValue row =
            cliJson({"sweep", pursuit_, "--seconds", "5", "--vary", "groups.0.speed=50:150:3", "--csv",
                     folder_.qtPath("s.csv")})["rows"][1];
        QCOMPARE(row["values"]["groups.0.speed"], 100);
        VERIFY_NEAR(row["metrics"]["median_catch"].toDouble(), 4.6625, 0.01);
        QCOMPARE(std::ranges::count(folder_.read("s.csv"), '\n'), 4);

        const QJsonValue tuning =
            cliJson({"tune", pursuit_, "--seconds", "6", "--vary", "groups.0.speed=60:200", "--goal",
                     "median_catch=4", "--goal", "blue.caught>=90%"});
        VERIFY_NEAR(tuning["values"]["groups.0.speed"].toDouble(), 108.1, 0.3);
        QVERIFY(tuning["met"].toBool());
        QVERIFY(cliJson({"rates", pursuit_, "--seconds", "5"})["groups"][0]["warning"].isNull());
    }

    void statesCanBeTunedAndMapped() {
        Scenario scenario = runner("line-of-sight", 100, {300, 0}, {-50, 0});
        scenario.tickRate = 60;
        scenario.groups[0].states = {{.name = "sleep", .next = {{"target.distance < 100", "Mk. 2"}}},
                                     {.name = "Mk. 2"}};
        saveScenario(scenario, folder_.path("sleeper.chase"));
        const QString file = folder_.qtPath("sleeper.chase");
        const QString range = "groups.0.states.0.next.0.numbers.0";
        const QJsonValue tuning = cliJson({"tune", file, "--seconds", "5", "--vary", range + "=60:250",
                                           "--goal", "blue.time_until:Mk. 2=3"});
        VERIFY_NEAR(tuning["values"][range].toDouble(), 150, 2);
        VERIFY_NEAR(tuning["metrics"]["time_in:sleep"].toDouble(), 3, 0.04);
        // Of 16 cells of side 100, only the nearest has its centre within 100 of the corner.
        QCOMPARE(cliJson({"map", file, "--seconds", "1", "--group", "blue", "--grid", "4x4",
                          "--notice"})["noticed"],
                 1);
    }

    void badArgumentsExitWith2AndWriteNothing() {
        const QString out = folder_.qtPath("none.csv");
        const std::vector<std::pair<QStringList, std::string>> cases{
            {{"map", "--group", "blu", "--grid", "2x2"}, "did you mean \"blue\""},
            {{"map", "--group", "blue", "--grid", "2"}, "must be WxH"},
            {{"map", "--group", "blue", "--grid", "9999x9999"}, "2,000,000"},
            {{"sweep", "--vary", "groups.0.speed=1:2", "--csv", out}, "KEY=FROM:TO:STEPS"},
            {{"sweep", "--vary", "groups.0.sped=1:2:2", "--csv", out}, "did you mean"},
            {{"run", "--trace", pursuit_}, "would replace"},
            {{"map", "--group", "blue", "--grid", "2x2", "--png", pursuit_}, "would replace"},
            {{"sweep", "--vary", "groups.0.speed=1:2:2", "--csv", pursuit_}, "would replace"},
            {{"tune", "--vary", "groups.0.speed=1:2", "--goal", "median=1"}, "unknown metric"},
            {{"tune", "--vary", "groups.0.speed=1:2", "--goal", "share_caught=70"}, "from 0 to 1"},
        };
        for (const auto& [arguments, message] : cases) {
            const ProgramResult result =
                runCli(QStringList{arguments[0], pursuit_, "--seconds", "1"} + arguments.mid(1));
            VERIFY_CONTAINS(result.errors.toStdString(), message);
            QCOMPARE(result.status, 2);
        }
        QVERIFY(!QFile::exists(out));
    }

    void anInterruptedJobLeavesTheEarlierFile() {
#ifdef _WIN32
        QSKIP("QProcess cannot interrupt a console program on Windows.");
#endif
        const ScratchFolder output;
        output.write("s.csv", "earlier");
        const auto fileCount = [&] {
            return std::distance(std::filesystem::directory_iterator(output.path("")), {});
        };
        QProcess sweep;
        sweep.start(CHASELAB_BIN_DIR "/chaselab-cli",
                    {"sweep", pursuit_, "--seconds", "1000000", "--vary", "groups.0.speed=1:2:9", "--csv",
                     output.qtPath("s.csv")});
        QTRY_COMPARE(fileCount(), 2);
        sweep.terminate();
        QVERIFY(sweep.waitForFinished(patience));
        QCOMPARE(sweep.exitCode(), 1);
        QCOMPARE(output.read("s.csv"), "earlier");
        QCOMPARE(fileCount(), 1);
    }
};

CHASELAB_SUITE(AnalysisCommandsTest)

} // namespace chaselab::internal::test

#include "analysis_commands_test.moc"
