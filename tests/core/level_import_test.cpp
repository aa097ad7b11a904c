#include "import/level/level_scenario.h"
#include "tests/core/level_files.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class LevelImportTest : public QObject {
    Q_OBJECT

    static std::string ldtkLevel(const std::string& name, const std::string& cells) {
        return "{'identifier':'" + name +
               "','layerInstances':[{'__identifier':'Things','__type':'Entities'},"
               "{'__identifier':'Grid','__type':'IntGrid','layerDefUid':7,'__cWid':2,'__cHei':2,'__gridSize':"
               "8,'intGridCsv':[" +
               cells + "]}]}";
    }
    static std::string ldtkProject(const std::string& rest) {
        return doubleQuoted("{'defs':{'layers':[{'uid':7,'intGridValues':[{'value':1,'identifier':'dirt'},"
                            "{'value':3,'identifier':null},{'value':2,'identifier':'Ladder'}]}]}," +
                            rest + "}");
    }

    LevelFolder folder_;

private slots:
    void movingAiKnowsEveryTerrain() {
        QCOMPARE(folder_.picture("type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n"), "..../####");
        QCOMPARE(
            folder_.picture("\xEF\xBB\xBFType octile\r\nWIDTH\t2\r\nheight 2\r\n\r\nmap\r\n.@ \r\n\r\n@."),
            ".#/#.");
    }

    void movingAiFaultsNameTheirLine() {
        const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
        VERIFY_CONTAINS(folder_.error(header + "..\n.\n"), "line 6: the row has 1 cells");
        VERIFY_CONTAINS(folder_.error(header + "..\n.x\n"), "line 6, column 2: \"x\"");
        VERIFY_CONTAINS(folder_.error(header + "..\n"), "ends after 1 of its 2 rows");
        VERIFY_CONTAINS(folder_.error(header + "..\n..\n..\n"), "line 7");
        VERIFY_CONTAINS(folder_.error("type octile\nheight 2000000000\nwidth 2\nmap\n"), "4096 x 4096");
    }

    void aLadderIsNotAWall() {
        const std::string project = ldtkProject("'levels':[" + ldtkLevel("One", "0,1,2,3") + "]");
        QCOMPARE(folder_.picture(project), ".#/.#");
        QCOMPARE(folder_.import(project).walls.grid.cell(), 8.0);
        QCOMPARE(folder_.picture(project, "grid:ladder,3"), "../##");
        VERIFY_CONTAINS(folder_.error(project, "Grid:9"), "it has 1 (dirt), 2 (Ladder), 3");
    }

    void levelsAreFoundInEveryWorld() {
        const std::string project =
            ldtkProject("'levels':[],'worlds':[{'identifier':'A','levels':[" + ldtkLevel("One", "1,0,0,0") +
                        "]},{'identifier':'B','levels':[" + ldtkLevel("One", "0,1,0,0") + "," +
                        ldtkLevel("Two", "0,0,1,0") + "]}]");
        QCOMPARE(folder_.picture(project), "#./..");
        QCOMPARE(folder_.picture(project, {}, "b/one"), ".#/..");
        QCOMPARE(folder_.picture(project, {}, "two"), "../#.");
        VERIFY_CONTAINS(folder_.error(project, {}, "One"), "could be \"A/One\" or \"B/One\"");
        VERIFY_CONTAINS(folder_.error(project, {}, "Twi"), "\"Two\"");
    }

    void externalLevelsAreReadWhenChosen() {
        folder_.write("niveau é.ldtkl", doubleQuoted(ldtkLevel("One", "1,2,0,0")));
        const std::string project = ldtkProject(
            "'levels':[{'identifier':'One','layerInstances':null,'externalRelPath':'niveau é.ldtkl'},"
            "{'identifier':'Gone','externalRelPath':'gone'},{'identifier':'Loop','externalRelPath':'level'}"
            "]");
        QCOMPARE(folder_.picture(project), "#./..");
        VERIFY_CONTAINS(folder_.error(project, {}, "Gone"), "gone: cannot be read");
        VERIFY_CONTAINS(folder_.error(project, {}, "Loop"), "not an LDtk level");
    }

    void anIntGridOfTheWrongLengthIsRefused() {
        VERIFY_CONTAINS(folder_.error(ldtkProject("'levels':[" + ldtkLevel("One", "0,1,2") + "]")),
                        "level \"One\": layer \"Grid\": intGridCsv: it holds 3 cells");
    }

    void everyoneStartsInTheMainArea() {
        const ImportedLevel level =
            folder_.import("height 5\nwidth 9\nmap\n@@@@@@@@@\n@.@.....@\n@.@.@@@.@\n@.@.....@\n@@@@@@@@@");
        const Scenario scenario = levelScenario(level.walls, "Ring");
        const Group& group = scenario.groups.at(0);
        QCOMPARE(group.navigation, Navigation::FlowField);
        QVERIFY(group.radius < 5 && scenario.target.radius < 5);
        std::vector<Point> places = group.start.positions;
        QCOMPARE(places.size(), 200U);
        places.push_back(scenario.target.position);
        for (const Point place : places) {
            QVERIFY(place.x > 30 && !level.walls.grid.isWall(int(place.x / 10), int(place.y / 10)));
        }
        QVERIFY(parseScenario(formatScenario(scenario)) == scenario);
    }

    void aLevelWithNoFloorStillMakesAScenario() {
        const Scenario scenario = levelScenario(folder_.import("height 1\nwidth 1\nmap\n@").walls, "Rock");
        QCOMPARE(inputErrorOf([&] { validate(scenario); }), "(no error)");
    }

    void withOnlyBadGroundTheTargetStillStartsOutsideTheWalls() {
        LevelWalls pit{.grid = wallsFrom({".##", "###", "###"}, 10)};
        pit.voids = wallsFrom({"###", "###", "###"}, 10);
        QVERIFY(levelScenario(pit, "Pit").target.position == (Point{5, 5}));
        LevelWalls lava{.grid = pit.grid, .terrain = {{'^', {.name = "lava", .damage = 20}}}};
        lava.grid.setKind(0, 0, '^');
        QVERIFY(levelScenario(lava, "Lava").target.position == (Point{5, 5}));
    }
};

CHASELAB_SUITE(LevelImportTest)

} // namespace chaselab::internal::test

#include "level_import_test.moc"
