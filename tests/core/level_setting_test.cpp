#include "import/art/image_file.h"
#include "import/level/level_setting.h"
#include "import/level/level_starts.h"
#include "tests/core/level_files.h"
#include "tests/support/chases.h"
#include "tests/support/suite.h"

#include <chaselab/scenario_file.h>

namespace chaselab::internal::test {

class LevelSettingTest : public QObject {
    Q_OBJECT

    /// As pngOfLetters() takes it, with ? for any other colour.
    static std::string lettersOf(const Art& art) {
        const std::map<std::uint32_t, char> letters{
            {0xff000000, 'k'}, {0xffffffff, 'w'}, {0xffff0000, 'r'}, {0xff00ff00, 'g'}, {0xff0000ff, 'b'}};
        const Picture picture = art.image ? decodeArt(art) : Picture();
        std::string rows;
        for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
            rows += i > 0 && i % picture.width == 0 ? "/" : "";
            rows += letters.contains(picture.pixels[i]) ? letters.at(picture.pixels[i]) : '?';
        }
        return rows;
    }

    /// Of a map of two tiles of 2 px. Tile 1 has four colours, and tile 2 is white.
    LevelArt tiledArt(const std::string& layers, const std::string& image = "tiles.png") const {
        folder_.write("tiles.png", pngOfLetters("rgww/bwww"));
        return folder_
            .import("<map tilewidth='2' tileheight='2' width='2' height='1'><tileset firstgid='1'><image "
                    "source='" +
                    image + "'/></tileset>" + layers + tmxLayer("walls", "1,0", "visible='0'") + "</map>")
            .file->art(0);
    }

    static std::string objects(const std::string& list) {
        return "<objectgroup name='things'>" + list + "</objectgroup>";
    }
    static std::string dot(const std::string& name, int x, int y) {
        return "<object name='" + name + "' x='" + std::to_string(x) + "' y='" + std::to_string(y) +
               "'><point/></object>";
    }
    static std::string beat() {
        return "<object name='beat' x='24' y='8'><polyline points='0,0 32,0 32,16 0,0'/></object>";
    }

    Scenario chaseIn(const std::string& text, const LevelFolder::Name& walls = {}) const {
        return guessedChase(folder_.import(text, walls));
    }

    LevelFolder folder_;

private slots:
    void tiledArtHasItsFlipsOffsetsOpacityAndOrder() {
        const auto drawn = [this](const std::string& layers) { return lettersOf(tiledArt(layers).art); };
        QCOMPARE(drawn(tmxLayer("a", "1,2147483649")), "rggr/bwwb");
        QCOMPARE(drawn(tmxLayer("a", "1073741825,536870913")), "bwrb/rggw");
        QCOMPARE(drawn(tmxLayer("a", "2684354561,0")), "brkk/wgkk"); // A quarter turn clockwise.
        QCOMPARE(drawn(tmxLayer("a", "2,2") + "<group offsetx='1'>" + tmxLayer("b", "1,0", "offsety='1'") +
                       "</group>"),
                 "wwww/wrgw");
        QCOMPARE(drawn(tmxLayer("a", "2,0", "tintcolor='#00ff00'") +
                       objects("<object gid='1' x='2' y='2' width='2' height='2'/>")),
                 "ggrg/ggbw");
        QCOMPARE(
            drawn("<imagelayer offsetx='1'><image source='tiles.png'/></imagelayer>" + tmxLayer("a", "2,0")),
            "wwgw/wwww");
        const Art faint =
            tiledArt("<group opacity='0.5'>" + tmxLayer("a", "2,0", "opacity='0.5'") + "</group>").art;
        QCOMPARE(decodeArt(faint).pixels[0], 0xff404040U);
    }

    void ldtkHasArtEntitiesAndRoutes() {
        folder_.write("tiles.png", pngOfLetters("rg/bw"));
        const Scenario chase = chaseIn(doubleQuoted("{'levels':[{'identifier':'L','pxWid':4,'pxHei':2,'"
                                                    "layerInstances':[{'__identifier':'Things','__type':"
                                                    "'Entities','__gridSize':2,'entityInstances':[{'__"
                                                    "identifier':'Mob','px':[3,2],'__pivot':[0.5,1],'width':"
                                                    "2,'height':2,'fieldInstances':[{'__identifier':'patrol',"
                                                    "'__type':'Array<Point>','__value':[{'cx':0,'cy':"
                                                    "0}]}]}]},{'__identifier':'Walls','__type':'IntGrid','__"
                                                    "cWid':2,'__cHei':1,'__gridSize':2,'intGridCsv':[1,"
                                                    "0],'__tilesetRelPath':'tiles.png','autoLayerTiles':[{'"
                                                    "px':[0,0],'src':[0,0],'f':1},{'px':[2,0],'src':[0,"
                                                    "0],'f':2}]}]}]}"));
        QCOMPARE(lettersOf(chase.level.art), "grbw/wbrg");
        QVERIFY(chase.level.markers == (std::vector<Marker>{{"Mob", {3, 1}, "Mob"}}));
        QVERIFY(chase.routes.at("Mob-patrol") == (PatrolRoute{{{3, 1}, {1, 1}}}));
    }

