#include "import/level/level_setting.h"
#include "tests/core/level_files.h"
#include "tests/support/suite.h"
#include "text/words.h"

namespace chaselab::internal::test {

class LevelGuessTest : public QObject {
    Q_OBJECT

    static ImportedLevel sample(const std::string& name, const LevelFolder::Name& walls = {}) {
        return importLevel(CHASELAB_SOURCE_DIR "/tests/data/imports/" + name,
                           {.walls = walls ? std::vector{*walls} : std::vector<std::string>()});
    }
    static std::string notesOf(const ImportedLevel& level) { return joined(level.walls.notes, " "); }

    LevelFolder folder_;

private slots:
    void theWallsAreThoseThatTheAuthorMeant_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("walls");
        QTest::addColumn<QString>("picture");
        const auto add = [](const char* file, const char* walls, const char* picture) {
            QTest::addRow("%s %s", file, walls) << file << walls << picture;
        };
        const char* room = "#####...../#...#...../#...#...../#####...../........../..........";
        add("empty-string.tmx", "", "...#/...#");
        add("enum-value.tmx", "", "...#/...#");
        add("enum-value.tmx", "property:collision=Solid", "...#/...#");
        add("class-property.tmx", "", "...#/...#");
        add("class-mixed.tmx", "class:rock", "#.#./....");
        add("object-class.tmx", "class:rock", "#.../....");
        add("markers-as-walls.tmx", "", "######/....../......");
        add("one-layer-room.tmx", "tile:2", room);
        add("isometric.tmx", "", room);
        add("fillmode.tmx", "",
            ".##..##........./.##..##........./.##..##........./.##..##........./"
            "................/................/................/................");
        add("grid-offset.tmx", "", ".#../....");
        add("value-groups.ldtk", "", "#.../#...");
        add("value-groups.ldtk", "Terrain:walls", "#.../#...");
        add("offset.ldtk", "", "..../..#.");
        add("grid.csv", "", "####/#..#/####");
        add("ascii.txt", "", "#####/#...#/#####");
    }

    void theWallsAreThoseThatTheAuthorMeant() {
        QFETCH(QString, file);
        QFETCH(QString, walls);
        QFETCH(QString, picture);
        const ImportedLevel level =
            sample(file.toStdString(), walls.isEmpty() ? LevelFolder::Name() : walls.toStdString());
        QCOMPARE(QString::fromStdString(wallPicture(level.walls.grid)), picture);
    }

    void whatRestsOnLittleIsSaid() {
        VERIFY_CONTAINS(inputErrorOf([] { sample("one-layer-room.tmx"); }), "\"tile:ID\" (with any of 1, 2)");
        VERIFY_CONTAINS(inputErrorOf([] { sample("tiled-export.lua"); }),
                        "Tiled's Lua export; open the .tmx");
        VERIFY_CONTAINS(notesOf(sample("big-tile.tmx")), "larger than the grid");
        VERIFY_CONTAINS(notesOf(sample("markers-as-walls.tmx")), "not walls: \"player\", \"enemy\"");
        VERIFY_CONTAINS(notesOf(folder_.import(tmxMap(3, 1, tmxLayer("a", "1,0,0")))), "its only layer");
        const std::string full = tmxMap(8, 1, tmxLayer("walls", "1,1,1,1,1,1,1,0"));
        VERIFY_CONTAINS(notesOf(folder_.import(full)), "88% of the level wall");
        QCOMPARE(notesOf(folder_.import(full, "walls")), "");
        VERIFY_CONTAINS(notesOf(folder_.import("0,1,2\n0,0,0\n")), "Every tile that is not empty");
        VERIFY_CONTAINS(notesOf(folder_.import("1,1,1\n0,,1\n")), "Empty cells, from line 2, column 2");
        VERIFY_CONTAINS(notesOf(folder_.import("#~~#\n#..#\n")), "taken for floor: \"~\"");
    }

