#include "import/level/level_setting.h"
#include "tests/core/level_files.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class LevelKindsTest : public QObject {
    Q_OBJECT

    static std::string tile(int id, const std::string& className, const std::string& property = "",
                            const std::string& value = "true") {
        return "<tile id='" + std::to_string(id - 1) + "' type='" + className + "'>" +
               (property.empty()
                    ? ""
                    : "<properties><property name='" + property + "' value='" + value + "'/></properties>") +
               "</tile>";
    }
    /// 1 is grass, 2 rock, 3 water that collides, 4 forest with a cost, 5 only a cost, 6 one-way, and 7 a
    /// ladder.
    static std::string map(const std::string& gids, const std::string& more = "") {
        return tmxMap(int(std::ranges::count(gids, ',')) + 1, 1,
                      "<tileset firstgid='1'>" + tile(2, "", "collides") + tile(3, "Water", "collides") +
                          tile(4, "Forest", "movement_cost", "3") + tile(5, "", "moveCost", "5") +
                          tile(6, "", "one_way") + tile(7, "", "type", "ladder") + "</tileset>" +
                          tmxLayer("a", gids) + more);
    }
    static std::string door(const std::string& name, int column, const std::string& inside = "") {
        return "<object name='" + name + "' x='" + std::to_string(16 * column + 2) +
               "' width='12' height='16'>" + inside + "</object>";
    }
    static std::string doors(const std::string& objects) {
        return "<objectgroup name='things'>" + objects + "</objectgroup>";
    }

    ImportedLevel import(const std::string& text, const LevelChoices& choices) const {
        return importLevel(folder_.write("level", text), choices);
    }

    LevelFolder folder_;

