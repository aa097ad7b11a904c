#include "tests/core/level_files.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

namespace chaselab::internal::test {

class TiledLayersTest : public QObject {
    Q_OBJECT

    static std::string packedMap(int width, int height, const std::string& compression,
                                 const std::string& data) {
        return tmxMap(width, height,
                      "<layer name='walls'><data encoding='base64' compression='" + compression + "'>\n " +
                          data + "\n</data></layer>");
    }
    static std::string tmjMap(const std::string& rest) {
        return doubleQuoted("{'type':'map','width':3,'height':2,'tilewidth':16,'tileheight':16," + rest +
                            "}");
    }

    /// The gids 1, 0, 2 flipped, 0, a flag alone and 3, for each compression.
    const std::map<std::string, std::string> packed_{
        {"", "AQAAAAAAAAACAACAAAAAAAAAABADAAAA"},
        {"zlib", "eJxjZIAAJgaGBihTgBlIAAAHLACX"},
        {"gzip", "H4sIAAAAAAACA2NkgAAmBoYGKFOAGUgAAB+Xe3cYAAAA"},
        {"zstd", "KLUv/QRYpQAAYAEAAgAAgAAQAwAAAAIAYOgBYAGqchk9"}};
    const std::string collidingTile_ =
        "<tile id='1'><properties><property name='collides' type='bool' value='true'/></properties></tile>";
    LevelFolder folder_;

private slots:
    void everyEncodingGivesTheSameWalls() {
        for (const auto& [compression, data] : packed_) {
            QCOMPARE(folder_.picture(packedMap(3, 2, compression, data)), "#.#/..#");
            std::string layers = "'layers':[{'type':'tilelayer','name':'walls','encoding':'base64',";
            layers.append("'compression':'")
                .append(compression)
                .append("','data':'")
                .append(data)
                .append("'}]");
            QCOMPARE(folder_.picture(tmjMap(layers)), "#.#/..#");
        }
        QCOMPARE(folder_.picture(tmxMap(3, 2, tmxLayer("walls", "\r\n1,0,2147483650,\r\n0,268435456,3\r\n"))),
                 "#.#/..#");
        QCOMPARE(
            folder_.picture(tmxMap(2, 1, "<layer name='walls'><data><tile/><tile gid='4'/></data></layer>")),
            ".#");
        QCOMPARE(folder_.picture(
                     tmjMap("'layers':[{'type':'tilelayer','name':'walls','data':[1,0,2147483650,0,0,3]}]")),
                 "#.#/..#");
    }

    void dataOfTheWrongLengthIsRefused() {
        for (const auto& [compression, data] : packed_) {
            VERIFY_CONTAINS(folder_.error(packedMap(2, 2, compression, data)), "past its limit, the 4 tiles");
            VERIFY_CONTAINS(folder_.error(packedMap(4, 2, compression, data)), "holds 6 tiles");
            VERIFY_CONTAINS(folder_.error(packedMap(3, 2, compression, data.substr(0, 20))),
                            "layer \"walls\": the ");
        }
        VERIFY_CONTAINS(folder_.error(tmxMap(3, 1, tmxLayer("walls", "1,x,0"))),
                        "cell 2: \"x\" is not a tile number");
        VERIFY_CONTAINS(folder_.error(tmxMap(3, 1, tmxLayer("walls", "1,,0,0"))), "cell 2");
        VERIFY_CONTAINS(folder_.error(packedMap(3, 2, "lzma", "AAAA")), "\"lzma\" is not zlib");
    }

    void anInfiniteMapReachesAsFarAsItsTiles() {
        const ImportedLevel level =
            folder_.import(tmxMap(9999, 9999,
                                  "<layer name='floor'><data encoding='csv'><chunk x='0' y='0' width='2' "
                                  "height='2'>1,1,0,0</chunk></data></layer>"
                                  "<layer name='blank'><data encoding='csv'/></layer>"
                                  "<layer name='walls'><data encoding='csv'><chunk x='-2' y='-2' width='2' "
                                  "height='2'>0,0,0,1</chunk>"
                                  "<chunk x='0' y='0' width='2' height='2'>1,0,0,0</chunk></data></layer>",
                                  "infinite='1'"));
        QCOMPARE(wallPicture(level.walls.grid), "#../.#.");
        VERIFY_CONTAINS(level.walls.notes.at(0), "(-16, -16)");
    }