    void aGridReadsAlikeHoweverItIsWritten() {
        for (const char* text :
             {"1,1,0\n0,1,0\n", "\uFEFF1;1;0\r\n0;1;0", "1\t1\t0\r0\t1\t0\r", "1 1 0\n0  1 0\n",
              "1,1,0,\n\n0,1,0,\n", "\"1\",\"1\",\"0\"\n\"0\",\"1.0\",\"0\"\n",
              "My first level\n1,1,0\n0,1,0\n", "0,0,-1\n-1,0,-1\n", "A,B,C\n1,1,0\n0,1,0\n",
              "[[1,1,0],[0,1,0]]", "110\n010\n", "##.\n.#.\n", "# # .\n. # .\n", "XX.\n.X.\n", "██·\n·█·\n",
              "[[1, 1, 0],\n [0, 1, 0]]\n"}) {
            QVERIFY2(folder_.picture(text) == "##./.#.", text);
        }
        QCOMPARE(folder_.picture(pngOfLetters("kbw/wkg")), "##./.#.");
        QCOMPARE(folder_.picture(pngOfLetters("kkw/wkw"), "tile:light"), "..#/#.#");
        QCOMPARE(folder_.picture("7,8,9\n9,8,8\n", "tile:7,9"), "#.#/#..");
        QCOMPARE(importLevel(folder_.write("a", "##.\n.#.\n"), {.cell = 24}).walls.grid.cell(), 24.0);
    }

    void lettersInATextGridAreMarkers() {
        const ImportedLevel level = folder_.import("#@..#\n#e.e#\n");
        QVERIFY(
            level.file->places(0).markers ==
            (std::vector<Marker>{{"player", {15, 5}, "player"}, {"e", {15, 15}, "e"}, {"e", {35, 15}, "e"}}));
    }

    void aBadGridNamesItsFault() {
        VERIFY_CONTAINS(folder_.error("1,1,1\n1,0\n1,1,1\n"), "line 2: the row has 2 cells");
        VERIFY_CONTAINS(folder_.error("1,1,1\n1,0.5,1\n"), "line 2, column 2: \"0.5\" is not a tile");
        VERIFY_CONTAINS(folder_.error("#REF!,1,1\n1,0,1\n"), "line 1, column 1");
        VERIFY_CONTAINS(folder_.error("t,x,y\n0,1,1\n1,2,2\n"), "a track, not a level");
        VERIFY_CONTAINS(folder_.error("1,0\n0,1\n", "tile:5"), "there is no tile \"5\"");
        VERIFY_CONTAINS(folder_.error(repeated("#.\n", 4097)), "4096 x 4096");
        VERIFY_CONTAINS(folder_.error(pngOfLetters(std::string(4097, 'k'))), "4096 x 4096");
        VERIFY_CONTAINS(folder_.error(pngOfLetters("kw").substr(0, 45)), "PNG image is damaged");
        VERIFY_CONTAINS(folder_.error("Dear reader,\nthis is only a letter.\n"), "not a Tiled");
    }

    void fullWidthSignsReadAsThePlainOnes() {
        for (const char* text : {"１,１,１\n１,０,１\n", "５，５，５\n５，－１，５\n", "＃＃＃\n＃　＃\n"}) {
            const WallGrid grid = folder_.import(text).walls.grid;
            QVERIFY(grid == folder_.import("###\n#.#\n").walls.grid);
        }
    }

    void aCsvFileIsALevelOrATrackByItsContents() {
        QVERIFY(isLevelFile(folder_.write("a.csv", "5,5,5,5\n5,-1,-1,5\n5,5,5,5\n")));
        QVERIFY(!isLevelFile(folder_.write("a.csv", "t,x,y\n0,1,1\n1,1,1\n")));
        QVERIFY(!isLevelFile(folder_.write("a.csv", "0,10,20\n1,11,21\n2,12,22\n")));
    }
};

CHASELAB_SUITE(LevelGuessTest)

} // namespace chaselab::internal::test

#include "level_guess_test.moc"
