#include "import/art/image_file.h"
#include "import/level/level_setting.h"
#include "tests/core/level_files.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <numbers>

namespace chaselab::internal::test {

class GodotImportTest : public QObject {
    Q_OBJECT

    /// Godot 4.6 saved these scenes, and the expected walls are where its physics finds a collision.
    static LevelWalls saved(const std::string& name) {
        return importLevel(CHASELAB_SOURCE_DIR "/tests/data/imports/godot-" + name + ".tscn").walls;
    }
    static bool isWallAt(const LevelWalls& walls, Point inLevel) {
        const Point cell = walls.toWorld(inLevel) / walls.grid.cell();
        return walls.grid.isWall(static_cast<int>(cell.x), static_cast<int>(cell.y));
    }

    static std::string scene(const std::string& resources, const std::string& nodes,
                             const std::string& root = "Node2D") {
        return doubleQuoted("[gd_scene format=3]\n" + resources + "\n[node name='R' type='" + root + "']\n" +
                            nodes);
    }
    static std::string node(const std::string& name, const std::string& type,
                            const std::string& settings = "", const std::string& parent = ".") {
        return "[node name='" + name + "' type='" + type + "' parent='" + parent + "']\n" + settings + "\n";
    }
    static std::string box() {
        return "[sub_resource type='RectangleShape2D' id='s']\nsize = Vector2(32, 32)\n";
    }
    /// It fills one cell of the first row.
    static std::string body(const std::string& name, const std::string& type, int column,
                            const std::string& shape = "") {
        return node(name, type, "position = Vector2(" + std::to_string(16 + 32 * column) + ", 16)") +
               node("S", "CollisionShape2D", "shape = SubResource('s')\n" + shape, name);
    }
    /// Tile 0:0:0 is green and solid, in cell (0, 0); tile 0:1:0 is white and has custom data, in `second`.
    std::string tiled(const std::string& setSettings = "", const std::string& second = "1, 0, 0, 0") const {
        folder_.write("project.godot", "\n");
        folder_.write("tiles.png",
                      pngOfLetters(repeated(std::string(16, 'g') + std::string(16, 'w'), 16, "/")));
        folder_.write(
            "set.tres",
            doubleQuoted(
                "[gd_resource type='TileSet' format=3]\n[ext_resource path='res://tiles.png' id='1']\n"
                "[sub_resource type='TileSetAtlasSource' id='a']\ntexture = ExtResource('1')\n"
                "0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)\n"
                "1:0/0/custom_data_0 = true\n[resource]\ncustom_data_layer_0/name = 'deep'\n"
                "sources/0 = SubResource('a')\n" +
                setSettings));
        return scene("[ext_resource path='res://set.tres' id='1']",
                     node("Map", "TileMapLayer",
                          "tile_set = ExtResource('1')\ntile_map_data = PackedByteArray(" +
                              repeated("0, ", 14) + second + ", 0, 0, 1, 0, 0, 0, 0, 0)"));
    }

    LevelFolder folder_;

private slots:
    void tilePhysicsMatchesGodotInEveryFlip() {
        const std::string half = "###..###........#......#......../................#......##......#/"
                                 "................#......##......#/........###..###........#......#";
        QCOMPARE(wallPicture(saved("flips").grid), half + "/" + half);
        const LevelWalls old = saved("old");
        QCOMPARE(wallPicture(old.grid),
                 "###..###......../................/................/........###..###/"
                 "#......#......../#......##......#/#......##......#/........#......#");
        QVERIFY(old.origin == (Point{-64, -32}));
    }

    void bodiesAreTurnedAndScaledWithTheirParents() {
        const LevelWalls walls = saved("bodies");
        const double area = 1.5 * 1.5 * (400 + 100 * std::numbers::pi + 200 + 100 * std::numbers::pi);
        VERIFY_NEAR(std::ranges::count(walls.grid.cells(), 1) * walls.grid.cell() * walls.grid.cell(), area,
                    area / 20);
        QVERIFY(isWallAt(walls, {67, -34}) && isWallAt(walls, {117, -8}) && isWallAt(walls, {30, 21}));
        QVERIFY(!isWallAt(walls, {92, -21}));
    }