    void aMissingOrOversizedImageIsOnlyANote() {
        VERIFY_CONTAINS(tiledArt(tmxLayer("a", "1,1"), "gone.png").notes.at(0), "gone.png: cannot be read");
        folder_.write("long.png", pngOfLetters(std::string(16'385, 'k')));
        const LevelArt art = tiledArt(tmxLayer("a", "1,1"), "long.png");
        VERIFY_CONTAINS(art.notes.at(0), "past the limit of an image");
        QVERIFY(!art.art.image);
    }

    void markersAreStartsAndPolylinesAreRoutes() {
        Scenario chase = chaseIn(tmxMap(4, 2,
                                        tmxLayer("walls", "1,0,0,0,0,0,0,0") +
                                            objects(dot("Player", 8, 24) + dot("enemy1", 40, 8) +
                                                    dot("enemy2", 56, 8) + dot("far", 900, 0) + beat())));
        QCOMPARE(chase.level.markers.size(), 3U);
        QVERIFY(chase.target.position == (Point{8, 24}));
        QVERIFY(chase.world.edges == Edges::Solid);
        QVERIFY(chase.routes.at("beat") == (PatrolRoute{{{24, 8}, {56, 8}, {56, 24}}, true}));
        startGroupAt(chase, 0, "ENEMY");
        QCOMPARE(chase.groups[0].count, 2);
        QVERIFY(chase.groups[0].start.positions == (std::vector<Point>{{40, 8}, {56, 8}}));
        chase.groups.push_back({.name = "waves", .count = 0, .spawn = Spawn()});
        startGroupAt(chase, 1, "enemy");
        QCOMPARE(chase.groups[1].count, 0);
        VERIFY_CONTAINS(inputErrorOf([&] { startGroupAt(chase, 0, "playr"); }), "Player");
    }

    void theChasersStartInThePlayersPartOfTheLevel() {
        const Scenario chase =
            chaseIn(tmxMap(7, 1, tmxLayer("walls", "0,0,0,0,1,0,0") + objects(dot("player", 100, 8))));
        QVERIFY(chase.target.position == (Point{100, 8}));
        QVERIFY(std::ranges::min(chase.groups[0].start.positions, {}, &Point::x).x > 80);
    }

    void aGuardPatrolsARouteAndTakesOneInItsNextLevel() {
        const std::string walls = tmxLayer("walls", "0,0,0,0,1,0,0,0,0,0,1,0");
        Scenario chase = chaseIn(tmxMap(6, 2, walls + objects(dot("player", 88, 8) + beat())));
        startGroupOnRoute(chase, 0, "beat");
        QVERIFY(parseScenario(formatScenario(chase)) == chase);
        // Half of four tiles a second, along the route's first side.
        VERIFY_NEAR(length(placeOf(runFor(chase, 0.5)) - Point{40, 8}), 0, 1);

        const ImportedLevel next =
            folder_.import(tmxMap(6, 2,
                                  walls + objects("<object name='" + repeated("é", 300) +
                                                  "'><polyline points='8,8 8,24'/></object>")));
        const Scenario moved = chaseInLevel(next, next.file->places(0), {}, {}, chase);
        validate(moved);
        QVERIFY(moved.routes.at(moved.groups[0].route).points == (std::vector<Point>{{8, 8}, {8, 24}}));
        QVERIFY(moved.groups[0].states == chase.groups[0].states);
    }

    void aReloadKeepsTheChaseInItsPlace() {
        const auto map = [](const std::string& x, const std::string& gids, const std::string& things) {
            return tmxMap(1, 1,
                          "<layer name='a'><data encoding='csv'><chunk x='" + x +
                              "' y='0' width='5' height='2'>" + gids + "</chunk></data></layer>" +
                              objects(things + beat()),
                          "infinite='1'");
        };
        Scenario chase =
            chaseIn(map("0", "2,1,1,1,0,1,1,1,1,0", dot("player", 8, 24) + dot("enemy", 40, 8)), "tile:2");
        startGroupAt(chase, 0, "enemy");
        chase.groups[0].speed = 77;
        chase.groups.push_back({.name = "mine", .start = {.positions = {{30, 30}}}});
        chase.routes["mine"] = {{{20, 20}, {30, 20}}};
        QVERIFY(reloadLevel(chase).scenario == chase);

        // It grows by a tile to the left, the player moves, and there is another enemy.
        folder_.write("level", map("-1", "1,2,2,1,1,1,1,1,1,1",
                                   dot("player", 24, 24) + dot("enemy", 40, 8) + dot("enemy", 56, 24)));
        const Scenario after = reloadLevel(chase).scenario;
        QCOMPARE(wallPicture(after.world.walls), ".##../.....");
        QVERIFY(after.target.position == (Point{40, 24}));
        QVERIFY(after.groups[0].start.positions == (std::vector<Point>{{56, 8}, {72, 24}}));
        QCOMPARE(after.groups[0].count, 2);
        QCOMPARE(after.groups[0].speed, 77.0);
        QVERIFY(after.groups[1].start.positions == (std::vector<Point>{{46, 30}}));
        QVERIFY(after.routes.at("mine").points[0] == (Point{36, 20}));
        QVERIFY(after.routes.at("beat").points[0] == (Point{40, 8}));
        QVERIFY(after.level.ruleOrigin == Point{});

        chase.rules["post"] = "return go_to(vec(20, 26))";
        chase.groups[1].behaviour = "post";
        chase.groups[1].radius = 2;
        chase.groups.push_back(
            {.name = "cart",
             .motion = Motion{.kind = MotionKind::Waypoints, .points = {{20, 24}, {30, 24}}}});
        const ReloadedLevel withPoints = reloadLevel(chase);
        VERIFY_NEAR(length(placeOf(runFor(withPoints.scenario, 2), 0, 1) - Point{36, 26}), 0, 0.01);
        QVERIFY(withPoints.scenario.groups[2].motion.value_or(Motion{}).points.at(0) == (Point{36, 24}));
        VERIFY_CONTAINS(withPoints.notes.at(0), "count from (16, 0)");
        QVERIFY(reloadLevel(withPoints.scenario).scenario == withPoints.scenario);
    }

    void theScenarioStandsAloneAndFindsItsLevelAfterAMove() {
        Scenario chase = chaseIn(tmxMap(2, 1, tmxLayer("walls", "1,0") + objects(dot("exit 1", 24, 8))));
        chase.level.art = tiledArt(tmxLayer("a", "1,2")).art;
        saveScenario(chase, folder_.path("a.chase"));
        QVERIFY(loadScenario(folder_.path("a.chase")) == chase);
        const ScratchFolder elsewhere;
        const Scenario moved = loadScenario(elsewhere.write("a.chase", folder_.read("a.chase")));
        QCOMPARE(lettersOf(moved.level.art), "rgww/bwww");
        QVERIFY(moved.level.file == std::filesystem::weakly_canonical(elsewhere.path("level")));
        VERIFY_CONTAINS(inputErrorOf([&] { reloadLevel(moved); }), "level: cannot be read");

#ifndef Q_OS_WIN // Where every name is Unicode.
        chase.title = "Höhle";
        chase.level.file = "/h\xf6hle.tmx"; // In Latin-1.
        saveScenario(chase, folder_.path("a.chase"));
        const Scenario unlinked = loadScenario(folder_.path("a.chase"));
        QVERIFY(unlinked.title == chase.title && unlinked.level.file.empty());
#endif
    }

    void theLessonShowsTheExampleLevelAndItsGuardGivesChase() {
        const Scenario lesson =
            loadScenario(CHASELAB_SOURCE_DIR "/resources/lessons/18-your-own-level.chase");
        const Scenario imported = guessedChase(importLevel(CHASELAB_SOURCE_DIR "/resources/levels/keep.tmx"));
        QVERIFY(lesson.world.walls == imported.world.walls && lesson.routes == imported.routes);
        QVERIFY(decodeArt(lesson.level.art).pixels == decodeArt(imported.level.art).pixels);
        VERIFY_NEAR(length(velocityOf(runFor(lesson, 2))), lesson.groups[0].speed, 1);
        VERIFY_NEAR(length(velocityOf(runFor(lesson, 10))), lesson.groups[0].states[0].speed.value_or(0), 1);
    }

    void aBadLevelKeyIsNamed() {
        const auto error = [](const std::string& level) {
            return inputErrorOf([&] { parseScenario(doubleQuoted("{'version':1,'level':" + level + "}")); });
        };
        VERIFY_CONTAINS(error("{'marker':[]}"), "markers");
        VERIFY_CONTAINS(error("{'markers':[{'position':3}]}"), "position");
        VERIFY_CONTAINS(error("{'art':{'size':[1,1],'image':'abc'}}"), "level.art.image: must be a PNG");
        VERIFY_CONTAINS(error("{'art':{'size':[0,1],'image':'/9j/'}}"), "level.art.size");
    }
};

CHASELAB_SUITE(LevelSettingTest)

} // namespace chaselab::internal::test

#include "level_setting_test.moc"
