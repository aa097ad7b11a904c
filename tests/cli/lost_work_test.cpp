#include "scenario/groups.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

#include <QDir>

namespace chaselab::internal::test {

#ifndef Q_MOC_RUN // It cannot read raw strings.
constexpr const char* commentedScenario = R"(// head
            {"version": 1, "title": "a // b \" /* c */", /* on
            title */
             "groups": [{"name": "a", "speed": 61 // fast
               , "count": /* few */ 2, "start": {"positions": [[1, /* in a point */ 2]]}},
               // second
               {"name": "b", "break_orbit": false /* at its default */}
               // last
             ], "routes": {"a.b": {"points": [[0, 0], [9, 9]] /* dotted */}}} // tail)";
#endif

class LostWorkTest : public QObject {
    Q_OBJECT

    static ProgramResult run(const ScratchFolder& folder, const QString& line) {
        return runProgram(CHASELAB_BIN_DIR "/chaselab-cli", line.split(' '), folder.qtPath(""));
    }

    static QStringList backupsIn(const ScratchFolder& folder) {
        return QDir(folder.qtPath("")).entryList({"*.bak"});
    }

    static std::string rowsOf(const WallGrid& grid) {
        std::string rows;
        for (int row = 0; row < grid.height(); ++row) {
            for (int column = 0; column < grid.width(); ++column) {
                rows += grid.isWall(column, row) ? '#' : '.';
            }
            rows += '\n';
        }
        return rows;
    }

    /// a.chase, in room.txt, with a wall painted and one rubbed out.
    static Scenario paintedRoom(const ScratchFolder& folder) {
        folder.write("room.txt", "#####\n#...#\n#...#\n#####\n");
        run(folder, "level room.txt --out a.chase");
        Scenario scenario = loadScenario(folder.path("a.chase"));
        scenario.world.walls.setWall(1, 1, true);
        scenario.world.walls.setWall(2, 0, false);
        saveScenario(scenario, folder.path("a.chase"));
        folder.write("room.txt", "######\n#....#\n#..#.#\n######\n");
        return scenario;
    }

private slots:
    void commentsOutliveSavingAndStayByTheirValues() {
        Scenario scenario = parseScenario(commentedScenario);
        const std::string saved = formatScenario(scenario);
        for (const char* text :
             {"// head\n", "/* on\n            title */\n  \"title\"", "// fast\n      \"speed\": 61",
              "/* few */\n      \"count\": 2", "/* in a point */", "/* at its default */", "// last",
              "/* dotted */", "// tail"}) {
            VERIFY_CONTAINS(saved, text);
        }
        QCOMPARE(formatScenario(parseScenario(saved)), saved);

        std::swap(scenario.groups[0], scenario.groups[1]);
        VERIFY_CONTAINS(formatScenario(scenario), "// fast\n      \"speed\": 61");
        scenario.groups.clear();
        VERIFY_CONTAINS(formatScenario(scenario), "// fast");
    }

    void aListCanBeSetInAFileWithComments() {
        const ScratchFolder folder;
        folder.write("a.chase", commentedScenario);
        QCOMPARE(run(folder, "run a.chase --seconds 0.1 --set groups.0.start.positions=[[5,5]]").status, 0);
    }

    void anyTextOfACommentStaysAComment() {
        Scenario scenario;
        for (const char* text : {"plain", "/* open", "/**/ 1, */", "// a\r\"seed\": 2,", "/*/"}) {
            scenario.comments = {{"seed", text}};
            QCOMPARE(parseScenario(formatScenario(scenario)).seed, 1U);
        }
    }

    void paintedCellsOutliveEveryReload() {
        const ScratchFolder folder;
        paintedRoom(folder);
        for (int time = 0; time < 2; ++time) {
            const ProgramResult result = run(folder, "level room.txt --keep a.chase --out a.chase");
            VERIFY_CONTAINS(result.output.toStdString(), "keeps 2 painted cells");
            QCOMPARE(rowsOf(loadScenario(folder.path("a.chase")).world.walls),
                     "##.###\n##...#\n#..#.#\n######\n");
        }
        run(folder, "level room.txt --keep a.chase --out a.chase --painted drop");
        QCOMPARE(rowsOf(loadScenario(folder.path("a.chase")).world.walls), folder.read("room.txt"));
    }