private slots:
    void tiledClassesAndPropertiesAreKinds() {
        const ImportedLevel level = folder_.import(map("1,2,3,4,5,6,7"));
        QCOMPARE(kindsInRow(level.walls), "floor, wall, water, forest, cost 5, platform, ladder");
        const Scenario chase = guessedChase(level);
        QVERIFY(kindCalled(chase.world, "water") == (TerrainKind{.name = "water", .speed = 0}));
        QCOMPARE(kindCalled(chase.world, "forest").cost, 2);
        QCOMPARE(kindCalled(chase.world, "cost 5").cost, 4);
        QCOMPARE(chase.world.terrain.size(), 5U);
        QVERIFY(parseScenario(formatScenario(chase)) == chase);
    }

    void aLayerThatIsOnlyAPictureStopsNobody() {
        const ImportedLevel level =
            folder_.import(map("2,1,1,1", tmxLayer("Water", "1,1,0,0") + tmxLayer("Doors", "0,0,0,1")));
        QCOMPARE(kindsInRow(level.walls), "wall, water, floor, floor");
        QCOMPARE(kindCalled(guessedChase(level).world, "water").speed, 1);
        QVERIFY(level.walls.doors.at("door").open);
        VERIFY_CONTAINS(joined(level.walls.notes, " "), "Nothing in the level makes \"water\" solid");
        const ImportedLevel solid = folder_.import(map("2,1", tmxLayer("Water collision", "0,1")));
        QCOMPARE(kindCalled(guessedChase(solid).world, "water").speed, 0);
    }

    void theUsersChoiceComesBeforeTheGuess() {
        const std::string text = map("1,2,3,4", tmxLayer("obstacles", "0,0,0,1"));
        const auto row = [&](const std::string& source, const std::string& kind) {
            return kindsInRow(import(text, {.kinds = {{source, kind}}}).walls);
        };
        QCOMPARE(row("tile:2", "low wall"), "floor, low wall, water, wall");
        QCOMPARE(row("tile:2,3", "floor"), "floor, floor, floor, wall");
        QCOMPARE(row("water", "floor"), "floor, wall, wall, wall");
        QCOMPARE(row("obstacles", "ice"), "floor, wall, water, ice");
        QCOMPARE(row("a", "mud"), "mud, wall, water, wall");
        VERIFY_CONTAINS(inputErrorOf([&] { row("ise", "ice"); }), "there is no wall source \"ise\"");
        const ImportedLevel grid = import(
            "#~,+\n#..+\n", {.kinds = {{"tile:~", "water"}, {"tile:comma", "mud"}, {"tile:+", "door"}}});
        QCOMPARE(kindsInRow(grid.walls), "wall, water, mud, floor");
        QVERIFY(grid.walls.doors.at("door") == (Door{{30, 0}, {40, 20}}));
    }

    void objectsAreDoorsAndFillWholeCells() {
        const LevelWalls walls =
            folder_
                .import(map(
                    "2,1,2,1,1",
                    doors(
                        door("Gate", 1) +
                        door("Gate", 2, "<properties><property name='open' value='true'/></properties>") +
                        door("BossDoor", 3, "<properties><property name='open' value='true'/></properties>") +
                        door("door key", 4))))
                .walls;
        QCOMPARE(walls.grid.cell(), 16);
        QCOMPARE(wallPicture(walls.grid), "#....");
        QCOMPARE(walls.doors.size(), 3U);
        QVERIFY(walls.doors.at("Gate") == (Door{{16, 0}, {32, 16}}));
        QVERIFY(!walls.doors.at("Gate-2").open &&
                walls.doors.at("BossDoor").open); // The first lies on a wall.
    }

    void ldtkValuesAndEntitiesAreKindsAndDoors() {
        const ImportedLevel level = folder_.import(doubleQuoted(
            "{'defs':{'layers':[{'uid':7,'intGridValues':[{'value':1,'identifier':'walls'},{'value':2,'"
            "identifier':'water'},"
            "{'value':3,'identifier':'platform'}]}]},'levels':[{'identifier':'L','layerInstances':["
            "{'__identifier':'Things','__type':'Entities','__gridSize':8,'entityInstances':["
            "{'__identifier':'Door','px':[24,0],'__pivot':[0,0],'width':8,'height':8},"
            "{'__identifier':'Pool','__tags':['lava'],'px':[32,0],'__pivot':[0,0],'width':8,'height':8}]},"
            "{'__identifier':'Grid','__type':'IntGrid','layerDefUid':7,'__cWid':5,'__cHei':1,'__gridSize':8,"
            "'intGridCsv':[1,2,3,0,0]}]}]}"));
        QCOMPARE(kindsInRow(level.walls), "wall, water, platform, floor, lava");
        QVERIFY(level.walls.doors.at("Door") == (Door{{24, 0}, {32, 8}}));
    }

    void godotTerrainsCustomDataAndAreasAreKinds() {
        const ImportedLevel level = folder_.import(doubleQuoted(
            "[gd_scene format=3]\n[sub_resource type='TileSetAtlasSource' id='a']\n"
            "0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)\n"
            "1:0/0/terrain_set = 0\n1:0/0/terrain = 0\n1:0/0/custom_data_0 = 0.25\n2:0/0/custom_data_1 = "
            "'lava'\n"
            "[sub_resource type='TileSet' id='t']\nterrain_set_0/terrain_0/name = "
            "'Sand'\ncustom_data_layer_0/name = "
            "'speed_modifier'\ncustom_data_layer_1/name = 'type'\nsources/0 = SubResource('a')\n"
            "[sub_resource type='RectangleShape2D' id='s']\nsize = Vector2(16, 16)\n[node name='R' "
            "type='Node2D']\n"
            "[node name='Map' type='TileMapLayer' parent='.']\ntile_set = SubResource('t')\ntile_map_data = "
            "PackedByteArray(" +
            repeated("0, ", 14) +
            "1,0,0,0,0,0,1,0,0,0,0,0, 2,0,0,0,0,0,2,0,0,0,0,0, 3,0,0,0,0,0,3,0,0,0,0,0)\n"
            "[node name='Ladder' type='Area2D' parent='.']\nposition = Vector2(56, 8)\n"
            "[node name='S' type='CollisionShape2D' parent='Ladder']\nshape = SubResource('s')\n"));
        QCOMPARE(kindsInRow(level.walls), "wall, sand, lava, ladder");
        QCOMPARE(kindCalled(guessedChase(level).world, "sand").speed, 0.25);
    }

    void nobodyStartsInWaterOrBehindAShutDoor() {
        const Scenario chase = guessedChase(folder_.import(map("3,3,1,1,1,1,1,2", doors(door("Gate", 5)))));
        std::vector<Point> places = chase.groups[0].start.positions;
        places.push_back(chase.target.position);
        QCOMPARE(places.size(), 201U);
        QVERIFY(std::ranges::all_of(places, [](Point place) { return place.x > 32 && place.x < 80; }));
    }

    void aReloadKeepsTheChoicesAndTheSettingsOfKindsAndDoors() {
        const std::string more = tmxLayer("b", "0,0,0,0,0,1");
        Scenario chase = guessedChase(
            import(map("1,3,1,1,2,1", more + doors(door("Gate", 2) + door("Old gate", 3))),
                   {.walls = {"collides", "b"}, .kinds = {{"tile:2", "pit"}, {"name:door", "door"}}}));
        chase = parseScenario(formatScenario(chase));
        chase.world.terrain.at('~').speed = 0.3;
        chase.world.doors.at("Gate").openWhen = "time > 2";
        chase.world.doors["mine"] = {{0, 0}, {16, 16}};
        chase.groups[0].body.opens = {"Old gate", "mine"};
        QVERIFY(reloadLevel(chase).scenario.world == chase.world);

        folder_.write("level", map("1,1,4,1,3,1", more + doors(door("Gate", 1))));
        const ReloadedLevel after = reloadLevel(chase);
        const World& world = after.scenario.world;
        validate(after.scenario);
        QCOMPARE(kindsInRow({.grid = world.walls, .terrain = world.terrain}),
                 "floor, floor, forest, floor, water, wall");
        QCOMPARE(kindCalled(world, "water").speed, 0.3);
        QVERIFY(world.doors.at("Gate") == (Door{{16, 0}, {32, 16}, false, "time > 2"}));
        QCOMPARE(world.doors.size(), 2U);
        QVERIFY(after.scenario.groups[0].body.opens == std::vector<std::string>{"mine"});
        VERIFY_CONTAINS(joined(after.notes, " "), "no longer has \"tile:2\"");
    }

    void aSideViewIsOfferedAndGivesJumpsOfFourTiles() {
        const std::string hill = repeated("........\n", 6) + "..##....\n########\n";
        QCOMPARE(folder_.import(hill).whySideView, "it has ground below and sky above");
        QCOMPARE(folder_.import("########\n" + repeated("#......#\n", 7) + "########\n").whySideView, "");
        QCOMPARE(folder_.import(map("2,7,7,7")).whySideView, "it has ladders");
        QCOMPARE(guessedChase(folder_.import(hill)).world.gravity, 0);
        const Scenario chase = guessedChase(import(hill, {.sideView = true}));
        validate(chase);
        for (const double jump : {chase.target.body.jump, chase.groups[0].body.jump}) {
            VERIFY_NEAR(jump * jump / (2 * chase.world.gravity), 45, 1);
        }
    }
};

CHASELAB_SUITE(LevelKindsTest)

} // namespace chaselab::internal::test

#include "level_kinds_test.moc"
