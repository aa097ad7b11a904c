#include "import/art/image_file.h"
#include "import/level/level_setting.h"
#include "tests/core/level_files.h"
#include "tests/support/suite.h"
#include "text/words.h"

#include <QRegularExpression>

namespace chaselab::internal::test {

/// Levels that are easily misread. Godot 4.6 saved the scenes, and its physics gave the answers.
class LevelFaultsTest : public QObject {
    Q_OBJECT

    static std::filesystem::path pathOf(const std::string& name) {
        return CHASELAB_SOURCE_DIR "/tests/data/levels/" + name +
               (name.starts_with("godot") ? "/level.tscn" : "");
    }
    static ImportedLevel sample(const std::string& name, const LevelChoices& choices = {}) {
        return importLevel(pathOf(name), choices);
    }
    static double tilesOf(const ImportedLevel& level, const std::string& kind = "wall") {
        return cellsOfKind(level, kind) * level.walls.grid.cell() * level.walls.grid.cell() / (16 * 16);
    }
    static bool isWallAt(const ImportedLevel& level, Point place) {
        return level.walls.cellAt(place) == WallGrid::wallCell;
    }

    /// A room of `side` px in whose middle two blocks stand `gap` apart, from `at` on. One corner is slanted,
    /// so that no grid is exact.
    static std::string twoBlocks(int side, double at, double gap, bool upright) {
        const auto box = [upright](double x, double y, double width, double height) {
            return QString(upright ? "<object x='%1' y='%2' width='%3' height='%4'/>"
                                   : "<object y='%1' x='%2' height='%3' width='%4'/>")
                .arg(x)
                .arg(y)
                .arg(width)
                .arg(height)
                .toStdString();
        };
        return tmxMap(side / 16, side / 16,
                      "<objectgroup name='walls'><object><polygon points='0,0 9,0 0,9'/></object>" +
                          box(320, 0, 32, at) + box(320, at + gap, 32, side - at - gap) + "</objectgroup>");
    }

    LevelFolder folder_;

private slots:
    void theWallsAreThoseOfTheGame() {
        for (const auto& [name, tiles] : std::map<std::string, double>{{"godot-layers", 41},
                                                                       {"godot-small-walls-layer", 38},
                                                                       {"tiled-small-walls.tmx", 38},
                                                                       {"godot-small-walls-node", 39},
                                                                       {"tiled-combine.tmx", 53},
                                                                       {"godot-combine", 53},
                                                                       {"godot-stale-path", 38},
                                                                       {"godot-subviewport", 38},
                                                                       {"godot-route1", 37},
                                                                       {"godot-disabled-branch", 34},
                                                                       {"godot-canvas-layer", 39},
                                                                       {"tiled-class-default/map.tmx", 38},
                                                                       {"ldtk-enum-tags.ldtk", 24}}) {
            QVERIFY2(tilesOf(sample(name)) == tiles, name.c_str());
        }
        QCOMPARE(tilesOf(sample("ldtk-enum-tags.ldtk", {.walls = {"Solid"}})), 24);
        QCOMPARE(tilesOf(sample("ldtk-enum-tags.ldtk", {.walls = {"Tiles"}, .kinds = {{"tile:0", "floor"}}})),
                 24);
        const QString tagged = QString::fromStdString(readTextFile(pathOf("ldtk-enum-tags.ldtk")));
        const QString withPoints = QString(tagged).replace(QRegularExpression("(\"uid\": \\d+)"), "\\1.0");
        QVERIFY(withPoints != tagged);
        QCOMPARE(tilesOf(folder_.import(withPoints.toStdString())), 24);
    }

    void sourcesCombineAndNoneIsDroppedInSilence() {
        QCOMPARE(tilesOf(sample("tiled-combine.tmx", {.walls = {"Walls", "Obstacles", "tile-shapes"}})), 53);
        QCOMPARE(tilesOf(sample("tiled-combine.tmx", {.walls = {"Walls", "Obstacles"}})), 49);
        QCOMPARE(tilesOf(sample("godot-combine", {.walls = {"physics", "Obstacles"}})), 53);
        const ImportedLevel hidden = folder_.import(
            tmxMap(3, 1, tmxLayer("walls", "1,1,0") + tmxLayer("collision", "0,0,1", "visible='0'")));
        QCOMPARE(wallPicture(hidden.walls.grid), "..#");
        VERIFY_CONTAINS(joined(hidden.walls.notes, " "), "otherwise: \"walls\"");
        for (const char* name : {"godot-small-walls-layer", "tiled-small-walls.tmx"}) {
            VERIFY_CONTAINS(joined(sample(name).walls.notes, " "),
                            "left out, since the level marks its walls otherwise: \"Walls\"");
        }
    }