    void anOlderFileIsAskedAbout() {
        const ScratchFolder folder;
        Scenario old = paintedRoom(folder);
        old.level.imported = {};
        saveScenario(old, folder.path("a.chase"));
        const ProgramResult asked = run(folder, "level room.txt --keep a.chase --out b.chase");
        QCOMPARE(asked.status, 2);
        VERIFY_CONTAINS(asked.errors.toStdString(), "--painted keep");
        QVERIFY(!std::filesystem::exists(folder.path("b.chase")));
        run(folder, "level room.txt --keep a.chase --out b.chase --painted keep");
        QCOMPARE(rowsOf(loadScenario(folder.path("b.chase")).world.walls),
                 "##.###\n##..##\n#...##\n######\n");
        folder.write("room.txt", rowsOf(old.world.walls)); // With no difference there is nothing to ask.
        QCOMPARE(run(folder, "level room.txt --keep a.chase --out b.chase").status, 0);
    }

    void noOutputDestroysAnInputOrAnotherOutput() {
        const ScratchFolder folder;
        folder.write("a.chase", formatScenario(classicScenario()));
        folder.write("my.rule", "return hold()\n");
        folder.write("old.csv", "mine");
        for (const std::string name : {"keep.tmx", "keep.png"}) {
            std::filesystem::copy(CHASELAB_SOURCE_DIR "/resources/levels/" + name, folder.path(name));
        }
        const std::pair<const char*, const char*> cases[] = {
            {"run a.chase --seconds 1 --rule my.rule --trace ./my.rule", "my.rule"},
            {"run a.chase --seconds 1 --trace a.chase", "a.chase"},
            {"level keep.tmx --out keep.png", "keep.png"},
            {"map a.chase --group blue --grid 2x2 --seconds 1 --csv old.csv --png ./old.csv", "old.csv"}};
        for (const auto& [line, file] : cases) {
            const std::string before = folder.read(file);
            const ProgramResult result = run(folder, line);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors.toStdString(), "name another file");
            QVERIFY2(folder.read(file) == before, line);
        }
        QCOMPARE(backupsIn(folder), QStringList());
    }

    void anExportBacksUpOnlyWhatWasEdited() {
        const ScratchFolder folder;
        folder.write("a.chase", formatScenario(Scenario()));
        const QString line = "export a.chase --to cpp --out . --set groups.0.speed=";
        QCOMPARE(run(folder, line + "61").status, 0);
        QCOMPARE(run(folder, line + "62").status, 0);
        QCOMPARE(backupsIn(folder), QStringList());
        const std::string edited = folder.read("blue_chaser.h") + "// mine\n";
        folder.write("blue_chaser.h", edited);
        VERIFY_CONTAINS(run(folder, line + "63").output.toStdString(), "blue_chaser.h.bak");
        QCOMPARE(run(folder, line + "64").status, 0);
        QCOMPARE(backupsIn(folder), QStringList{"blue_chaser.h.bak"});
        QCOMPARE(folder.read("blue_chaser.h.bak"), edited);
    }

    void aReplacedScenarioIsBackedUpOnce() {
        for (const char* line : {"level room.txt --out a.chase", "track walk.csv --out a.chase"}) {
            const ScratchFolder folder;
            folder.write("room.txt", "###\n#.#\n###\n");
            folder.write("walk.csv", "time,x,y\n0,0,0\n1,50,50\n");
            folder.write("a.chase", "first");
            VERIFY_CONTAINS(run(folder, line).output.toStdString(), "a.chase.bak");
            QCOMPARE(run(folder, line).status, 0);
            QCOMPARE(backupsIn(folder), QStringList{"a.chase.bak"});
            folder.write("a.chase", "second");
            run(folder, line);
            QCOMPARE(folder.read("a.chase.bak") + folder.read("a.chase.2.bak"), "firstsecond");
        }
    }
};

CHASELAB_SUITE(LostWorkTest)

} // namespace chaselab::internal::test

#include "lost_work_test.moc"
