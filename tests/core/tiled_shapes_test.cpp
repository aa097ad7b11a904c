#include "tests/core/level_files.h"
#include "tests/support/suite.h"
#include "world/open_area.h"

#include <rapidcheck.h>

#include <numbers>

namespace chaselab::internal::test {

class TiledShapesTest : public QObject {
    Q_OBJECT

    static std::string withObjects(int width, int height, const std::string& objects) {
        return tmxMap(width, height, "<objectgroup name='walls'>" + objects + "</objectgroup>");
    }
    double wallArea(const std::string& objects) const {
        const WallGrid grid = folder_.import(withObjects(20, 20, objects)).walls.grid;
        return static_cast<double>(std::ranges::count(grid.cells(), 1)) * grid.cell() * grid.cell();
    }

    /// Tile 1 is solid in the left half of its top quarter.
    const std::string cornerTile_ =
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0'><objectgroup>"
        "<object width='8' height='4'/></objectgroup></tile></tileset>";
    LevelFolder folder_;

private slots:
    void cellsAreNoFinerThanTheShapesNeed() {
        QCOMPARE(folder_.picture(withObjects(2, 1, "<object x='16' width='16' height='16'/>")), ".#");
        QCOMPARE(folder_.picture(withObjects(2, 1, "<object x='8' width='16' height='8'/>")), ".##./....");
    }

    void objectsTurnClockwiseAboutTheirOwnCorner() {
        QCOMPARE(folder_.picture(
                     withObjects(2, 3, "<object x='16' y='16' width='32' height='16' rotation='90'/>")),
                 "../#./#.");
    }

    void tileObjectsStandOnTheirBottomLeftCorner() {
        const std::string object =
            "<objectgroup name='walls'><object gid='1' x='16' y='16' width='16' height='16'/></objectgroup>";
        QCOMPARE(folder_.picture(tmxMap(2, 2, "<tileset firstgid='1'/>" + object)), ".#/..");
        QCOMPARE(folder_.picture(tmxMap(2, 2, "<tileset firstgid='1' objectalignment='topright'/>" + object)),
                 "../#.");
    }

    void areasMatchGeometry() {
        const double pi = std::numbers::pi;
        VERIFY_NEAR(wallArea("<object x='50' y='50' width='200' height='100'><ellipse/></object>") /
                        (pi * 100 * 50),
                    1, 0.01);
        VERIFY_NEAR(wallArea("<object x='50' y='50' width='200' height='100'><capsule/></object>") /
                        (pi * 2500 + 10000),
                    1, 0.01);
        VERIFY_NEAR(wallArea("<object x='150' y='20' width='150' height='60' rotation='37'/>") / 9000, 1,
                    0.01);
        VERIFY_NEAR(
            wallArea("<object x='9' y='9'><polygon points='0,0 200,0 100,50 200,100 0,100'/></object>") /
                15000,
            1, 0.01);
    }

    void pointsAndTextAreNotWalls() {
        QCOMPARE(
            folder_.picture(withObjects(
                2, 1,
                "<object x='3' y='3'><point/></object><object width='9' height='9'><text>hi</text></object>"
                "<object x='16' width='16' height='16'/>")),
            ".#");
    }

    void aThinShapeNeverLeaks() {
        QVERIFY(rc::check([&] {
            const std::string turn = std::to_string(*rc::gen::inRange(-200, 200) / 10.0);
            const std::string y = std::to_string(*rc::gen::inRange(280, 360) / 10.0);
            const std::string shape = *rc::gen::element<std::string>(" width='99' height='0.01'>",
                                                                     "><polyline points='0,0 99,0'/>");
            const WallGrid grid =
                folder_
                    .import(withObjects(
                        4, 4, "<object x='-1' y='" + y + "' rotation='" + turn + "'" + shape + "</object>"))
                    .walls.grid;
            RC_ASSERT(!OpenArea(grid, 0).isOnlyArea());
        }));
    }

    void anInstanceOverridesItsTemplate() {
        folder_.write("block.tx", "<template><object width='16' height='16'/></template>");
        folder_.write(
            "tile.tj",
            doubleQuoted(
                "{'tileset':{'firstgid':1,'source':'gone'},'object':{'gid':1,'width':16,'height':16}}"));
        QCOMPARE(folder_.picture(withObjects(
                     3, 3,
                     "<object template='block.tx'/><object template='block.tx' y='32' width='32'/>"
                     "<object template='tile.tj' x='32' y='32'/>")),
                 "#../..#/##.");
        VERIFY_CONTAINS(folder_.error(withObjects(1, 1, "<object template='gone.tx'/>")),
                        "the walls need the template");
        QCOMPARE(
            folder_.picture(tmxMap(
                1, 1, tmxLayer("walls", "1") + "<objectgroup><object template='gone.tx'/></objectgroup>")),
            "#");
    }

    void collisionShapesFlipWithTheirTile() {
        const auto flipped = [&](std::uint32_t flags) {
            return folder_.picture(
                tmxMap(1, 1, cornerTile_ + tmxLayer("a", std::to_string(flags << 29U | 1U))));
        };
        QCOMPARE(flipped(0b000), "##../..../..../....");
        QCOMPARE(flipped(0b100), "..##/..../..../....");
        QCOMPARE(flipped(0b010), "..../..../..../##..");
        QCOMPARE(flipped(0b001), "#.../#.../..../....");
        QCOMPARE(flipped(0b101), "...#/...#/..../...."); // A quarter turn clockwise.
    }

    void collisionShapesScaleWithATileObject() {
        QCOMPARE(folder_.picture(
                     tmxMap(2, 2,
                            cornerTile_ +
                                "<objectgroup><object gid='1' y='32' width='32' height='32'/></objectgroup>"),
                     "tile-shapes"),
                 "##../..../..../....");
    }

    void endlessPaintingIsRefused() {
        std::string objects;
        for (int i = 0; i < 2000; ++i) {
            objects += "<object width='65536' height='1024'/>";
        }
        VERIFY_CONTAINS(folder_.error(withObjects(4096, 64, objects)), "past the limit");
    }

    void objectsCanBeMarkedOneByOne() {
        QCOMPARE(
            folder_.picture(tmxMap(2, 1,
                                   "<objectgroup name='things'><object type='coin' width='16' height='16'/>"
                                   "<object class='wall' x='16' width='16' height='16'/></objectgroup>")),
            ".#");
    }
};

CHASELAB_SUITE(TiledShapesTest)

} // namespace chaselab::internal::test

#include "tiled_shapes_test.moc"