    void layersThatTheEnemiesPassAreKinds() {
        const ImportedLevel level = sample("godot-layers");
        QCOMPARE(tilesOf(level, "water"), 5);
        QCOMPARE(tilesOf(level, "pickups"), 1);
        const Scenario chase = guessedChase(level);
        QCOMPARE(kindCalled(chase.world, "water").speed, 1);
        QVERIFY(chase.target.position == (Point{136, 72}));
    }

    void theMaskDecidesWhicheverLayerTheGroundIsOn() {
        const std::string text = readTextFile(pathOf("godot-layers"));
        folder_.write("project.godot", readTextFile(pathOf("godot-layers").parent_path() / "project.godot"));
        QCOMPARE(tilesOf(folder_.import(text + "[node name=\"Enemy\" parent=\".\"]\ncollision_mask = 8\n")),
                 1);
        const ImportedLevel wader =
            folder_.import(text + "[node name=\"Enemy\" parent=\".\"]\ncollision_mask = 5\n");
        QCOMPARE(kindCalled(guessedChase(wader).world, "water").speed, 0);

        // The enemy is in a scene of its own, and the player, unlike it, cannot swim.
        folder_.write("slime_enemy.tscn",
                      "[gd_scene format=3]\n[node name=\"S\" type=\"CharacterBody2D\"]\n");
        const Scenario chase =
            guessedChase(folder_.import(text.substr(0, text.find("[node name=\"Player\"")) +
                                        "[node name=\"Player\" type=\"CharacterBody2D\" "
                                        "parent=\".\"]\nposition = Vector2(24, 24)\ncollision_mask = 5\n"));
        QCOMPARE(kindCalled(chase.world, "water").speed, 1);
        QCOMPARE(chase.target.body.terrain.at("water"), 0);
    }

    void everyoneStartsOnTheFloor() {
        const Scenario chase = guessedChase(sample("godot-void"));
        const WallGrid floor = sample("godot-void", {.walls = {"Floor"}}).walls.grid;
        std::vector<Point> places = chase.groups[0].start.positions;
        QCOMPARE(places.size(), 200U);
        places.push_back(chase.target.position);
        for (const Point place : places) {
            QVERIFY(floor.isWall(int(place.x / 16), int(place.y / 16)));
        }
        QCOMPARE(tilesOf(sample("godot-void", {.kinds = {{"void", "pit"}}}), "pit"), 19 * 19);
    }

    void theTargetStartsWhereThePlayerDoes() {
        QVERIFY(guessedChase(sample("godot-spawn-marker")).target.position == (Point{40, 40}));
        QVERIFY(guessedChase(sample("tiled-spawn-point.tmx")).target.position == (Point{40, 40}));
        QVERIFY(guessedChase(sample("godot-player-node")).target.position == (Point{184, 104}));
    }

    void aUidCountsBeforeAnotherFileAtTheOldPath() {
        const ScratchFolder project;
        // MinGW refuses to copy into a folder that is there already.
        std::filesystem::copy(pathOf("godot-stale-path").parent_path(), project.path("game"),
                              std::filesystem::copy_options::recursive);
        project.write("game/set.tres",
                      "[gd_resource type=\"TileSet\" format=3 uid=\"uid://other\"]\n[resource]\n");
        const ImportedLevel level = importLevel(project.path("game/level.tscn"));
        QCOMPARE(tilesOf(level), 38);
        QVERIFY(level.file->linkedFiles().contains(
            std::filesystem::canonical(project.path("game/tiles/set.tres"))));
    }

    void webpIsArt() {
        const LevelArt art = sample("godot-webp").file->art(0);
        QVERIFY(art.notes.empty() && art.art.image);
        QCOMPARE(decodeArt(art.art).width, 128);
        QVERIFY(decodeArt(art.art).pixels[0] != 0xff4d4d4d); // The bare background.
        VERIFY_CONTAINS(inputErrorOf([] { decodeImage("RIFF....WEBPVP8 "); }), "WebP image is damaged");
    }