    void groupOffsetsAddUp() {
        const std::string map =
            tmxMap(3, 2,
                   "<group name='a' offsetx='16'><group name='b' offsetx='16' offsety='16'>" +
                       tmxLayer("x", "1,0,0,0,0,0") + "</group>" + tmxLayer("x", "1,0,0,0,0,0") + "</group>");
        QCOMPARE(folder_.picture(map, "a/b/x"), ".../..#");
        QCOMPARE(folder_.picture(map, "A"), ".#./..#");
    }

    void oblongTilesAreSplitIntoSquares() {
        const ImportedLevel level =
            folder_.import("<map width='2' height='1' tilewidth='24' tileheight='16'>" +
                           tmxLayer("walls", "0,1") + "</map>");
        QCOMPARE(wallPicture(level.walls.grid), "...###/...###");
        QCOMPARE(level.walls.grid.cell(), 8.0);
    }

    void aLevelWiderThanTheWorldIsScaledDown() {
        const ImportedLevel level =
            folder_.import("<map width='3' height='1' tilewidth='50000' tileheight='50000'>" +
                           tmxLayer("walls", "0,1,0") + "</map>");
        QCOMPARE(level.walls.grid.cell(), 25'000.0);
    }

    void theGuessFollowsTheNames() {
        const auto guess = [&](const std::string& first, const std::string& second) {
            return folder_.import(tmxMap(2, 1, tmxLayer(first, "1,0") + tmxLayer(second, "0,1")))
                .source()
                .name;
        };
        QCOMPARE(guess("walls", "COLLISIONS"), "COLLISIONS");
        QCOMPARE(guess("wall tops", "Walls"), "Walls");
        QCOMPARE(guess("WallShadows", "solidTiles"), "solidTiles");
        const std::string unclear =
            folder_.error(tmxMap(2, 1, tmxLayer("wallpaper", "1,0") + tmxLayer("no collision", "0,1")));
        VERIFY_CONTAINS(unclear, "\"wallpaper\" (tile layer, 1 tile), \"no collision\"");
    }

    void namesMatchInAnyLetterCase() {
        const std::string map =
            tmxMap(2, 1, tmxLayer("Wände", "1,0") + tmxLayer("стены", "0,1") + tmxLayer("стены", "1,1"));
        QCOMPARE(folder_.picture(map, "WÄNDE"), "#.");
        QCOMPARE(folder_.picture(map, "СТЕНЫ"), ".#");
        QCOMPARE(folder_.picture(map, "стены#2"), "##");
        VERIFY_CONTAINS(folder_.error(map, "mur"), "there is no wall source \"mur\"; the candidates are");
    }

    void aGidBelongsToTheLastTilesetNotAboveIt() {
        folder_.write(
            "é.tsj",
            doubleQuoted("{'tilewidth':16,'tiles':[{'id':0,'properties':[{'name':'collides','value':true}]},"
                         "{'id':1,'properties':[{'name':'collides','value':false}]}]}"));
        const std::string map =
            tmxMap(5, 1,
                   "<tileset firstgid='10' source='é.tsj'/><tileset firstgid='1'>" + collidingTile_ +
                       "</tileset>" + tmxLayer("a", "1,2,10,11,1073741834"));
        QCOMPARE(folder_.picture(map), ".##.#");
        QCOMPARE(folder_.import(map, "Collides").source().name, "property:collides");
    }

    void aJsonMapCanNameAnXmlTileset() {
        folder_.write("set.tsx", "<tileset><tile id='0' class='Wall'/><tile id='1' type='Wall'/></tileset>");
        QCOMPARE(folder_.picture(tmjMap("'tilesets':[{'firstgid':1,'source':'.\\\\set.tsx'}],'layers':[{'"
                                        "type':'tilelayer','name':'a','data':[1,2,3,3,3,3]}]")),
                 "##./...");
    }

    void aMissingTilesetMattersOnlyIfTheWallsNeedIt() {
        const std::string sets =
            "<tileset firstgid='1'>" + collidingTile_ + "</tileset><tileset firstgid='9' source='gone.tsx'/>";
        QCOMPARE(folder_.picture(tmxMap(2, 1, sets + tmxLayer("walls", "9,0"))), "#.");
        QCOMPARE(folder_.picture(tmxMap(2, 1, sets + tmxLayer("a", "1,2")), "collides"), ".#");
        VERIFY_CONTAINS(folder_.error(tmxMap(2, 1, sets + tmxLayer("a", "9,2")), "collides"),
                        "gone.tsx: cannot be read");
        VERIFY_CONTAINS(folder_.error(tmxMap(2, 1, sets + tmxLayer("a", "9,0"))), "gone.tsx: cannot be read");
    }

    void referencesCannotHangOrLoop() {
        folder_.write("loop.tsx", "<tileset source='loop.tsx'/>");
        folder_.write("loop.tx", "<template><object template='loop.tx'/></template>");
        const auto withTileset = [&](const std::string& name) {
            return folder_.error(
                tmxMap(1, 1, "<tileset firstgid='1' source='" + name + "'/>" + tmxLayer("a", "1")));
        };
#ifndef _WIN32
        QCOMPARE(mkfifo(folder_.path("pipe").c_str(), 0600), 0);
        VERIFY_CONTAINS(withTileset("pipe"), "not a regular file");
#endif
        VERIFY_CONTAINS(withTileset("."), "not a regular file");
        VERIFY_CONTAINS(withTileset("loop.tsx"), "cannot refer to a tileset");
        VERIFY_CONTAINS(withTileset("level"), "this is not a tileset");
        VERIFY_CONTAINS(folder_.error(tmxMap(
                            1, 1, "<objectgroup name='walls'><object template='loop.tx'/></objectgroup>")),
                        "cannot refer to a template");
    }

    void limitsAreNamed() {
        VERIFY_CONTAINS(folder_.error(tmxMap(4097, 1, "")), "4096 x 4096");
        std::string layers;
        std::string nested;
        for (int i = 0; i < 64; ++i) {
            layers += tmxLayer("a", "not read");
            nested.insert(0, "<group>").append("</group>");
        }
        VERIFY_CONTAINS(folder_.error(tmxMap(4096, 4096, layers)), "256 MiB");
        VERIFY_CONTAINS(folder_.error(tmxMap(1, 1, nested)), "64 levels");
        QCOMPARE(folder_.picture(tmxMap(1, 1, "<!--" + nested + "--><a b='>'/>")), ".");
        VERIFY_CONTAINS(
            folder_.error(tmxMap(
                1, 1,
                "<layer name='walls'><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk>"
                "<chunk x='900000000' y='0' width='1' height='1'>1</chunk></data></layer>",
                "infinite='1'")),
            "4096 x 4096");
    }

    void aLargeJsonMapKeepsItsTilesOrIsRefusedBySize() {
        std::string gids = "1";
        for (int i = 1; i < 300 * 300; ++i) {
            gids += ",\n           0";
        }
        const std::string start = "{'layers':[{'type':'tilelayer','name':'walls','data':[" + gids +
                                  "]}],'tilewidth':8,'tileheight':8,'height':300,";
        QCOMPARE(std::ranges::count(folder_.picture(doubleQuoted(start + "'width':300}")), '#'), 1);
        VERIFY_CONTAINS(folder_.error(doubleQuoted(start + "'width':5000}")), "4096 x 4096");
    }

    void otherFilesAreRefusedByName() {
        VERIFY_CONTAINS(folder_.error("<map orientation='staggered'/>"), "\"staggered\"; only orthogonal");
        VERIFY_CONTAINS(folder_.error("<tileset/>"), "a Tiled tileset, not a map");
        VERIFY_CONTAINS(folder_.error("<map>\n<layer>\n</map>"), "line 3: not valid XML");
        QVERIFY(isLevelFile(folder_.write("a.json", tmjMap("'layers':[]"))));
        QVERIFY(!isLevelFile(folder_.write("b.json", doubleQuoted("{'version':1,'groups':[]}"))));
    }
};

CHASELAB_SUITE(TiledLayersTest)

} // namespace chaselab::internal::test

#include "tiled_layers_test.moc"