    void isometricAndHexagonalTilesLieWhereGodotPutsThem() {
        const std::string cell = "2, 0, 1, 0";
        const LevelWalls diamonds =
            folder_
                .import(tiled("tile_shape = 1\ntile_layout = 5\ntile_size = Vector2i(32, 16)", cell),
                        "tile:0:1:0")
                .walls;
        QVERIFY(isWallAt(diamonds, {32, 32}) && !isWallAt(diamonds, {19, 26}));
        QVERIFY(isWallAt(folder_.import(tiled("tile_shape = 3", cell), "tile:0:1:0").walls, {48, 20}));
    }

    void wallsCanBeTakenByPhysicsLayerTileOrData() {
        const std::string text = tiled();
        QCOMPARE(folder_.picture(text), "#.");
        QCOMPARE(folder_.picture(text, "map"), "##");
        QCOMPARE(folder_.picture(text, "tile:0:1:0"), ".#");
        QCOMPARE(folder_.picture(text, "deep"), ".#");
        const Picture art = decodeArt(folder_.import(text).file->art(0).art);
        QVERIFY(art.width == 32 && art.pixels[15] == 0xff00ff00 && art.pixels[16] == 0xffffffff);
    }

    void onlyWhatStandsStillAndCollidesIsAWall() {
        folder_.write("rock.tscn", scene(box(), node("S", "CollisionShape2D", "shape = SubResource('s')"),
                                         "StaticBody2D"));
        const std::string text = scene(
            box() +
                "[ext_resource path='res://rock.tscn' id='1']\n[ext_resource path='res://gone.tscn' id='2']",
            body("A", "StaticBody2D", 0) + body("B", "Area2D", 1) +
                body("C", "StaticBody2D", 2, "disabled = true") + body("Crate", "RigidBody2D", 3) +
                node("Group", "Node2D", "position = Vector2(100, 0)") +
                "[node name='I' parent='Group' instance=ExtResource('1')]\nposition = Vector2(44, 16)\n"
                "[node name='J' parent='.' instance=ExtResource('2')]\n");
        QCOMPARE(folder_.picture(text), "#...#");
        QCOMPARE(folder_.picture(text, "physics:static-bodies,crate"), "#..##");
        const std::string notes = joined(folder_.import(text).walls.notes, " ");
        VERIFY_CONTAINS(notes, "such as \"Crate\" (1), are not walls");
        VERIFY_CONTAINS(notes, "An instanced scene is left out");
    }

    void markersAndPathsAreInTheirParentsFrames() {
        const LevelPlaces places =
            folder_
                .import(scene(box() + "[sub_resource type='Curve2D' id='c']\n_data = {\n'points': "
                                      "PackedVector2Array(0, 0, 0, 8, 0, 0, 0, 8, 0, 0, 16, 0)\n}",
                              body("A", "StaticBody2D", 0) + body("Player", "CharacterBody2D", 1) +
                                  node("Spawns", "Node2D", "position = Vector2(5, 5)") +
                                  node("0", "Marker2D", "position = Vector2(1, 2)", "Spawns") +
                                  node("Beat", "Path2D", "curve = SubResource('c')", "Spawns")))
                .file->places(0);
        QVERIFY(places.markers ==
                (std::vector<Marker>{{"Player", {48, 16}, "Player"}, {"0", {6, 7}, "Spawns"}}));
        QCOMPARE(places.routes.at(0).points.size(), 9U);
        QVERIFY(places.routes[0].points[4] == (Point{13, 11})); // The middle of the Bézier curve.
    }

    void faultsAndLimitsAreNamed() {
        VERIFY_CONTAINS(folder_.error("[gd_scene load_steps=2 format=2]\n"), "from Godot 3");
        VERIFY_CONTAINS(folder_.error("RSRC"), "save the scene as a .tscn");
        VERIFY_CONTAINS(folder_.error(scene("", "")), "no tiles and no 2D bodies");
        VERIFY_CONTAINS(folder_.error(scene("", "<<<<<<< HEAD\n")), "line 4: the file has a merge conflict");
        VERIFY_CONTAINS(folder_.error(scene("", "position = Vector2(1, x)")),
                        "line 4: \"x\" is not a number");
        VERIFY_CONTAINS(folder_.error(tiled("", "1, 0")), "ends in the middle of a cell");
        VERIFY_CONTAINS(folder_.error(scene("[ext_resource path='res://level' id='1']",
                                            "[node name='I' parent='.' instance=ExtResource('1')]")),
                        "limit of 64 levels");
    }
};

CHASELAB_SUITE(GodotImportTest)

} // namespace chaselab::internal::test

#include "godot_import_test.moc"
