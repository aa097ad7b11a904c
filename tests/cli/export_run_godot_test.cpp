// Exports into one Godot project, and plays it in one run of Godot 4. The cases are in
// tests/data/godot/games.gd.
#include "io/files.h"
#include "tests/support/cli_json.h"
#include "tests/support/examples.h"
#include "tests/support/godot.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <QRegularExpression>

namespace chaselab::internal::test {

class ExportRunGodotTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    QString output_;
    QString errors_;

    void copyIn(const std::string& name, const std::string& into = "") {
        folder_.write(into + name, readFileBytes(CHASELAB_SOURCE_DIR "/tests/data/godot/" + name));
    }

    ProgramResult exportInto(const std::string& scenario, const std::string& folder,
                             const QStringList& more = {}) {
        return runCli(QStringList{"export", folder_.qtPath(scenario), "--to", "godot", "--out",
                                  folder_.qtPath(folder)} +
                      more);
    }

    static std::string hashAfter(const QString& file, double seconds) {
        return cliJson({"run", file, "--seconds", QString::number(seconds, 'g', 17)})["hash"]
            .toString("none")
            .toStdString();
    }

private slots:
    void initTestCase() {
        std::filesystem::create_directory(folder_.path("game"));
        folder_.write("game/project.godot", "config_version=5\n");
        for (const char* name : {"fight.chase", "ring.chase", "side.chase", "odd-names.chase"}) {
            copyIn(name);
        }
        copyIn("games.gd", "game/");
        copyIn("room.tscn", "game/");
        const ProgramResult imported = runCli({"level", folder_.qtPath("game/room.tscn"), "--patrol", "Beat",
                                               "--out", folder_.qtPath("room.chase")});
        QVERIFY2(imported.status == 0, imported.errors);
        for (const ProgramResult& exported :
             {exportInto("fight.chase", "game/fight"), exportInto("ring.chase", "game/ring"),
              exportInto("odd-names.chase", "game/odd"), exportInto("side.chase", "game/side"),
              exportInto("room.chase", "game/room", {"--set", "groups.0.name=guard"})}) {
            QVERIFY2(exported.status == 0, exported.errors);
        }
        std::string hashes;
        for (const std::filesystem::path& file : lessonsAndTemplates()) {
            const Scenario scenario = loadScenario(file);
            const int ticks = ticksToCompare(scenario);
            hashes += file.string() + '\t' + std::to_string(ticks) + '\t' +
                      std::to_string(scenario.tickRate) + '\t' +
                      hashAfter(file.c_str(), 1.0 * ticks / scenario.tickRate) + '\n';
        }
        folder_.write("game/hashes.txt", hashes);
        const ProgramResult scanned = runGodot({"--import"}, folder_.qtPath("game"));
        const ProgramResult played =
            runGodot({"--fixed-fps", "60", "-s", "games.gd"}, folder_.qtPath("game"));
        output_ = played.output;
        errors_ = scanned.errors + played.errors;
    }

    void godotComplainsOfNothing() { QCOMPARE(errors_, ""); }

    void whatGamesDo_data() {
        const QString script = QString::fromStdString(folder_.read("game/games.gd"));
        QTest::addColumn<QString>("name");
        for (const auto& found : QRegularExpression("func case_(\\w+)").globalMatch(script)) {
            QTest::newRow(qPrintable(found.captured(1))) << found.captured(1);
        }
    }

    void whatGamesDo() {
        QFETCH(QString, name);
        QCOMPARE(QRegularExpression("case " + name + ": (.*)").match(output_).captured(1), "ok");
    }

    void aRecordingReplaysToTheGamesHash() {
        const QRegularExpressionMatch run = QRegularExpression("recorded (\\d+) (\\w+)").match(output_);
        QVERIFY(run.captured(1).toInt() > 200);
        QCOMPARE(hashAfter(folder_.qtPath("game/run.chase"), run.captured(1).toInt() / 60.0),
                 run.captured(2).toStdString());
        const ProgramResult explained =
            runCli({"explain", folder_.qtPath("game/run.chase"), "--seconds", "4"});
        QVERIFY2(explained.status == 0, explained.errors);
    }

    void aProjectHasOneAddOnAndKeepsItsSettings() {
        QVERIFY(exists(folder_.path("game/addons/chaselab/chaselab.gdextension")));
        QVERIFY(!exists(folder_.path("game/fight/addons")) &&
                !exists(folder_.path("game/fight/project.godot")));
        QCOMPARE(exportInto("fight.chase", "alone").status, 0);
        QVERIFY(exists(folder_.path("alone/addons/chaselab/chase_world.gd")));
        VERIFY_CONTAINS(folder_.read("alone/project.godot"), "res://hunter_demo.tscn");
    }

    void exportingAgainLeavesTheUsersFiles() {
        folder_.write("game/fight/hunter_enemy.gd", "mine");
        folder_.write("game/fight/hunter_enemy.tscn", "mine too");
        QCOMPARE(exportInto("fight.chase", "game/fight", {"--set", "groups.0.speed=77"}).status, 0);
        QCOMPARE(folder_.read("game/fight/hunter_enemy.gd"), "mine");
        QCOMPARE(folder_.read("game/fight/hunter_enemy.tscn"), "mine too");
        QCOMPARE(loadScenario(folder_.path("game/fight/fight.chase")).groups[0].speed, 77);
        VERIFY_CONTAINS(folder_.read("game/fight/hunter_settings.gd"), "var speed: float = 77.0");
    }

    void aScenarioInTheGamesFolderIsNeverWrittenOver() {
        const std::string before = folder_.read("fight.chase");
        QCOMPARE(exportInto("fight.chase", "").status, 0);
        VERIFY_CONTAINS(exportInto("fight.chase", "", {"--set", "groups.0.speed=77"}).errors.toStdString(),
                        "save your changes");
        QCOMPARE(folder_.read("fight.chase"), before);
    }
};

CHASELAB_SUITE(ExportRunGodotTest)

} // namespace chaselab::internal::test

#include "export_run_godot_test.moc"