    void whatLiesOutsideTheNavigationPolygonIsWall() {
        const ImportedLevel level = sample("godot-navigation-only");
        QCOMPARE(tilesOf(level), 4 * 8);
        QVERIFY(isWallAt(level, {162, 66}) && isWallAt(level, {222, 190}));
    }

    void oneWayShapesAndDoorsAreNoWalls() {
        const ImportedLevel ledge = sample("godot-one-way");
        QCOMPARE(tilesOf(ledge, "platform"), 7 / 4.0);
        QVERIFY(kindCalled(guessedChase(ledge).world, "platform").oneWay);
        QCOMPARE(ledge.whySideView, "it has one-way platforms");
        const ImportedLevel room = sample("godot-door");
        QVERIFY(guessedChase(room).world.doors.at("Door") == (Door{{96, 48}, {112, 64}}));
        QVERIFY(!isWallAt(room, {104, 56}));
        QCOMPARE(room.whySideView, "");
        QVERIFY(folder_.import(readTextFile(pathOf("godot-door")) + "disabled = true\n")
                    .walls.doors.at("Door")
                    .open);
    }

    void aGameWithJumpsIsSeenFromTheSide() {
        const LevelFolder project;
        project.write("project.godot", "[input]\njump={\n\"deadzone\": 0.2\n}\n");
        QCOMPARE(project.import(readTextFile(pathOf("godot-door"))).whySideView,
                 "the game has jumps or gravity");
    }

    void roundingNeitherClosesAPassageNorOpensASeam() {
        const ImportedLevel rails = sample("godot-thin-closes");
        const ImportedLevel cliffs = sample("godot-seam-opens");
        for (int x = 250; x < 420; ++x) {
            QVERIFY(!isWallAt(rails, {x + 0.5, 85}) && !isWallAt(rails, {x + 0.5, 107}));
        }
        for (int y = 0; y < 224; ++y) {
            QVERIFY(isWallAt(cliffs, {336, y + 0.5}));
        }
        // Here the cells are a whole tile, unless a passage needs finer ones.
        for (const bool upright : {true, false}) {
            for (const double at : {103, 105, 112}) {
                const auto openPixels = [&](double gap) {
                    const ImportedLevel level = folder_.import(twoBlocks(8400, at, gap, upright));
                    int open = 0;
                    for (int along = 0; along < 200; ++along) {
                        open += isWallAt(level, upright ? Point{336, along + 0.5} : Point{along + 0.5, 336})
                                    ? 0
                                    : 1;
                    }
                    return open;
                };
                QCOMPARE(openPixels(2), 0);
                QVERIFY(openPixels(10) > 0);
            }
        }
    }

    void bodiesLieWhereGodotPutsThem() {
        const ImportedLevel beam = sample("godot-turned-scene-tile");
        QVERIFY(isWallAt(beam, {88, 56}) && isWallAt(beam, {88, 120}) && !isWallAt(beam, {56, 88}));
        const ImportedLevel lifted = sample("godot-non-canvas-parent");
        QVERIFY(isWallAt(lifted, {3.5 * 16, 56}) && !isWallAt(lifted, {9.5 * 16, 56}));
        const ImportedLevel anchored = sample("godot-anchored-control");
        QVERIFY(isWallAt(anchored, {9.5 * 16, 56}) && !isWallAt(anchored, {2.5 * 16, 56}));
    }

    void everyFileThatALevelNeedsIsKnown() {
        const auto namesOf = [](const std::string& name) {
            std::vector<std::string> names;
            for (const std::filesystem::path& file : filesOfLevel(guessedChase(sample(name)).level)) {
                names.push_back(file.filename().string());
            }
            return joined(names, " ");
        };
        QCOMPARE(namesOf("ldtk-separate/World.ldtk"), "Level_0.ldtkl");
        QCOMPARE(namesOf("godot-route1"), "house.tscn project.godot");
        QCOMPARE(namesOf("godot-webp"), "project.godot tiles.webp");
        QCOMPARE(namesOf("tiled-class-default/map.tmx"), "game.tiled-project");
    }
};

CHASELAB_SUITE(LevelFaultsTest)

} // namespace chaselab::internal::test

#include "level_faults_test.moc"
